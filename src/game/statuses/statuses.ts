import type { StatusKind, StatusMoment } from '../../content/schemas/statuses.ts';
import { TICKS_PER_SECOND, ticksIn } from '../../core/ticks.ts';
import { isAlive, statusOf } from '../actors/actor.ts';
import { hold, interrupt, release } from '../actors/timing.ts';
import { whoIs } from '../actors/who.ts';
import { applyEffects } from '../effects/effect.ts';
import type { Cause } from '../events.ts';
import { emit, type Game } from '../game.ts';
import type { Status } from '../perception.ts';
import { takesHold } from '../queries/numbers.ts';
import type { Actor } from '../run.ts';

/** How long a status lasts when neither its entry nor its giver says. */
const USUAL_SECONDS = 3;

export function kindOf(game: Game, name: string): StatusKind | undefined {
  return game.cache.design.statuses.find(name);
}

export function causeOf({ id, cause }: StatusKind): Cause {
  return cause ? { kind: cause } : { kind: 'status', id };
}

/** A status that is already there keeps the greater strength and the later end. */
export function giveStatus(game: Game, actor: Actor, name: string, seconds?: number, strength = 1): void {
  const kind = kindOf(game, name);
  if (!kind || !isAlive(actor) || !takesHold(game.cache.design, actor, name)) return;

  const ticks = ticksIn(seconds ?? kind.seconds ?? USUAL_SECONDS);
  const old = statusOf(actor, name);
  const endsAt = old ? renewedEnd(kind, old, game.run.tick + ticks) : game.run.tick + ticks;
  const status = { name, endsAt, strength: Math.max(strength, old?.strength ?? 0) };

  if (kind.holds) {
    interrupt(game, actor);
    hold(game, actor, ticks);
  }
  actor.statuses = [...actor.statuses.filter((other) => other !== old), status];
  if (old) return;

  emit(game, { type: 'statusGained', who: whoIs(game, actor), status: name });
  fireHooks(game, actor, kind, 'gained');
}

export function endStatus(game: Game, actor: Actor, name: string): void {
  const status = statusOf(actor, name);
  if (!status) return;
  actor.statuses = actor.statuses.filter((other) => other !== status);

  const kind = kindOf(game, name);
  if (kind?.holds && status.endsAt > game.run.tick && !actor.windUp) release(game, actor);
  if (kind?.leaves) giveStatus(game, actor, kind.leaves);
  if (kind) fireHooks(game, actor, kind, 'ended');
}

/** The kinds of the statuses that the actor has. */
export function kindsOn(game: Game, actor: Actor): StatusKind[] {
  return actor.statuses.flatMap(({ name }) => kindOf(game, name) ?? []);
}

export function endStatusesThat(game: Game, actor: Actor, holds: (kind: StatusKind) => boolean): void {
  for (const { id } of kindsOn(game, actor).filter(holds)) endStatus(game, actor, id);
}

/** One status may set off another, but never itself. */
export function fireHooks(game: Game, target: Actor, kind: StatusKind, moment: StatusMoment): void {
  const key = `statuses/${kind.id}`;

  for (const { on, effects } of kind.hooks) {
    if (on !== moment || game.firing.has(key) || !isAlive(target)) continue;

    game.firing.add(key);
    applyEffects(game, effects, { user: null, target, cause: causeOf(kind) });
    game.firing.delete(key);
  }
}

/** What acts each second is lengthened by whole seconds only, or renewing it often would put that off for ever. */
function renewedEnd({ bites, hooks }: StatusKind, { endsAt }: Status, wanted: number): number {
  const beat = bites || hooks.some(({ on }) => on === 'second') ? TICKS_PER_SECOND : 1;
  return endsAt + Math.max(0, Math.ceil((wanted - endsAt) / beat)) * beat;
}
