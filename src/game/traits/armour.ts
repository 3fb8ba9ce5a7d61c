import type { Opening } from '../../content/schemas/bosses.ts';
import { type Cell, cellOf, withinRadius } from '../../core/cell.ts';
import { ahead, DIRECTIONS } from '../../core/direction.ts';
import { ticksIn } from '../../core/ticks.ts';
import { isHero, monsterOf } from '../actors/actor.ts';
import { hold, release } from '../actors/timing.ts';
import { whoIs } from '../actors/who.ts';
import { die } from '../combat/death.ts';
import { EnemyState, hasState } from '../enemy-state.ts';
import { arenaHolds, holdsTile, servantsOf } from '../floor/arena.ts';
import { emit, type Game } from '../game.ts';
import type { Armour } from '../perception.ts';
import type { Actor, Creature } from '../run.ts';
import { endStatusesThat, giveStatus } from '../statuses/statuses.ts';
import { replaceTile } from '../tiles/changes.ts';
import type { Bearer, Provocation, Trait } from './trait.ts';

/** `state` is a place in STATES. `fought` counts the ticks of fighting since it was last open. */
type Memory = { state: number; since: number; hitsLeft: number; fought: number };
type Wearer = Bearer<'armour', Memory>;

/** One that was already about when its pack gave it armour stays bare, as it has the health of a bare monster. */
const STATES = ['bare', 'shut', 'loose', 'open'] as const;

/** It cannot be opened so soon after it has shut, which gives its arena time to be renewed. */
const REST_TICKS = ticksIn(0.5);

/** Nothing hurts it until the hero makes an opening, which lasts for a few hits. */
export const armour: Trait<'armour', Memory> = {
  slot: { state: 0, since: 0, hitsLeft: 0, fought: 0 },

  onSpawn({ game, enemy, slot }) {
    // Away from its arena there would be nothing to open it with.
    const isAstray = monsterOf(game, enemy).traits.arena && !(enemy.boss && enemy.generation === 0);
    if (!isAstray) Object.assign(slot, { state: STATES.indexOf('shut'), since: -REST_TICKS });
  },

  turnsAway: ({ game, enemy }) => (isArmoured(game, enemy) ? 'armoured' : undefined),

  mostDamage: ({ game, enemy, config }) =>
    armourOf(game, enemy) ? Math.ceil(enemy.maxHealth * config.hitShare) : undefined,

  onHurt(wearer, { by, cause }) {
    const isAimed = cause.kind === 'strike' || cause.kind === 'skill' || cause.kind === 'shock';
    if (by && isHero(by) && isAimed) wearer.slot.hitsLeft--;
    if (STATES[wearer.slot.state] === 'open' && wearer.slot.hitsLeft <= 0) shut(wearer);
  },

  onProvoked(wearer, provocation) {
    const { body } = provocation;
    if (!body) return tryOpening(wearer, provocation);

    const isEaten = body.master === wearer.enemy.id && swallows(wearer);
    if (isEaten) eat(wearer, body);
    return isEaten;
  },

  onTick(wearer) {
    const { game, enemy, config, slot } = wearer;
    const state = STATES[slot.state];
    if (state === 'bare') return;

    if (state === 'open') {
      const isOver = game.run.tick >= slot.since + ticksIn(config.openTime);
      if (isOver || hasState(enemy, EnemyState.PHASE_CHANGE) || isLitAgain(wearer)) shut(wearer);
      return;
    }
    if (enemy.mind.awareness !== 'alert') return;

    if (swallows(wearer)) eatThrownServants(wearer);
    if (game.run.hero.shuttered) tryOpening(wearer, { by: 'dark' });
    if (++slot.fought >= ticksIn(config.tiresAfter) && canOpen(wearer)) open(wearer);
  },
};

/** Null for one that has none. */
export function armourOf(game: Game, creature: Creature): Armour | null {
  const config = monsterOf(game, creature).traits.armour;
  const slot = creature.stateData.slots.armour as Memory | undefined;
  const state = slot && STATES[slot.state];
  if (!config || !slot || !state || state === 'bare') return null;

  return { state, since: slot.since, hitsLeft: slot.hitsLeft };
}

export function isArmoured(game: Game, actor: Actor): boolean {
  const state = isHero(actor) ? undefined : armourOf(game, actor)?.state;
  return state === 'shut' || state === 'loose';
}

