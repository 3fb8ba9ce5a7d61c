import { TICKS_PER_SECOND, ticksIn } from '../../core/ticks.ts';
import { emit, type Game, rulesOf } from '../game.ts';
import type { Status, StatusName } from '../perception.ts';
import type { Actor } from '../run.ts';
import { isAlive, isHero, statusOf } from './actor.ts';
import { hold } from './timing.ts';
import { whoIs } from './who.ts';

export const AILMENTS: readonly StatusName[] = ['paralysis', 'poison', 'burn'];

/** A status that is already there keeps the greater strength and the later end. */
export function giveStatus(game: Game, actor: Actor, name: StatusName, ticks: number, strength = 1): void {
  if (!isAlive(actor)) return;

  const old = statusOf(actor, name);
  const status = {
    name,
    endsAt: old ? renewedEnd(old, game.run.tick + ticks) : game.run.tick + ticks,
    strength: Math.max(strength, old?.strength ?? 0),
  };

  actor.statuses = [...actor.statuses.filter((other) => other !== old), status];
  if (!old) emit(game, { type: 'statusGained', who: whoIs(game, actor), status: name });
}

/** What bites is lengthened by whole seconds only, or renewing it often would put its bites off for ever. */
function renewedEnd({ name, endsAt }: Status, wanted: number): number {
  const beat = isBiting(name) ? TICKS_PER_SECOND : 1;
  return endsAt + Math.max(0, Math.ceil((wanted - endsAt) / beat)) * beat;
}

export function isBiting(name: StatusName): name is 'poison' | 'burn' {
  return name === 'poison' || name === 'burn';
}

export function endStatus(game: Game, actor: Actor, name: StatusName): void {
  if (!statusOf(actor, name)) return;

  actor.statuses = actor.statuses.filter((status) => status.name !== name);
  if (name === 'paralysis')
    giveStatus(game, actor, 'steady', ticksIn(rulesOf(game).combat.paralysisImmunity));
}

/** Paralysis cannot be renewed and is followed by immunity, so nobody is kept in it for good. */
export function canBeParalysed(actor: Actor): boolean {
  return !statusOf(actor, 'paralysis') && !statusOf(actor, 'steady');
}

export function paralyse(game: Game, actor: Actor): void {
  if (canBeParalysed(actor))
    giveStatus(game, actor, 'paralysis', ticksIn(rulesOf(game).combat.paralysisTime));
}

export function stun(game: Game, actor: Actor, seconds: number): void {
  actor.casting = null;
  if (!isHero(actor)) actor.lunge = null;

  hold(game, actor, ticksIn(seconds));
  giveStatus(game, actor, 'stun', ticksIn(seconds));
}
