import { type Cell, distanceSquared, isAdjacent, sameCell } from '../../../core/cell.ts';
import { secondsIn } from '../../../core/ticks.ts';
import type { GameEvent } from '../../../game/events.ts';
import type { Perception } from '../../../game/perception.ts';
import type { Action } from '../actions.ts';
import { bestPotion } from '../potions.ts';

/** Something that has just happened. `pressed` is the last thing that the player asked for. */
export interface PlayerAct {
  event: GameEvent | null;
  pressed: Action | null;
  seen: Perception;
}

export interface Lesson {
  /** Stored in the player's settings once it is learnt, so it must never change. */
  name: string;
  /** The controls that it names, in the order of its message's `$first` and `$second`. */
  actions: readonly Action[];
  matters(seen: Perception): boolean;
  isDone(act: PlayerAct): boolean;
  /** It counts as learnt if the player does it before it is shown. Not for what can happen by luck. */
  provesItself?: true;
  /** Not urgent: it is shown only after a pause since the last lesson. */
  leisurely?: true;
}

const NEAR_CELLS = 3;
const HURT_SHARE = 0.5;

/** By now the player has walked for themselves, and is ready for a short cut. */
const SECONDS_BEFORE = { explore: 10, clock: 20 };

function isNear(cell: Cell, { hero }: Perception): boolean {
  return distanceSquared(cell, hero) <= NEAR_CELLS * NEAR_CELLS;
}

function hunters({ enemies }: Perception) {
  return enemies.filter(({ awareness }) => awareness === 'alert');
}

function isCalm({ enemies, ripples }: Perception): boolean {
  return enemies.length + ripples.length === 0;
}

function isOnAMark({ marks, hero }: Perception): boolean {
  return marks.some(({ kind, cells }) => kind === 'attack' && cells.some((cell) => sameCell(cell, hero)));
}

function hasMoved({ event }: PlayerAct, kind: 'step' | 'vault'): boolean {
  return event?.type === 'moved' && event.who.id === 0 && event.kind === kind;
}

function hitOf({ event }: PlayerAct) {
  return event?.type === 'damaged' && event.by?.id === 0 && event.who.id !== 0 ? event : null;
}

/** Travel vaults traps by itself, which teaches nothing. */
function hasVaulted(act: PlayerAct): boolean {
  return act.pressed === 'vault' && hasMoved(act, 'vault');
}

/** Most urgent first. */
export const LESSONS: readonly Lesson[] = [
  {
    name: 'dodge',
    actions: [],
    matters: isOnAMark,
    isDone: (act) => (hasMoved(act, 'step') || hasMoved(act, 'vault')) && !isOnAMark(act.seen),
  },
  {
    name: 'potion',
    actions: ['potion'],
    matters: ({ hero }) => hero.health <= hero.maxHealth * HURT_SHARE && bestPotion(hero) !== undefined,
    isDone: ({ event, pressed }) => pressed === 'potion' && event?.type === 'itemUsed',
    provesItself: true,
  },
  {
    name: 'strike',
    actions: ['strike'],
    matters: (seen) => hunters(seen).length > 0,
    isDone: (act) => hitOf(act)?.cause.kind === 'strike',
    provesItself: true,
  },
  {
    name: 'skills',
    actions: ['skill1'],
    matters: (seen) => hunters(seen).length > 0 && seen.hero.skills.some(({ pp }) => pp > 0),
    isDone: (act) => hitOf(act)?.cause.kind === 'skill',
    provesItself: true,
  },
  {
    name: 'vault',
    actions: ['vault'],
    matters: (seen) =>
      seen.hero.vaultReadyAt <= seen.tick && hunters(seen).some((enemy) => isAdjacent(enemy, seen.hero)),
    isDone: hasVaulted,
    provesItself: true,
  },
  {
    name: 'move',
    actions: ['north', 'west', 'south', 'east'],
    matters: () => true,
    isDone: (act) => hasMoved(act, 'step'),
  },
  {
    name: 'ambush',
    actions: [],
    matters: (seen) => seen.enemies.length > 0 && hunters(seen).length === 0,
    isDone: (act) => hitOf(act)?.ambush === true,
  },
  {
    name: 'trap',
    actions: ['vault'],
    matters: (seen) => seen.things.some((thing) => thing.kind === 'trap' && isNear(thing, seen)),
    isDone: hasVaulted,
  },
  {
    name: 'ripples',
    actions: ['shutter'],
    matters: (seen) => seen.ripples.length > 0 && hunters(seen).length === 0 && !seen.hero.shuttered,
    isDone: ({ event }) => event?.type === 'shutterChanged' && event.shuttered,
  },
  {
    name: 'shutter',
    actions: ['shutter'],
    matters: ({ hero }) => hero.shuttered,
    isDone: ({ event }) => event?.type === 'shutterChanged' && !event.shuttered,
  },
  {
    name: 'stairs',
    actions: ['stairs', 'confirm'],
    matters: (seen) => seen.stairs?.sealed === false && hunters(seen).length === 0,
    isDone: ({ event }) => event?.type === 'boonsOffered' || event?.type === 'floorLeft',
    provesItself: true,
  },
  {
    name: 'loot',
    actions: ['bag'],
    matters: (seen) =>
      isCalm(seen) &&
      seen.things.some((thing) => thing.kind !== 'trap' && thing.kind !== 'event' && isNear(thing, seen)),
    isDone: ({ event }) => event?.type === 'goldChanged' || event?.type === 'itemGained',
    leisurely: true,
  },
  {
    name: 'explore',
    actions: ['explore'],
    matters: (seen) => isCalm(seen) && secondsIn(seen.tick) >= SECONDS_BEFORE.explore,
    isDone: ({ pressed }) => pressed === 'explore',
    provesItself: true,
    leisurely: true,
  },
  {
    name: 'clock',
    actions: ['clock'],
    matters: (seen) => isCalm(seen) && secondsIn(seen.tick) >= SECONDS_BEFORE.clock,
    isDone: ({ pressed }) => pressed === 'clock',
    provesItself: true,
    leisurely: true,
  },
];

/** The most urgent lesson that matters now and is still to be learnt. */
export function lessonFor(seen: Perception, learnt: readonly string[]): Lesson | null {
  if (seen.tested || seen.outcome !== 'playing') return null;

  return LESSONS.find((lesson) => !learnt.includes(lesson.name) && lesson.matters(seen)) ?? null;
}
