import type { Cell } from '../../core/cell.ts';
import { indexOf } from '../../core/grid.ts';
import { DistanceField } from '../../world/distances.ts';
import { computeFov, type Fov } from '../../world/sight.ts';
import type { TileMap } from '../../world/tile-map.ts';

/** Steps and sight from one cell. Each is worked out when first asked for, and kept while the cell is the same. */
export class Surroundings {
  private readonly tiles: TileMap;
  private readonly reach: number;
  private readonly field: DistanceField;
  private measuredFrom = -1;
  private view: { from: number; fov: Fov } | undefined;

  constructor(tiles: TileMap, reach: number) {
    this.tiles = tiles;
    this.reach = reach;
    this.field = new DistanceField(tiles.open);
  }

  /** Beyond its reach, every cell is Infinity steps away. */
  stepsFrom(origin: Cell): DistanceField {
    const from = indexOf(this.tiles.open, origin);

    if (this.measuredFrom !== from) this.field.measureFrom(origin, this.reach);
    this.measuredFrom = from;
    return this.field;
  }

  viewFrom(origin: Cell): Fov {
    const from = indexOf(this.tiles.clear, origin);

    if (this.view?.from !== from) this.view = { from, fov: computeFov(this.tiles.clear, origin, this.reach) };
    return this.view.fov;
  }

  /** For when the floor has changed. */
  forget(): void {
    this.measuredFrom = -1;
    this.view = undefined;
  }
}
