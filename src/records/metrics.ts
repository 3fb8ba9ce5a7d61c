import type { Catalogues } from '../content/content.ts';
import { type Cell, cellOf } from '../core/cell.ts';
import type { Cause, EventOf, GameEvent } from '../game/events.ts';
import type { Perception } from '../game/perception.ts';
import { Fog } from '../world/fog.ts';
import { type Deeds, deedIn, noteDeed } from './deeds.ts';

const COUNTS = [
  'ticks',
  'encounters',
  'kills',
  'ambushes',
  'damageDealt',
  'damageTaken',
  'steps',
  'stepsRetraced',
  'gold',
] as const;

/** `gold` is what was picked up, whatever was spent. `explored` is a share, from 0 to 1. */
export type Tally = Record<(typeof COUNTS)[number] | 'explored', number>;

export const ChartMark = { UNKNOWN: ' ', WALL: '#', FLOOR: '.' } as const;

export interface FloorMetrics extends Tally {
  floor: number;
  startedAt: number;
  /** The map as the hero knew it, in rows of `ChartMark`s. */
  chart: string[];
  /** The index of each cell that the hero stood on, in order. */
  route: number[];
  width: number;
  stairs: Cell | null;
  /** Where enemies fell. */
  fights: Cell[];
  /** For achievements and the bestiary. It is missing until there is one. */
  deeds?: Deeds;
}

export interface Death {
  cause: Cause;
  monster: string | null;
}

/** Plain data, so that it is saved with the run. */
export interface Metrics {
  floors: FloorMetrics[];
  death: Death | null;
}

/** Older floors keep their figures but lose their maps, so that an endless run's save stays small. */
const CHARTED_FLOORS = 12;

export function emptyMetrics(): Metrics {
  return { floors: [], death: null };
}

/** Counts one step's events. `look` is called only when a floor begins or the run ends. */
export function measure(
  metrics: Metrics,
  events: readonly GameEvent[],
  tick: number,
  look: () => Perception,
  content: Catalogues,
): void {
  const current = metrics.floors.at(-1);
  if (current) current.ticks = tick - current.startedAt;

  for (const event of events) {
    if (event.type === 'mazeGenerated') beginFloor(metrics, look());
    else if (event.type === 'runComplete') chartFloor(metrics, look());
    else if (event.type === 'died' && event.who.monster === null) {
      metrics.death = { cause: event.cause, monster: event.by?.monster ?? null };
    } else if (event.type === 'revived') metrics.death = null;

    const floor = metrics.floors.at(-1);
    if (floor) count(floor, event, content);
  }
}

/** Keeps the present floor's map, which is gone once the hero has left it. */
export function chartFloor(metrics: Metrics, { map, stairs }: Perception): void {
  const floor = metrics.floors.at(-1);
  if (!floor) return;

  const marks = map.terrain.map((terrain, index) => {
    if (map.fog[index] === Fog.UNEXPLORED) return ChartMark.UNKNOWN;
    return terrain === 'wall' ? ChartMark.WALL : ChartMark.FLOOR;
  });

  floor.chart = inRows(marks.join(''), map.width);
  floor.stairs = stairs && cellOf(stairs);
}

/** One character for each cell, cut into the map's rows. */
export function inRows(cells: string, width: number): string[] {
  return Array.from({ length: cells.length / width }, (_, y) => cells.slice(y * width, (y + 1) * width));
}

/** The whole run. Exploration is the mean of the floors'. */
export function totalOf({ floors }: Metrics): Tally {
  const sum = (name: keyof Tally) => floors.reduce((total, floor) => total + floor[name], 0);
  const counts = Object.fromEntries(COUNTS.map((name) => [name, sum(name)]));

  return { ...counts, explored: sum('explored') / Math.max(1, floors.length) } as Tally;
}

function beginFloor(metrics: Metrics, { floor, tick, map, hero, explored }: Perception): void {
  metrics.floors.push({
    ...totalOf(emptyMetrics()),
    explored,
    floor,
    startedAt: tick,
    chart: [],
    route: [hero.y * map.width + hero.x],
    width: map.width,
    stairs: null,
    fights: [],
  });

  const old = metrics.floors.at(-1 - CHARTED_FLOORS);
  if (old) Object.assign(old, { chart: [], route: [], fights: [] });
}

function count(floor: FloorMetrics, event: GameEvent, content: Catalogues): void {
  if ('who' in event && event.who.ally) return;

  const deed = deedIn(event, content);
  if (deed) noteDeed(floor, deed);

  switch (event.type) {
    case 'fogRevealed':
      floor.explored = event.explored;
      break;
    case 'enemySighted':
      floor.encounters++;
      noteDeed(floor, 'encounters', event.who.monster);
      break;
    case 'goldChanged':
      floor.gold += Math.max(0, event.amount);
      break;
    case 'moved':
      if (event.who.monster === null) follow(floor, event.who, event.kind === 'step');
      break;
    case 'damaged':
      if (event.who.monster === null) floor.damageTaken += event.amount;
      else if (isHerosDoing(event)) {
        floor.damageDealt += event.amount + event.absorbed;
        if (!event.ambush) break;
        floor.ambushes++;
        noteDeed(floor, 'ambushes', event.who.monster);
      }
      break;
    case 'died':
      // An enemy that falls out of sight, to something other than the hero, is no kill of theirs.
      if (event.who.monster === null || !(event.who.seen || event.by?.monster === null)) break;
      floor.kills++;
      noteDeed(floor, 'kills', event.who.monster);
      if (event.boss) noteDeed(floor, 'bosses');
      floor.fights.push(cellOf(event.who));
      break;
  }
}

/** An ailment does not remember who gave it, so any that hurts an enemy counts. */
function isHerosDoing({ who, by, cause }: EventOf<'damaged'>): boolean {
  const isAilment = cause.kind === 'poison' || cause.kind === 'burn' || cause.kind === 'status';
  return !who.ally && (isAilment || by?.monster === null || by?.ally === true);
}

/** A vault or a shove is on the route, but is no step. */
function follow(floor: FloorMetrics, to: Cell, walked: boolean): void {
  const index = to.y * floor.width + to.x;

  if (walked) floor.steps++;
  if (walked && floor.route.includes(index)) floor.stepsRetraced++;
  floor.route.push(index);
}