/** Whether a shove is a way through its armour, if only in the right place. */
export function ringsWhenShoved(game: Game, creature: Creature): boolean {
  const { openedBy = [], loosenedBy = [] } = monsterOf(game, creature).traits.armour ?? {};
  return isArmoured(game, creature) && [...openedBy, ...loosenedBy].some(({ by }) => by === 'shove');
}

function tryOpening(wearer: Wearer, provocation: Provocation): boolean {
  const { game, enemy, config, slot } = wearer;
  if (!isArmoured(game, enemy)) return false;

  const isTight = STATES[slot.state] === 'shut' && config.loosenedBy.length > 0;
  const ways = isTight ? config.loosenedBy : canOpen(wearer) ? config.openedBy : [];
  const way = ways.find((opening) => fits(wearer, opening, provocation));
  if (!way) return false;

  if (way.on) drain(game, enemy, way.on);
  if (isTight) become(wearer, 'loose');
  else open(wearer);
  return true;
}

function fits({ game, enemy }: Wearer, { by, tile, type, on }: Opening, provocation: Provocation): boolean {
  if (by !== provocation.by || (on && !holdsTile(game, enemy, on))) return false;
  if (by === 'dark') return !tile || !arenaHolds(game, enemy, tile);

  return (
    (!tile || provocation.tiles?.some(({ id }) => id === tile) === true) &&
    (!type || type === provocation.type)
  );
}

function canOpen({ game, enemy, slot }: Wearer): boolean {
  const isResting = STATES[slot.state] === 'shut' && game.run.tick < slot.since + REST_TICKS;
  return !isResting && !hasState(enemy, EnemyState.INVULNERABLE) && !hasState(enemy, EnemyState.STORM_ACTIVE);
}

/** What only the dark opens, the lantern shuts. */
function isLitAgain({ game, config, slot }: Wearer): boolean {
  const hasTired = slot.fought >= ticksIn(config.tiresAfter);
  return !hasTired && !game.run.hero.shuttered && config.openedBy.every(({ by }) => by === 'dark');
}

function open(wearer: Wearer): void {
  const { game, enemy, config, slot } = wearer;

  slot.hitsLeft = config.hits;
  become(wearer, 'open');
  if (!config.stuns) return;

  // The hero has earned this, so nothing wards it off.
  endStatusesThat(game, enemy, (kind) => kind.holds);
  endStatusesThat(game, enemy, (kind) => kind.firm);
  giveStatus(game, enemy, 'stun', config.openTime);
}

function shut(wearer: Wearer): void {
  const { game, enemy, config, slot } = wearer;

  slot.fought = 0;
  become(wearer, 'shut');
  if (!config.stuns) return;

  // Its armour is brace enough, so the stun goes and leaves nothing. A change of phase still holds it.
  enemy.statuses = enemy.statuses.filter(({ name }) => name !== 'stun');
  release(game, enemy);
  hold(game, enemy, ticksIn(enemy.stateData.phaseTimer));
}

function become({ game, enemy, slot }: Wearer, state: Armour['state']): void {
  slot.state = STATES.indexOf(state);
  slot.since = game.run.tick;
  emit(game, { type: 'armourChanged', who: whoIs(game, enemy), state });
}

function swallows({ config }: Wearer): boolean {
  return [...config.openedBy, ...config.loosenedBy].some(({ by }) => by === 'swallow');
}

function eatThrownServants(wearer: Wearer): void {
  const { game, enemy } = wearer;

  for (const servant of servantsOf(game, enemy)) {
    const { motion } = servant;
    const isThrown = motion?.kind === 'shove' && game.run.tick <= motion.endsAt;
    if (isThrown && withinRadius(enemy, servant, 1)) eat(wearer, servant);
  }
}

function eat(wearer: Wearer, servant: Creature): void {
  const { game, enemy } = wearer;

  emit(game, { type: 'swallowed', who: whoIs(game, enemy), prey: whoIs(game, servant) });
  servant.health = 0;
  die(game, servant, enemy, { kind: 'fall' });
  tryOpening(wearer, { by: 'swallow' });
}

function drain(game: Game, from: Cell, id: string): void {
  const tile = game.cache.tiles.at(from).find((each) => each.id === id);
  if (!tile) return;

  replaceTile(game, cellOf(from), tile, undefined);
  for (const direction of DIRECTIONS) drain(game, ahead(from, direction), id);
}
