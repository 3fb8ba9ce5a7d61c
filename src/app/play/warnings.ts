// What makes play stop and wait for the player.
import type { Catalogues } from '../../content/content.ts';
import type { GameEvent } from '../../game/events.ts';
import type { Mark, Perception } from '../../game/perception.ts';
import { threatens } from '../../pilot/ground.ts';
import type { HeroControls } from './hero-controls.ts';

/** A step that begins so many ticks before a blow still leaves its cell in time. */
const LAST_CHANCE_TICKS = 2;

/** Events that interrupt a held direction. */
export function isAlarming(event: GameEvent): boolean {
  if (event.type === 'damaged') return event.who.id === 0 && event.by !== null;
  return event.type === 'enemySighted' || event.type === 'trapFound';
}

/** What came of a text event's choice is shown, unless the choice was only to walk on. */
export function isWorthAPause({ events }: Catalogues, event: GameEvent): boolean {
  if (event.type !== 'eventResolved') return false;

  const choice = events.get(event.event).choices[event.choice];
  if (!choice) return false;

  const { cost, ppCost, outcomes } = choice;
  return cost > 0 || ppCost > 0 || outcomes.length > 1 || outcomes.some(({ effects }) => effects.length > 0);
}

interface Turn {
  before: Perception;
  seen: Perception;
  controls: HeroControls;
  /** The clock has stopped for a threat since the last command. */
  warned: boolean;
  decidedAt: number;
}

/** In turns: why the clock stops at this tick, or null if it runs on. */
export function warningFor({ before, seen, controls, warned, decidedAt }: Turn) {
  const { hasOrders, travelling, onlyAttacks } = controls;
  if (!travelling && isLastChance(seen, decidedAt)) return 'last-chance';

  // A press made at one warning stands through the next, unless that mark is on the hero. An attack stands even then:
  // it can be broken off, so the last chance is still to come.
  const isAnswered = warned && hasOrders && !travelling;
  const interrupts = (mark: Mark) => !isAnswered || (!onlyAttacks && threatens(mark, seen.hero));
  if (!newThreats(before, seen).some(interrupts)) return null;

  if (!hasOrders) return 'silent';
  return travelling ? 'marked' : 'forgotten';
}

function newThreats(before: Perception, now: Perception): Mark[] {
  const wasShown = ({ actor, startsAt }: Mark) =>
    before.marks.some((mark) => mark.actor === actor && mark.startsAt === startsAt);
  return now.marks.filter((mark) => mark.kind === 'attack' && !wasShown(mark));
}

/**
 * An attack takes longer than the steps that a mark's pips count, so its recovery can outlast them all. A player who
 * decided with a single pip showing has chosen to be hit, and is not asked again.
 */
function isLastChance(seen: Perception, decidedAt: number): boolean {
  const { hero, tick, marks } = seen;
  const canCutIn = hero.heldUntil <= tick && tick < hero.busyUntil;
  const isDue = (mark: Mark) =>
    mark.landsAt - tick === LAST_CHANCE_TICKS &&
    mark.landsAt - decidedAt > hero.stepTicks &&
    threatens(mark, hero);

  return canCutIn && marks.some(isDue);
}
