import type { Cell } from '../../core/cell.ts';
import type { Direction } from '../../core/direction.ts';
import { isHero } from '../actors/actor.ts';
import { hold } from '../actors/timing.ts';
import type { HeroCommand } from '../commands.ts';
import type { Refusal } from '../events.ts';
import { type Game, refuse } from '../game.ts';
import type { Mark } from '../perception.ts';
import type { Actor } from '../run.ts';

/** Something that an actor sets out to do: a player's command, or what a command or a tree comes down to. */
export type Deed =
  | HeroCommand
  /** `pace` is in cells a second, on plain floor. */
  | { type: 'step'; direction: Direction; pace: number }
  /** `slot` is the hero's, whose PP it takes. */
  | { type: 'cast'; skill: string; slot?: number }
  /** `pressing` follows a blow that the hero backed off from. */
  | { type: 'blow'; reach: number; pressing?: true }
  | { type: 'sting'; power: number }
  | { type: 'teleport'; to: Cell; seconds: number };

export type DeedOf<Type extends Deed['type']> = Extract<Deed, { type: Type }>;

/** A deed that has marked its cells and not yet landed. */
export interface WindUp<Type extends Deed['type'] = Deed['type']> {
  deed: DeedOf<Type>;
  cells: Cell[];
  startsAt: number;
  landsAt: number;
}

/** The stages of one kind of deed, in the order that they come. It needs only those that it uses. */
export interface Action<Type extends Deed['type']> {
  /** The hero may break off its wind-up and its recovery, with an action that `dodges`. */
  loose?: true;
  dodges?: true;
  refusal?(game: Game, actor: Actor, deed: DeedOf<Type>): Refusal | undefined;
  /** The deed that this one comes down to, in place of every later stage. */
  handOver?(game: Game, actor: Actor, deed: DeedOf<Type>): Deed;
  aim?(game: Game, actor: Actor, deed: DeedOf<Type>): Cell[];
  /** In ticks, like `recovery`. With none it resolves at once. */
  windUp?(game: Game, actor: Actor, deed: DeedOf<Type>): number;
  recovery?(game: Game, actor: Actor, deed: DeedOf<Type>): number;
  /** Tells of a wind-up that has begun. */
  announce?(game: Game, actor: Actor, windUp: WindUp<Type>): void;
  /** How its cells are shown while it winds up. */
  mark?(game: Game, actor: Actor, deed: DeedOf<Type>): Pick<Mark, 'kind' | 'skill'>;
  resolve?(game: Game, actor: Actor, deed: DeedOf<Type>, cells: Cell[]): void;
}

export type ActionTable = { [Type in Deed['type']]: Action<Type> };

/** The one way in which anyone does anything. False if it was refused, which only the hero is told. */
export function perform(game: Game, actor: Actor, deed: Deed): boolean {
  const action = actionFor(game, deed);
  const why = action.refusal?.(game, actor, deed);
  if (why && isHero(actor)) refuse(game, why);
  if (why) return false;
  if (action.handOver) return perform(game, actor, action.handOver(game, actor, deed));

  const { tick } = game.run;
  const cells = action.aim?.(game, actor, deed) ?? [];
  const windUp = action.windUp?.(game, actor, deed) ?? 0;
  const ticks = windUp + (action.recovery?.(game, actor, deed) ?? 0);

  if (action.dodges && isHero(actor)) {
    actor.windUp = null;
    actor.busyUntil = tick;
  }
  if (action.loose && isHero(actor)) actor.busyUntil = tick + ticks;
  else if (ticks > 0) hold(game, actor, ticks);

  if (windUp === 0) {
    action.resolve?.(game, actor, deed, cells);
  } else {
    actor.windUp = { deed, cells, startsAt: tick, landsAt: tick + windUp };
    action.announce?.(game, actor, actor.windUp);
  }
  return true;
}

/** Resolves what an actor has been winding up, if its time has come. */
export function landWindUp(game: Game, actor: Actor): void {
  const { windUp } = actor;
  if (!windUp || game.run.tick < windUp.landsAt) return;

  actionFor(game, windUp.deed).resolve?.(game, actor, windUp.deed, windUp.cells);
  // It may have gone straight on to another.
  if (actor.windUp === windUp) actor.windUp = null;
}

export function markOf(game: Game, actor: Actor): Mark | undefined {
  if (!actor.windUp) return undefined;

  const { deed, cells, startsAt, landsAt } = actor.windUp;
  const look = actionFor(game, deed).mark?.(game, actor, deed);
  return (
    look && {
      kind: look.kind,
      skill: look.skill,
      actor: actor.id,
      direction: actor.facing,
      cells,
      startsAt,
      landsAt,
    }
  );
}

function actionFor(game: Game, { type }: Deed): Action<Deed['type']> {
  return game.mechanics.actions[type] as Action<Deed['type']>;
}
