import { type Cell, sameCell } from '../../core/cell.ts';
import { ahead, DIRECTIONS, type Direction, directionToward, OPPOSITE, SIDES } from '../../core/direction.ts';
import { indexOf } from '../../core/grid.ts';
import type { KnownMap, Perception, Terrain, Thing } from '../../game/perception.ts';
import { stairsIn } from '../../game/queries/places.ts';
import { canStep, enemyAt, isHazardAt, isKnownFloor, terrainAt } from '../../pilot/ground.ts';
import { type Route, Router, routeTo, trapTolls } from '../../pilot/routes.ts';
import { Fog } from '../../world/fog.ts';
import { fixtureAt } from './fixtures.ts';

/** The first thing that somebody who walked straight on would want to stop for. */
export type WayEnd =
  | { kind: 'dark' | 'stairs' | 'junction' | 'deadEnd' | 'room' | 'wall' }
  | { kind: 'bend'; turn: Direction }
  | { kind: 'enemy'; monster: string }
  | { kind: 'thing'; thing: Thing }
  | { kind: 'fixture'; tile: string }
  | { kind: 'terrain'; terrain: Terrain };

/**
 * What lies beyond. One way at most is the shortest to the `stairs`, and one to the `nearest` unexplored cell.
 * Any other reaches unexplored cells `farther` on, or else is `spent`.
 */
export type Lead = 'stairs' | 'nearest' | 'farther' | 'spent';

export interface Way {
  direction: Direction;
  steps: number;
  end: WayEnd;
  lead: Lead;
}

const router = new Router();

/** Corridors are one cell wide, so any square of four floor cells belongs to a room. */
export function isInRoom(map: KnownMap, cell: Cell): boolean {
  return DIRECTIONS.some((direction) => {
    const [side] = SIDES[direction];
    const corner = [ahead(cell, direction), ahead(cell, side), ahead(ahead(cell, direction), side)];
    return corner.every((other) => isKnownFloor(terrainAt(map, other)));
  });
}

function occupantOf(seen: Perception, cell: Cell): WayEnd | null {
  const enemy = enemyAt(seen, cell);
  const thing = seen.things.find((each) => sameCell(each, cell));

  if (enemy) return { kind: 'enemy', monster: enemy.monster.id };
  if (thing) return { kind: 'thing', thing };
  return stairsIn(seen).some((stairs) => sameCell(stairs, cell)) ? { kind: 'stairs' } : null;
}

function shapeAt(map: KnownMap, cell: Cell, heading: Direction): WayEnd | null {
  const goesOn = canStep(map, cell, heading);
  const [turn, otherTurn] = SIDES[heading].filter((side) => isKnownFloor(terrainAt(map, ahead(cell, side))));

  if (isInRoom(map, cell)) {
    if (!isInRoom(map, ahead(cell, OPPOSITE[heading]))) return { kind: 'room' };
    return goesOn ? null : { kind: 'wall' };
  }
  if (!turn) return goesOn ? null : { kind: 'deadEnd' };
  return goesOn || otherTurn ? { kind: 'junction' } : { kind: 'bend', turn };
}

function endAt(seen: Perception, cell: Cell, heading: Direction): WayEnd | null {
  const { map } = seen;
  if (map.fog[indexOf(map, cell)] === Fog.UNEXPLORED) return { kind: 'dark' };

  const terrain = terrainAt(map, cell) ?? 'plain';
  const isNewGround = terrain !== 'plain' && terrain !== terrainAt(map, ahead(cell, OPPOSITE[heading]));
  const occupant = occupantOf(seen, cell);
  if (occupant || isNewGround) return occupant ?? { kind: 'terrain', terrain };

  // A way ends before a hazard, so that nobody who counts its steps walks in.
  const shape = shapeAt(map, cell, heading);
  const next = ahead(cell, heading);
  const tile = fixtureAt(map, next);
  const isBarred =
    terrainAt(map, next) === 'wall'
      ? shape?.kind === 'wall' || shape?.kind === 'deadEnd'
      : !shape && isHazardAt(seen, next);
  return tile && isBarred ? { kind: 'fixture', tile } : shape;
}

function follow(seen: Perception, direction: Direction): Pick<Way, 'steps' | 'end'> {
  for (let steps = 1; ; steps++) {
    const end = endAt(seen, ahead(seen.hero, direction, steps), direction);
    if (end) return { steps, end };
  }
}

/** From `start`, and without crossing the hero's own cell. */
export function routeToUnexplored(seen: Perception, start: Cell = seen.hero): Route | null {
  const { map, hero } = seen;
  const tolls = trapTolls(seen).set(indexOf(map, hero), Number.POSITIVE_INFINITY);
  const fromThere = { ...seen, hero: { ...hero, x: start.x, y: start.y } };

  return router.nearest(fromThere, (index) => map.fog[index] === Fog.UNEXPLORED, tolls, Number.MAX_VALUE);
}

export function routeToCell(seen: Perception, cell: Cell): Route | null {
  return routeTo(seen, cell, router);
}

/** Each direction in which the hero can step. */
export function waysFrom(seen: Perception): Way[] {
  const { map, hero, stairs } = seen;
  const firstStepOf = (route: Route | null) => route?.[0] && directionToward(hero, route[0]);
  const toStairs = firstStepOf(stairs && routeToCell(seen, stairs));
  const toUnexplored = firstStepOf(routeToUnexplored(seen));

  function leadOf(direction: Direction): Lead {
    if (direction === toStairs) return 'stairs';
    if (direction === toUnexplored) return 'nearest';
    return routeToUnexplored(seen, ahead(hero, direction)) ? 'farther' : 'spent';
  }

  return DIRECTIONS.filter((direction) => canStep(map, hero, direction)).map((direction) => ({
    direction,
    ...follow(seen, direction),
    lead: leadOf(direction),
  }));
}
