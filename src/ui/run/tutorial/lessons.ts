import type { Catalogues } from '../../../content/content.ts';
import { type Cell, distanceSquared, isAdjacent } from '../../../core/cell.ts';
import { secondsIn } from '../../../core/ticks.ts';
import type { GameEvent } from '../../../game/events.ts';
import type { Perception } from '../../../game/perception.ts';
import { foreseeShove } from '../../../pilot/foresight.ts';
import { enemyAt, flashCharge, isMarked } from '../../../pilot/ground.ts';
import type { Action } from '../actions.ts';
import { bestPotion } from '../potions.ts';

/** Something that has just happened. `pressed` is the last thing that the player asked for. */
export interface PlayerAct {
  event: GameEvent | null;
  pressed: Action | null;
  seen: Perception;
}

/** The order in which they are taught, a fight at a time. */
const VERBS = ['sidestep', 'shove', 'dark', 'flash', 'vault'] as const;

export interface Lesson {
  /** Stored in the player's settings once it is learnt, so it must never change. */
  name: string;
  /** The controls that it names, in the order of its message's `$first` and `$second`. */
  actions: readonly Action[];
  /** It waits for this verb's turn. */
  verb?: (typeof VERBS)[number];
  /** Its chance comes so seldom that it does not wait, although it counts toward its verb. */
  isRare?: true;
  matters(seen: Perception, content: Catalogues): boolean;
  isDone(act: PlayerAct): boolean;
  /** It counts as learnt if the player does it before it is shown. Not for what can happen by luck. */
  provesItself?: true;
  /** Not urgent: it is shown only after a pause since the last lesson. */
  leisurely?: true;
}

const NEAR_CELLS = 3;
const HURT_SHARE = 0.5;
const HUNTER_NEAR_SHARE = 0.3;

/** By now the player has walked for themselves, and is ready for a short cut. */
const SECONDS_BEFORE = { explore: 10, clock: 20 };

function isNear(cell: Cell, { hero }: Perception): boolean {
  return distanceSquared(cell, hero) <= NEAR_CELLS * NEAR_CELLS;
}

export function hunters({ enemies }: Perception) {
  return enemies.filter(({ awareness }) => awareness === 'alert');
}

function isBeset(seen: Perception): boolean {
  return hunters(seen).some((enemy) => isAdjacent(enemy, seen.hero));
}

function isCalm({ enemies, ripples }: Perception): boolean {
  return enemies.length === 0 && ripples.every(({ steps }) => steps > NEAR_CELLS);
}

function isOnAMark(seen: Perception): boolean {
  return isMarked(seen, seen.hero);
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

function hasShut({ event }: PlayerAct): boolean {
  return event?.type === 'shutterChanged' && event.shuttered;
}

/** Most urgent first. A new answer to a blow comes before the old one. */
export const LESSONS: readonly Lesson[] = [
  {
    name: 'pit',
    actions: ['shove'],
    verb: 'shove',
    isRare: true,
    matters(seen, content) {
      const shove = foreseeShove(content, seen);
      return shove?.ends === 'fall' && enemyAt(seen, shove.from) !== undefined;
    },
    isDone: ({ event, pressed }) => pressed === 'shove' && event?.type === 'fell' && event.who.id !== 0,
    provesItself: true,
  },
  {
    name: 'shove',
    actions: ['shove'],
    verb: 'shove',
    matters: (seen) => seen.hero.shoveReadyAt <= seen.tick && isBeset(seen),
    isDone: ({ event, pressed }) => pressed === 'shove' && event?.type === 'shoved' && event.who.id === 0,
    provesItself: true,
  },
  {
    name: 'flash',
    actions: ['shutter'],
    verb: 'flash',
    matters: (seen) => flashCharge(seen) === 1 && hunters(seen).some((enemy) => isNear(enemy, seen)),
    isDone: ({ event }) => event?.type === 'flashed',
  },
  {
    name: 'dodge',
    actions: [],
    verb: 'sidestep',
    matters: isOnAMark,
    isDone: (act) => (hasMoved(act, 'step') || hasMoved(act, 'vault')) && !isOnAMark(act.seen),
  },
  {
    name: 'reeling',
    actions: ['strike'],
    verb: 'sidestep',
    matters: ({ enemies }) => enemies.some(({ statuses }) => statuses.some(({ name }) => name === 'reeling')),
    isDone: (act) => hitOf(act) !== null,
  },
  {
    name: 'potion',
    actions: ['potion'],
    matters: ({ hero }) => hero.health <= hero.maxHealth * HURT_SHARE && bestPotion(hero) !== undefined,
    isDone: ({ event, pressed }) => pressed === 'potion' && event?.type === 'itemUsed',
    provesItself: true,
  },
  {
    name: 'moths',
    actions: ['shutter'],
    matters: (seen) =>
      !seen.hero.shuttered && hunters(seen).some(({ monster }) => monster.traits.lightSeeking),
    isDone: hasShut,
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
    verb: 'vault',
    matters: (seen) => seen.hero.vaultReadyAt <= seen.tick && isBeset(seen),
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
    verb: 'dark',
    matters: (seen) => seen.hero.shuttered && seen.enemies.length > 0 && hunters(seen).length === 0,
    isDone: (act) => hitOf(act)?.ambush === true,
  },
  {
    name: 'trap',
    actions: ['vault'],
    matters: (seen) => seen.things.some((thing) => thing.kind === 'trap' && isNear(thing, seen)),
    isDone: hasVaulted,
  },
  {
    name: 'hunter',
    actions: [],
    matters: ({ hunt, tick }) =>
      hunt !== null && !hunt.came && hunt.dueAt - tick < hunt.span * HUNTER_NEAR_SHARE,
    isDone: ({ event }) => event?.type === 'floorLeft',
  },
  {
    name: 'ripples',
    actions: ['shutter'],
    verb: 'dark',
    matters: (seen) =>
      seen.enemies.length + seen.ripples.length > 0 && hunters(seen).length === 0 && !seen.hero.shuttered,
    isDone: hasShut,
  },
  {
    name: 'charge',
    actions: ['shutter'],
    verb: 'flash',
    matters: (seen) => hunters(seen).length === 0 && !seen.hero.shuttered,
    isDone: hasShut,
  },
  {
    name: 'shutter',
    actions: ['shutter'],
    matters: (seen) => seen.hero.shuttered && isCalm(seen),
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

/** The lessons that must wait for a later fight: those of every verb that is not yet begun, but the first. */
export function lessonsForLater(learnt: readonly string[]): string[] {
  const byVerb = VERBS.map((verb) => LESSONS.filter((each) => each.verb === verb));
  const [, ...later] = byVerb.filter((lessons) => !lessons.some(({ name }) => learnt.includes(name)));

  return later.flat().flatMap(({ name, isRare }) => (isRare ? [] : name));
}

/** The most urgent lesson that matters now and is still to be learnt. */
export function lessonFor(content: Catalogues, seen: Perception, learnt: readonly string[]): Lesson | null {
  if (seen.tested || seen.outcome !== 'playing') return null;

  return LESSONS.find((lesson) => !learnt.includes(lesson.name) && lesson.matters(seen, content)) ?? null;
}
