// What gives control back to a player who plays in turns.
import { sameCell } from '../../core/cell.ts';
import type { GameEvent } from '../../game/events.ts';
import type { Mark, Perception } from '../../game/perception.ts';

/** A step that begins so many ticks before a blow still leaves its cell in time. */
const LAST_CHANCE_TICKS = 2;

/** Events that interrupt a held direction. */
export function isAlarming(event: GameEvent): boolean {
  if (event.type === 'damaged') return event.who.id === 0 && event.by !== null;
  return event.type === 'enemySighted' || event.type === 'trapFound';
}

export function newThreats(before: Perception, now: Perception): Mark[] {
  const wasShown = ({ actor, startsAt }: Mark) =>
    before.marks.some((mark) => mark.actor === actor && mark.startsAt === startsAt);
  return now.marks.filter((mark) => mark.kind === 'attack' && !wasShown(mark));
}

export function isUnderfoot({ cells }: Mark, { hero }: Perception): boolean {
  return cells.some((cell) => sameCell(cell, hero));
}

/**
 * An attack takes longer than the steps that a mark's pips count, so its recovery can outlast them all. A player who
 * decided with a single pip showing has chosen to be hit, and is not asked again.
 */
export function isLastChance(seen: Perception, decidedAt: number): boolean {
  const { hero, tick, marks } = seen;
  const canCutIn = hero.heldUntil <= tick && tick < hero.busyUntil;
  const isDue = (mark: Mark) =>
    mark.kind === 'attack' &&
    mark.landsAt - tick === LAST_CHANCE_TICKS &&
    mark.landsAt - decidedAt > hero.stepTicks &&
    isUnderfoot(mark, seen);

  return canCutIn && marks.some(isDue);
}
