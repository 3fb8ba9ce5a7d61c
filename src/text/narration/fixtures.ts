import { LAYERS } from '../../content/schemas/tiles.ts';
import { type Cell, isAdjacent } from '../../core/cell.ts';
import { cellAt, indexOf } from '../../core/grid.ts';
import type { KnownMap, Perception } from '../../game/perception.ts';
import { isHazardAt, terrainAt } from '../../pilot/ground.ts';
import { type NarrationContext, nearestFirst, placeWords } from './places.ts';

const MOST_IN_BRIEF = 3;

/** A tile in sight that the terrain has no word for: a pit, a door, a lamp, a fire. */
interface Fixture extends Cell {
  tile: string;
}

/** The topmost. */
export function fixtureAt(map: KnownMap, cell: Cell): string | undefined {
  const index = indexOf(map, cell);
  const isBare = map.terrain[index] === 'plain' || map.terrain[index] === 'wall';

  return isBare ? LAYERS.map((layer) => map[layer][index]).findLast(Boolean) : map.air[index];
}

/** Nearest first. */
export function fixturesInSight(seen: Perception): Fixture[] {
  const all = seen.map.visible.flatMap((index) => {
    const cell = cellAt(seen.map, index);
    const tile = fixtureAt(seen.map, cell);
    return tile ? [{ ...cell, tile }] : [];
  });
  return nearestFirst(all, seen);
}

/** Every one that a step could run into, and the nearest of each kind. With `told`, only a few kinds that are not in it. */
export function fixtureSentences(context: NarrationContext, told?: ReadonlySet<string>): string[] {
  const { seen, text } = context;
  const all = fixturesInSight(seen);
  const isInTheWay = (cell: Cell) =>
    isAdjacent(cell, seen.hero) && (isHazardAt(seen, cell) || terrainAt(seen.map, cell) === 'wall');

  const kinds = all.filter(
    (each) =>
      !told?.has(each.tile) && !isInTheWay(each) && all.find(({ tile }) => tile === each.tile) === each,
  );
  return [...all.filter(isInTheWay), ...kinds.slice(0, told && MOST_IN_BRIEF)].map((each) =>
    text.say('spoken-fixture', { tile: text.name('tiles', each.tile), place: placeWords(each, context) }),
  );
}
