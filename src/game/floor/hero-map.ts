import type { Catalogue } from '../../content/catalogue.ts';
import { LAYERS, type Layer, type Tile } from '../../content/schemas/tiles.ts';
import { type Cell, withinRadius } from '../../core/cell.ts';
import { cellAt, inBounds } from '../../core/grid.ts';
import { Fog } from '../../world/fog.ts';
import { emptyTile, PLAIN, ROCK, stackOf, type Terrain, terrainOf } from '../../world/tile-map.ts';
import type { KnownMap } from '../perception.ts';
import type { Floor } from '../run.ts';

const FELT_RANGE = 4;

/** The values of `floor.explored`. */
const SEEN = 1;
const FELT = 2;

/** Lists of cells, by index. */
export interface View {
  /** With nothing between them and the hero, however far off or dark. */
  inLine: readonly number[];
  visible: readonly number[];
  dark: readonly number[];
}

/** The hero's knowledge of a floor. It is rebuilt from the floor's `explored` and `remembered`, which it keeps up. */
export class HeroMap implements KnownMap {
  readonly width: number;
  readonly height: number;
  readonly terrain: (Terrain | undefined)[];
  readonly ground: (string | undefined)[];
  readonly cover: (string | undefined)[];
  readonly air: (string | undefined)[];
  readonly felt: (boolean | undefined)[];
  readonly tolls: Uint16Array;
  readonly fog: Uint8Array;
  visible: readonly number[] = [];
  dark: readonly number[] = [];
  revision = 0;

  private readonly floor: Floor;
  private readonly tiles: Catalogue<Tile>;
  /** 1 for a cell with no wall between it and the hero, however far off. Sight is mutual, so enemies use it. */
  private readonly unobstructed: Uint8Array;
  /** 1 for each cell of `floor.remembered`, which is too slow to ask at every step. */
  private readonly outdated: Uint8Array;
  private inLine: readonly number[] = [];
  private floorCells = 0;
  private floorCellsSeen = 0;

  constructor(floor: Floor, tiles: Catalogue<Tile>) {
    const area = floor.width * floor.height;
    const unknown = () => new Array<undefined>(area).fill(undefined);

    this.floor = floor;
    this.tiles = tiles;
    this.width = floor.width;
    this.height = floor.height;
    this.terrain = unknown();
    this.ground = unknown();
    this.cover = unknown();
    this.air = unknown();
    this.felt = unknown();
    this.tolls = new Uint16Array(area);
    this.fog = new Uint8Array(area);
    this.unobstructed = new Uint8Array(area);
    this.outdated = new Uint8Array(area);

    for (const index of Object.keys(floor.remembered)) this.outdated[Number(index)] = 1;
    for (let index = 0; index < area; index++) {
      if (floor.layers.ground[index] !== ROCK) this.floorCells++;
      if (floor.explored[index] === SEEN) this.explore(index);
      if (floor.explored[index] === FELT) this.feel(index);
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

  /** Takes in a new view. Gives how many of the cells in sight were new. */
  see({ inLine, visible, dark }: View): number {
    for (const index of this.inLine) this.unobstructed[index] = 0;
    for (const index of inLine) this.unobstructed[index] = 1;
    for (const index of this.visible) this.fog[index] = Fog.EXPLORED;

    this.inLine = inLine;
    this.visible = visible;
    this.dark = dark;

    const revealed = this.reveal(visible);
    for (const index of visible) {
      this.fog[index] = Fog.VISIBLE;
      if (this.outdated[index]) this.catchUp(index);
    }
    return revealed;
  }

  /** The hero feels the shape of the walls round them, even through rock. It counts as nothing explored. */
  feelAround(hero: Cell): void {
    const { width, height, floor } = this;

    for (let y = Math.max(0, hero.y - FELT_RANGE); y <= Math.min(height - 1, hero.y + FELT_RANGE); y++) {
      for (let x = Math.max(0, hero.x - FELT_RANGE); x <= Math.min(width - 1, hero.x + FELT_RANGE); x++) {
        const index = y * width + x;
        if (floor.explored[index] !== 0 || !withinRadius(hero, { x, y }, FELT_RANGE)) continue;

        floor.explored[index] = FELT;
        this.feel(index);
      }
    }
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

  /** Runs a change to a cell's tiles. If the hero cannot see it, they go on knowing what was there. */
  whileChanging(index: number, change: () => void): void {
    const { layers, remembered } = this.floor;
    const wasRock = layers.ground[index] === ROCK;

    if (this.terrain[index]) {
      remembered[index] = this.lastSeen(index);
      this.outdated[index] = 1;
    }
    change();

    if (wasRock && layers.ground[index] !== ROCK) this.floorCells++;
    if (this.felt[index] && wasRock) this.feel(index);
    if (this.fog[index] === Fog.VISIBLE) this.catchUp(index);
  }

  /** The hero knows without looking that a tile has gone, as when they hear it burst. */
  forget(index: number, layer: Layer): void {
    const memory = this.floor.remembered[index];
    if (!memory) return;

    memory[LAYERS.indexOf(layer)] = emptyTile(layer);
    this.learn(index);
    this.revision++;
  }

  private catchUp(index: number): void {
    const wasRock = this.floor.remembered[index]?.[0] === ROCK;

    delete this.floor.remembered[index];
    this.outdated[index] = 0;
    this.learn(index);
    this.revision++;
    if (wasRock) this.countIfFloor(index);
  }

  private feel(index: number): void {
    this.felt[index] = this.floor.layers.ground[index] === ROCK;
    this.revision++;
  }

  private explore(index: number): void {
    this.floor.explored[index] = SEEN;
    this.felt[index] = undefined;
    this.fog[index] = Fog.EXPLORED;
    this.revision++;

    if (!this.terrain[index]) this.learn(index);
    this.countIfFloor(index);
  }

  /** A side passage is out of sight until the hero is nearly at it, but the gap in the wall is not. */
  private countIfFloor(index: number): void {
    if (this.terrain[index] === 'wall' && this.lastSeen(index)[0] === ROCK) return;

    const centre = cellAt(this, index);
    this.floorCellsSeen++;

    for (let y = centre.y - 1; y <= centre.y + 1; y++) {
      for (let x = centre.x - 1; x <= centre.x + 1; x++) {
        if (inBounds(this, x, y) && !this.terrain[y * this.width + x]) this.learn(y * this.width + x);
      }
    }
  }

  private learn(index: number): void {
    const [ground, cover, air] = this.lastSeen(index);
    const stack = stackOf(this.tiles, ground, cover, air);

    this.terrain[index] = terrainOf(ground, stack);
    this.ground[index] = ground === PLAIN || ground === ROCK ? undefined : ground;
    this.cover[index] = cover || undefined;
    this.air[index] = air || undefined;
    this.tolls[index] = stack.reduce((toll, { effort, danger }) => toll + effort + danger, 0);
  }

  private lastSeen(index: number): [string, string, string] {
    const { layers, remembered } = this.floor;
    const memory = this.outdated[index] ? remembered[index] : undefined;

    return memory ?? [layers.ground[index] ?? ROCK, layers.cover[index] ?? '', layers.air[index] ?? ''];
  }
}
