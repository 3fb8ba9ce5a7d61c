import { type Cell, cellOf, isAdjacent, sameCell } from '../../core/cell.ts';
import { type Direction, directionToward } from '../../core/direction.ts';
import { indexOf } from '../../core/grid.ts';
import type { GameEvent } from '../../game/events.ts';
import type { Perception } from '../../game/perception.ts';
import { isLowOnHealth } from '../../pilot/ground.ts';
import { dangerSentences, enemySentence, markSentences, soundSentences, sparkSentences } from './dangers.ts';
import { happeningSentences, stepsWalked } from './happenings.ts';
import { facingSentence, healthSentence, heroSentences } from './hero-state.ts';
import { nearestFirst, type Scene } from './places.ts';
import {
  floorSentence,
  groundSentences,
  stairsSentences,
  thingSentence,
  unexploredSentence,
  waySentences,
  waysOnward,
} from './surroundings.ts';
import { waysFrom } from './ways.ts';

const MOST_ENEMIES_IN_BRIEF = 3;
const MOST_THINGS_IN_FULL = 6;

/** Notices that only repeat what the description says anyway. */
const NEEDLESS_NOTICES = /^stop-(enemySeen|ripple|trapFound|stairsFound|hurt|prompt|newFloor)$/;

/** What the listener has been told, so that a turn can leave out what has not changed. */
interface Told {
  mazeNumber: number;
  at: Cell;
  facing: Direction;
  health: string;
  ground: readonly string[];
  /** By row-by-row index. */
  things: ReadonlySet<number>;
  stairsKnown: boolean;
  inCompany: boolean;
}

function toldOf(scene: Scene): Told {
  const { mazeNumber, hero, things, map, stairs, enemies } = scene.seen;
  return {
    mazeNumber,
    at: cellOf(hero),
    facing: hero.facing,
    health: healthSentence(scene),
    ground: groundSentences(scene),
    things: new Set(things.map((thing) => indexOf(map, thing))),
    stairsKnown: stairs !== null,
    inCompany: enemies.length > 0,
  };
}

function when(condition: boolean, ...sentences: string[]): string[] {
  return condition ? sentences : [];
}

function enemySentences(scene: Scene, most = Number.POSITIVE_INFINITY): string[] {
  const enemies = nearestFirst(scene.seen.enemies, scene.seen);
  const count = enemies.length - most;

  return [
    ...enemies.slice(0, most).map((enemy) => enemySentence(enemy, scene)),
    ...(count > 0 ? [scene.text.say('spoken-more-enemies', { count })] : []),
  ];
}

function wayBack({ hero }: Perception): Direction | null {
  const from = hero.motion?.from;
  return from && isAdjacent(from, hero) ? directionToward(hero, from) : null;
}

function threatSentences(scene: Scene): string[] {
  return [
    ...markSentences(scene),
    ...sparkSentences(scene),
    ...enemySentences(scene, MOST_ENEMIES_IN_BRIEF),
    ...soundSentences(scene).slice(0, 1),
  ];
}

/** Where the hero now stands. `told` is null on a new floor. */
function bearingSentences(scene: Scene, told: Told | null): string[] {
  const { seen, text } = scene;
  const { stairs, hero, map } = seen;
  const hasMoved = told !== null && !sameCell(told.at, hero);

  const all = waysFrom(seen);
  const ways = waysOnward(all, hasMoved ? wayBack(seen) : null);
  const isOnAWay = (thing: Cell) =>
    ways.some(({ end }) => end.kind === 'thing' && sameCell(end.thing, thing));
  const newThings = seen.things.filter((thing) => !told?.things.has(indexOf(map, thing)) && !isOnAWay(thing));
  const areStairsNews = !told?.stairsKnown && !ways.some(({ end }) => end.kind === 'stairs');
  // Until the stairs are found there is only the flame, which helps at a junction.
  const stairsMatter = stairs ? areStairsNews || sameCell(stairs, hero) : all.length > 2;

  return [
    ...when(stairsMatter, ...stairsSentences(scene)),
    ...groundSentences(scene).filter((sentence) => !told?.ground.includes(sentence)),
    ...waySentences(ways, text),
    ...nearestFirst(newThings, seen)
      .slice(0, MOST_THINGS_IN_FULL)
      .map((thing) => thingSentence(thing, scene)),
  ];
}

/** Everything that the player can know, most urgent first. */
export function describeInFull(scene: Scene): string[] {
  const { seen, text } = scene;

  return [
    ...dangerSentences(scene),
    healthSentence(scene),
    ...markSentences(scene),
    ...sparkSentences(scene),
    ...enemySentences(scene),
    ...soundSentences(scene),
    ...when(seen.enemies.length + seen.ripples.length === 0, text.say('spoken-quiet')),
    ...groundSentences(scene),
    ...waySentences(waysFrom(seen), text),
    ...stairsSentences(scene),
    ...nearestFirst(seen.things, seen)
      .slice(0, MOST_THINGS_IN_FULL)
      .map((thing) => thingSentence(thing, scene)),
    unexploredSentence(scene),
    ...heroSentences(scene),
    floorSentence(scene),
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
  tell(scene: Scene, notice?: string): string[] {
    const { events } = this;
    const told = this.told?.mazeNumber === scene.seen.mazeNumber ? this.told : null;
    this.events = [];
    this.told = toldOf(scene);

    const news = happeningSentences(events, scene);
    if (scene.seen.outcome !== 'playing') return news;
    if (notice && !NEEDLESS_NOTICES.test(notice)) news.push(scene.text.say(notice));

    return turnSentences(scene, told, events, news);
  }
}

function turnSentences(scene: Scene, told: Told | null, events: readonly GameEvent[], news: string[]) {
  const { seen, text } = scene;
  const { hero } = seen;
  const steps = stepsWalked(events);
  const health = when(healthSentence(scene) !== told?.health, healthSentence(scene));

  const stoodStill = told !== null && sameCell(told.at, hero) && steps === 0;
  const bumped = events.some((event) => event.type === 'refused' && event.why === 'wall');
  const isLeftAlone = told?.inCompany === true && seen.enemies.length === 0;
  const onlyTurned = stoodStill && news.length === 0 && told.facing !== hero.facing;
  // In a fight, or after a potion, the walls are where they were.
  const isOccupied = news.length > 0 || seen.enemies.length > 0;
  const needsBearings = !stoodStill || bumped || isLeftAlone || !(isOccupied || onlyTurned);

  return [
    ...dangerSentences(scene),
    ...when(isLowOnHealth(hero), ...health),
    ...when(told === null, floorSentence(scene)),
    ...when(steps > 1, text.say('spoken-walked', { steps })),
    ...when(onlyTurned, facingSentence(scene)),
    ...news,
    ...when(!isLowOnHealth(hero), ...health),
    ...threatSentences(scene),
    ...(needsBearings ? bearingSentences(scene, told) : []),
  ];
}
