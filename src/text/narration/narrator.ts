import { type Cell, cellOf, isAdjacent, sameCell } from '../../core/cell.ts';
import { type Direction, directionToward } from '../../core/direction.ts';
import { indexOf } from '../../core/grid.ts';
import type { GameEvent } from '../../game/events.ts';
import type { Perception } from '../../game/perception.ts';
import { isLowOnHealth } from '../../pilot/ground.ts';
import { dangerSentences, enemySentence, markSentences, soundSentences, sparkSentences } from './dangers.ts';
import { fixtureSentences, fixturesInSight } from './fixtures.ts';
import { happeningSentences, stepsWalked } from './happenings.ts';
import { facingSentence, healthSentence, heroSentences, standingSentences } from './hero-state.ts';
import { type NarrationContext, nearestFirst } from './places.ts';
import {
  floorSentence,
  groundSentences,
  stairsSentences,
  thingSentences,
  unexploredSentence,
  waySentences,
  waysOnward,
} from './surroundings.ts';
import { isInRoom, type Way, waysFrom } from './ways.ts';

const MOST_ENEMIES_IN_BRIEF = 3;

/** Notices that only repeat what the description says anyway. */
const NEEDLESS_NOTICES = /^stop-(enemySeen|ripple|trapFound|stairsFound|hurt|marked|prompt|newFloor)$/;

/** What the listener has been told, so that a turn can leave out what has not changed. */
interface Told {
  mazeNumber: number;
  at: Cell;
  facing: Direction;
  flame: Direction | null;
  health: string;
  ground: readonly string[];
  standing: readonly string[];
  /** The ids of the tiles that were in sight. */
  fixtures: ReadonlySet<string>;
  /** By row-by-row index. */
  things: ReadonlySet<number>;
  stairsKnown: boolean;
  waysKnown: boolean;
}

/** With an enemy close by, the ways out are not described. */
function isHardPressed({ enemies, marks, hero }: Perception): boolean {
  return enemies.some((enemy) => isAdjacent(enemy, hero)) || marks.some(({ kind }) => kind === 'attack');
}

function toldOf(context: NarrationContext): Told {
  const { mazeNumber, hero, flame, things, map, stairs } = context.seen;
  return {
    mazeNumber,
    at: cellOf(hero),
    facing: hero.facing,
    flame,
    health: healthSentence(context),
    ground: groundSentences(context),
    standing: standingSentences(context),
    fixtures: new Set(fixturesInSight(context.seen).map(({ tile }) => tile)),
    things: new Set(things.map((thing) => indexOf(map, thing))),
    stairsKnown: stairs !== null,
    waysKnown: !isHardPressed(context.seen),
  };
}

function when(condition: boolean, ...sentences: string[]): string[] {
  return condition ? sentences : [];
}

function enemySentences(context: NarrationContext, most = Number.POSITIVE_INFINITY): string[] {
  const enemies = nearestFirst(context.seen.enemies, context.seen);
  const count = enemies.length - most;

  return [
    ...enemies.slice(0, most).map((enemy) => enemySentence(enemy, context)),
    ...(count > 0 ? [context.text.say('spoken-more-enemies', { count })] : []),
  ];
}

function wayBack({ hero }: Perception): Direction | null {
  const from = hero.motion?.from;
  return from && isAdjacent(from, hero) ? directionToward(hero, from) : null;
}

function threatSentences(context: NarrationContext): string[] {
  return [
    ...markSentences(context),
    ...sparkSentences(context),
    ...enemySentences(context, MOST_ENEMIES_IN_BRIEF),
    ...soundSentences(context).slice(0, 1),
  ];
}

/** Until the stairs are found there is only the flame, which helps where there is a choice of ways. */
function stairsMatter(seen: Perception, told: Told | null, ways: readonly Way[]): boolean {
  const { stairs, hero, map, flame } = seen;
  if (!stairs) return ways.length > 1 && (flame !== told?.flame || !isInRoom(map, hero));

  return sameCell(stairs, hero) || !(told?.stairsKnown || ways.some(({ end }) => end.kind === 'stairs'));
}

