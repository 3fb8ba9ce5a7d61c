// What the hero can tell of a cell from its tiles' entries.
import type { Catalogues } from '../content/content.ts';
import type { Tile } from '../content/schemas/tiles.ts';
import type { Cell } from '../core/cell.ts';
import { ahead, DIRECTIONS } from '../core/direction.ts';
import { inBounds, indexOf } from '../core/grid.ts';
import type { KnownMap } from '../game/perception.ts';
import { PLAIN, stackOf } from '../world/tile-map.ts';

/** What a player learns by inspecting things. */
export type Lore = Pick<Catalogues, 'tiles' | 'statuses'>;

export function tilesOn({ tiles }: Lore, map: KnownMap, cell: Cell): readonly Tile[] {
  if (!inBounds(map, cell.x, cell.y)) return [];

  const index = indexOf(map, cell);
  return stackOf(tiles, map.ground[index] ?? PLAIN, map.cover[index] ?? '', map.air[index] ?? '');
}

export function reactsTo(tile: Tile, touch: string): boolean {
  return tile.reactions.some(({ to }) => to === touch);
}

/** It cannot be walked on, but can be vaulted. */
export function isGap({ chasm, pushable }: Tile): boolean {
  return chasm || pushable;
}

/** Something harmful on the next cell will spread to what lies on this one. */
export function isAboutToCatch(lore: Lore, map: KnownMap, cell: Cell): boolean {
  const tags = tilesOn(lore, map, cell).flatMap((tile) => tile.tags);
  const spreadsHere = ({ danger, spreads }: Tile) =>
    danger > 0 && spreads?.onto.some((tag) => tags.includes(tag));

  return DIRECTIONS.some((way) => tilesOn(lore, map, ahead(cell, way)).some(spreadsHere));
}
