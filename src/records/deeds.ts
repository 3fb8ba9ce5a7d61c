import type { Catalogues } from '../content/content.ts';
import type { FloorCount } from '../content/schemas/progress.ts';
import { sameCell } from '../core/cell.ts';
import type { EventOf, GameEvent } from '../game/events.ts';

/** How often each thing was done on a floor, keyed by its name, or by `name:monster`. */
export type Deeds = Record<string, number>;

interface Doings {
  deeds?: Deeds;
}

function keyOf(deed: FloorCount, monster?: string | null): string {
  return monster ? `${deed}:${monster}` : deed;
}

export function noteDeed(floor: Doings, deed: FloorCount, monster?: string | null): void {
  floor.deeds ??= {};
  floor.deeds[keyOf(deed, monster)] = timesDone(floor, deed, monster) + 1;
}

export function timesDone({ deeds }: Doings, deed: FloorCount, monster?: string | null): number {
  return deeds?.[keyOf(deed, monster)] ?? 0;
}

/** Everyone who was seen, ambushed or killed on a floor. */
export function monstersMetOn({ deeds = {} }: Doings): string[] {
  const keys = Object.keys(deeds).filter((key) => key.includes(':'));
  return [...new Set(keys.map((key) => key.slice(key.indexOf(':') + 1)))];
}

/** What an event counts as, beyond the figures of the result screen. */
export function deedIn(event: GameEvent, { statuses }: Catalogues): FloorCount | false {
  switch (event.type) {
    case 'moved':
      return event.kind === 'vault' && event.who.monster === null && 'vaults';
    case 'unharmed':
      return event.why === 'dodged' && 'dodges';
    case 'damaged':
      return (
        event.typeFactor > 1 && event.by?.monster === null && event.who.monster !== null && 'weaknessHits'
      );
    case 'died':
      return event.who.monster !== null && mannerOfKill(event);
    case 'statusGained':
      return event.who.monster !== null && statuses.find(event.status)?.ailment === true && 'ailments';
    case 'enemyDetectedHero':
      return 'alarms';
    case 'triggerActivated':
      if (event.kind === 'loot') return 'chests';
      return event.kind === 'trap' && event.who.monster === null && 'trapsSprung';
    case 'eventResolved':
      return 'events';
    case 'itemThrown':
      return !sameCell(event.from, event.to) && 'itemsUsed';
    case 'itemUsed':
      return 'itemsUsed';
    case 'boonGained':
      return event.boon.kind === 'relic' && 'relics';
    default:
      return false;
  }
}

function mannerOfKill({ who, by, cause }: EventOf<'died'>): FloorCount | false {
  if (cause.kind === 'poison' || cause.kind === 'burn') return 'ailmentKills';

  const byAnotherEnemy = Boolean(by?.monster) && by?.id !== who.id;
  return (byAnotherEnemy || cause.kind === 'trap') && 'baitedKills';
}