/** The ways, and what else is new about where the hero stands. `told` is null on a new floor. */
function placeSentences(context: NarrationContext, told: Told | null, ways: readonly Way[]): string[] {
  const { seen, text } = context;
  const isNew = (thing: Cell) =>
    !told?.things.has(indexOf(seen.map, thing)) &&
    !ways.some(({ end }) => end.kind === 'thing' && sameCell(end.thing, thing));

  return [
    ...when(stairsMatter(seen, told, ways), ...stairsSentences(context)),
    ...groundSentences(context).filter((sentence) => !told?.ground.includes(sentence)),
    ...waySentences(ways, text, 'brief'),
    ...fixtureSentences(context, told?.fixtures ?? new Set()),
    ...thingSentences(seen.things.filter(isNew), context),
  ];
}

function turnSentences(
  context: NarrationContext,
  told: Told | null,
  events: readonly GameEvent[],
  news: string[],
) {
  const { seen, text } = context;
  const { hero } = seen;
  const steps = stepsWalked(events);
  const health = when(healthSentence(context) !== told?.health, healthSentence(context));

  const stoodStill = told !== null && sameCell(told.at, hero) && steps === 0;
  const onlyTurned = stoodStill && news.length === 0 && told.facing !== hero.facing;
  const bumped = events.some((event) => event.type === 'refused' && event.why === 'wall');
  // A turn with nothing else to tell, such as a wait, still gets an answer.
  const isUneventful = news.length + seen.enemies.length === 0 && !onlyTurned;
  const wantsWays = bumped || (!isHardPressed(seen) && (!stoodStill || !told.waysKnown || isUneventful));
  const ways = wantsWays ? waysOnward(waysFrom(seen), stoodStill || !told ? null : wayBack(seen)) : [];

  return [
    ...dangerSentences(context),
    ...when(isLowOnHealth(hero), ...health),
    ...when(told === null, floorSentence(context)),
    ...when(steps > 1, text.say('spoken-walked', { steps })),
    ...when(onlyTurned, facingSentence(context)),
    ...news,
    ...when(!isLowOnHealth(hero), ...health),
    ...standingSentences(context).filter((sentence) => !told?.standing.includes(sentence)),
    ...threatSentences(context),
    ...placeSentences(context, told, ways),
  ];
}

/** Everything that the player can know, most urgent first. */
export function describeInFull(context: NarrationContext): string[] {
  const { seen, text } = context;

  return [
    ...dangerSentences(context),
    healthSentence(context),
    ...markSentences(context),
    ...sparkSentences(context),
    ...enemySentences(context),
    ...soundSentences(context),
    ...when(seen.enemies.length + seen.ripples.length === 0, text.say('spoken-quiet')),
    ...groundSentences(context),
    ...waySentences(waysFrom(seen), text, 'full'),
    ...stairsSentences(context),
    ...fixtureSentences(context),
    ...thingSentences(seen.things, context),
    unexploredSentence(context),
    ...heroSentences(context),
    floorSentence(context),
  ];
}

/** Gathers what happens while the hero is busy, and tells it with what has changed, a turn at a time. */
export class Narrator {
  private events: GameEvent[] = [];
  private told: Told | null = null;

  hear(events: readonly GameEvent[]): void {
    // What came of a text event is read out in a dialog of its own.
    if (!events.some(({ type }) => type === 'eventResolved')) this.events.push(...events);
  }

  /** Most urgent first. `notice` is the id of a message that the turn brought, such as why travel stopped. */
  tell(context: NarrationContext, notice?: string): string[] {
    const { events } = this;
    const told = this.told?.mazeNumber === context.seen.mazeNumber ? this.told : null;
    this.events = [];
    this.told = toldOf(context);

    const news = happeningSentences(events, context);
    if (context.seen.outcome !== 'playing') return news;
    if (notice && !NEEDLESS_NOTICES.test(notice)) news.push(context.text.say(notice));

    return turnSentences(context, told, events, news);
  }
}
