import type { Cell } from '../../core/cell.ts';
import { cellAt, inBounds } from '../../core/grid.ts';
import { Fog } from '../../world/fog.ts';
import type { KnownMap, Terrain } from '../perception.ts';
import type { Floor } from '../run.ts';

/** The hero's knowledge of a floor. It is rebuilt from the floor's `explored` list, which it keeps up. */
export class HeroMap implements KnownMap {
  readonly width: number;
  readonly height: number;
  readonly terrain: (Terrain | undefined)[];
  readonly fog: Uint8Array;
  visible: readonly number[] = [];
  revision = 0;

  private readonly floor: Floor;
  /** 1 for a cell with no wall between it and the hero, however far off. Sight is mutual, so enemies use it. */
  private readonly unobstructed: Uint8Array;
  private inLine: readonly number[] = [];
  private floorCells = 0;
  private floorCellsSeen = 0;

  constructor(floor: Floor) {
    const area = floor.terrain.length;

    this.floor = floor;
    this.width = floor.width;
    this.height = floor.height;
    this.terrain = new Array<Terrain | undefined>(area).fill(undefined);
    this.fog = new Uint8Array(area);
    this.unobstructed = new Uint8Array(area);

    for (let index = 0; index < area; index++) {
      if (floor.terrain[index] !== 'wall') this.floorCells++;
      if (floor.explored[index]) this.explore(index);
    }
  }

  /** Floor seen over all floor. */
  get explored(): number {
    return this.floorCellsSeen / this.floorCells;
  }

  isVisible(cell: Cell): boolean {
    return this.fog[cell.y * this.width + cell.x] === Fog.VISIBLE;
  }

  isExplored(cell: Cell): boolean {
    return this.fog[cell.y * this.width + cell.x] !== Fog.UNEXPLORED;
  }

  isInLine(cell: Cell): boolean {
    return this.unobstructed[cell.y * this.width + cell.x] === 1;
  }

  /** Lights the cells in line that are within `range` of the hero. Gives how many were new. */
  light(hero: Cell, inLine: readonly number[], range: number): number {
    for (const index of this.inLine) this.unobstructed[index] = 0;
    for (const index of inLine) this.unobstructed[index] = 1;
    for (const index of this.visible) this.fog[index] = Fog.EXPLORED;

    this.inLine = inLine;
    this.visible = withinRange(inLine, this.width, hero, range);

    const revealed = this.reveal(this.visible);
    for (const index of this.visible) this.fog[index] = Fog.VISIBLE;
    return revealed;
  }

  /** Marks cells as explored. Gives how many were new. */
  reveal(cells: readonly number[]): number {
    let revealed = 0;

    for (const index of cells) {
      if (this.fog[index] !== Fog.UNEXPLORED) continue;
      this.explore(index);
      revealed++;
    }
    return revealed;
  }

  /** Takes in that a cell's terrain has changed from `before`. */
  update(index: number, before: Terrain): void {
    const explored = this.fog[index] !== Fog.UNEXPLORED;

    if (before === 'wall') {
      this.floorCells++;
      if (explored) this.floorCellsSeen++;
    }
    if (this.terrain[index]) this.terrain[index] = this.floor.terrain[index];
    if (explored) this.learnShapeAround(index);
    this.revision++;
  }

  private explore(index: number): void {
    this.floor.explored[index] = 1;
    this.fog[index] = Fog.EXPLORED;
    this.terrain[index] = this.floor.terrain[index];
    this.revision++;

    if (this.terrain[index] === 'wall') return;
    this.floorCellsSeen++;
    this.learnShapeAround(index);
  }

  /** A side passage is out of sight until the hero is nearly at it, but the gap in the wall is not. */
  private learnShapeAround(index: number): void {
    const centre = cellAt(this, index);

    for (let y = centre.y - 1; y <= centre.y + 1; y++) {
      for (let x = centre.x - 1; x <= centre.x + 1; x++) {
        if (inBounds(this, x, y)) this.terrain[y * this.width + x] = this.floor.terrain[y * this.width + x];
      }
    }
  }
}

/** `withinRadius` for a list of indices. It runs at every step, and making a cell of each took most of its time. */
function withinRange(indices: readonly number[], width: number, { x, y }: Cell, range: number): number[] {
  return indices.filter((index) => {
    const row = (index / width) | 0;
    const dx = index - row * width - x;
    const dy = row - y;
    return dx * dx + dy * dy <= range * range + range;
  });
}
