import type { Opening } from '../../content/schemas/bosses.ts';
import type { Effect } from '../../content/schemas/effects.ts';
import type { Skill } from '../../content/schemas/skills.ts';
import type { Tile } from '../../content/schemas/tiles.ts';
import type { TraitName, Traits } from '../../content/schemas/traits.ts';
import { secondsIn, ticksIn } from '../../core/ticks.ts';
import { isHero, monsterOf } from '../actors/actor.ts';
import type { Hit, Unharmed } from '../combat/damage.ts';
import { EnemyState } from '../enemy-state.ts';
import type { Cause } from '../events.ts';
import type { Game } from '../game.ts';
import type { Actor, Creature } from '../run.ts';

type Slot = Record<string, number>;

/** An enemy, seen from one of its traits. */
export interface Bearer<Name extends TraitName, Own extends Slot = Slot> {
  game: Game;
  enemy: Creature;
  /** What the monster's JSON says under the trait's name. */
  config: Traits[Name];
  /** The trait's own memory, inside the enemy's `stateData`. */
  slot: Own;
}

/** Something done to a creature that is not damage, but may be a way through its armour. */
export interface Provocation {
  by: Opening['by'];
  /** What it ran into, or what was shoved into it. */
  tiles?: readonly Tile[];
  body?: Creature;
  type?: string;
}

/** The moments at which a trait can have its say. It needs only those that it uses. */
export interface Trait<Name extends TraitName, Own extends Slot = Slot> {
  /** What its slot starts as. */
  slot?: Own;
  onSpawn?(bearer: Bearer<Name, Own>): void;
  onTick?(bearer: Bearer<Name, Own>): void;
  turnsAway?(bearer: Bearer<Name, Own>, hit: Hit): Unharmed | undefined;
  /** The most health that one hit may take. */
  mostDamage?(bearer: Bearer<Name, Own>): number | undefined;
  /** After a hit that it has survived. */
  onHurt?(bearer: Bearer<Name, Own>, hit: Hit): void;
  /** True if something came of it. */
  onProvoked?(bearer: Bearer<Name, Own>, provocation: Provocation): boolean;
  /** Multiplies the damage that it takes. */
  damageFactor?(bearer: Bearer<Name, Own>): number;
  onDeath?(bearer: Bearer<Name, Own>, cause: Cause): void;
  onPushed?(bearer: Bearer<Name, Own>): void;
  /** What one of its skills also does. */
  effectsOf?(bearer: Bearer<Name, Own>, skill: Skill): Effect[] | undefined;
  onLanded?(bearer: Bearer<Name, Own>, skill: Skill): void;
  /** In place of its eyes, given a line to the hero. */
  makesOutHero?(bearer: Bearer<Name, Own>): boolean | undefined;
  /** From the hero, although its cell is in sight. */
  isHidden?(bearer: Bearer<Name, Own>): boolean;
  /** Multiplies its speed, and how often it uses skills. */
  speed?(bearer: Bearer<Name, Own>): number;
  /** Skills in place of the monster's own. */
  skills?(bearer: Bearer<Name, Own>): string[] | undefined;
}

export type TraitTable = { [Name in TraitName]: Trait<Name> };

export interface BorneTrait {
  trait: Trait<TraitName>;
  bearer: Bearer<TraitName>;
}

/** It is asked several times a tick, so each creature's list is kept. A slot is changed in place, never replaced. */
export function traitsOf(game: Game, enemy: Creature): readonly BorneTrait[] {
  const known = game.cache.traits.get(enemy.id);
  if (known) return known;

  const borne = Object.entries(monsterOf(game, enemy).traits).flatMap(([key, config]) => {
    const name = key as TraitName;
    const trait = game.mechanics.traits[name] as Trait<TraitName>;
    return config ? { trait, bearer: { game, enemy, config, slot: slotOf(enemy, name, trait.slot) } } : [];
  });

  game.cache.traits.set(enemy.id, borne);
  return borne;
}

/** True if something came of it. */
export function provoke(game: Game, actor: Actor, provocation: Provocation): boolean {
  return (
    !isHero(actor) &&
    traitsOf(game, actor).some(({ trait, bearer }) => trait.onProvoked?.(bearer, provocation))
  );
}

/** A pack may take a trait away in mid-run. Nothing else would clear its flags, and one of them is INVULNERABLE. */
export function shedLostTraits(game: Game, enemy: Creature): void {
  const { traits } = monsterOf(game, enemy);
  const { stateData } = enemy;
  const kept = Object.entries(stateData.slots).filter(([name]) => traits[name as TraitName]);
  if (kept.length === Object.keys(stateData.slots).length) return;

  enemy.stateFlags &= EnemyState.SHIELDED;
  Object.assign(stateData, {
    phaseTimer: 0,
    transformTimer: 0,
    stormCycleTimer: 0,
    slots: Object.fromEntries(kept),
  });
}

export function traitSpeed(game: Game, enemy: Creature): number {
  return traitsOf(game, enemy).reduce((speed, { trait, bearer }) => speed * (trait.speed?.(bearer) ?? 1), 1);
}

/** A timer of `stateData` one tick later. Going by way of whole ticks keeps it from drifting. */
export function oneTickLess(seconds: number): number {
  return secondsIn(Math.max(0, ticksIn(seconds) - 1));
}

/** A timer that runs for at least one tick, so that whatever waits for its end does happen. */
export function timerOf(seconds: number): number {
  return secondsIn(Math.max(1, ticksIn(seconds)));
}

/** Made on first use, so that a trait added to a monster in mid-run works on those already about. */
function slotOf({ stateData }: Creature, name: TraitName, initial: Slot | undefined): Slot {
  if (!initial) return {};

  stateData.slots[name] ??= { ...initial };
  return stateData.slots[name];
}
