// This folder holds the rules' sums as pure functions, so that bots, the HUD and the narrator work out what the rules do.
import type { FloorDesign } from '../../content/floor-design.ts';
import type { Rules } from '../../content/schemas/rules.ts';
import type { StatusKind } from '../../content/schemas/statuses.ts';
import { ticksIn } from '../../core/ticks.ts';
import type { Status } from '../perception.ts';

type Kinds = Pick<FloorDesign, 'statuses'>;

interface Affected {
  statuses: readonly Status[];
}

export interface Blow {
  power: number;
  by: Affected & { attack: number };
  target: Affected & { defense: number };
  typeFactor: number;
  /** Multiplies the damage before it is rounded. */
  boost?: number;
}

/** (power × attack / 10 − defense / 2) × type factor, rounded down, at least 1. */
export function damageOf(kinds: Kinds, { power, by, target, typeFactor, boost = 1 }: Blow): number {
  if (power === 0 || typeFactor === 0) return 0;

  const plain = (power * by.attack * statFactor(kinds, by, 'attack')) / 10 - target.defense / 2;
  return Math.max(1, Math.floor((plain * typeFactor * boost) / statFactor(kinds, target, 'defense')));
}

/** What an ambush multiplies a hit by. */
export function ambushFactor(
  { ambush, farAmbush, bossAmbush }: Rules['combat'],
  isNear: boolean,
  isBoss: boolean,
): number {
  return Math.min(isNear ? ambush : farAmbush, isBoss ? bossAmbush : ambush);
}

/** What the target's statuses multiply the next hit by. It does not stack with an ambush. */
export function openingFactor(kinds: Kinds, target: Affected): number {
  return Math.max(1, ...target.statuses.map(({ name }) => kinds.statuses.find(name)?.exposes ?? 1));
}

/** How many ticks something takes this actor now. Its statuses slow or quicken everything alike. */
export function ticksTaken(kinds: Kinds, actor: Affected, seconds: number): number {
  let speed = statFactor(kinds, actor, 'speed');
  for (const { name } of actor.statuses) speed *= kinds.statuses.find(name)?.speed ?? 1;

  return Math.max(1, ticksIn(seconds / speed));
}

/** Whether the actor has a status of such a kind. */
export function hasStatusThat(kinds: Kinds, actor: Affected, holds: (kind: StatusKind) => boolean): boolean {
  for (const { name } of actor.statuses) {
    const kind = kinds.statuses.find(name);
    if (kind && holds(kind)) return true;
  }
  return false;
}

/** Whether a status could be given to the actor now. */
export function takesHold(kinds: Kinds, actor: Affected, name: string): boolean {
  const bars = (kind: StatusKind) => kind.wards.includes(name) || (kind.id === name && !kind.renews);
  return kinds.statuses.find(name) !== undefined && !hasStatusThat(kinds, actor, bars);
}

function statFactor(kinds: Kinds, actor: Affected, stat: StatusKind['scales']): number {
  let factor = 1;
  for (const { name, strength } of actor.statuses) {
    if (kinds.statuses.find(name)?.scales === stat) factor *= strength;
  }
  return factor;
}

interface Pushed extends Affected {
  boss: boolean;
  heavy: boolean;
  isWindingUp: boolean;
}

/** Why a monster stays where it is when pushed. A mighty pusher moves what is heavy, but no boss. */
export function whyUnmoved(
  kinds: Kinds,
  pushed: Pushed,
  isMighty: boolean,
): 'tooHeavy' | 'braced' | undefined {
  if (pushed.boss || (pushed.heavy && !isMighty)) return 'tooHeavy';

  // Moving it would break its wind-up.
  return pushed.isWindingUp && hasStatusThat(kinds, pushed, ({ firm }) => firm) ? 'braced' : undefined;
}
