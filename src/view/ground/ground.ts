import type { Biome } from '../../content/schemas/biomes.ts';
import type { Cell } from '../../core/cell.ts';
import { ahead, DIRECTIONS } from '../../core/direction.ts';
import { cellAt, inBounds, indexOf, type Size } from '../../core/grid.ts';
import { ticksIn } from '../../core/ticks.ts';
import type { KnownMap, Terrain } from '../../game/perception.ts';
import { Fog } from '../../world/fog.ts';
import type { Brush } from '../brush.ts';
import { colourOf } from '../colours.ts';
import { type Bounds, CELL, CELL_AREA } from '../space.ts';
import { CellPainter, cellsAround, type GroundStyle, INFLUENCE } from './cell-painter.ts';
import { CHUNK_CELLS, CHUNK_SIZE, Chunk, type PaintedCell } from './chunk.ts';
import { FeltWalls } from './felt.ts';
import { Haze, spillOf } from './haze.ts';
import { type Layout, terrainAt } from './layout.ts';
import { LightField, type LightSource } from './light-field.ts';
import { type Lamp, Lighting } from './lighting.ts';
import { Mist } from './mist.ts';
import { Surroundings } from './surroundings.ts';

/** What has gone out of date in a cell. */
const Stale = { PAINT: 1, KNOWN: 2, SIGHT: 4, CAST: 8, ALL: 15 } as const;

const KNOWN_SPILL = spillOf(12, 24);
/** Floor that has only been felt may hold a pit, so it must not pass for floor that has been seen. */
const UNSEEN_FLOOR_SPILL = spillOf(0, 10);
const FLOOR_SIGHT_SPILL = spillOf(0, 19);
const WALL_SIGHT_SPILL = spillOf(6, 20, 4);

const REVEAL_MS = 160;
const SIGHT_MS = 180;
const FEEL_MS = 60;

const DARK_BRIGHTNESS = 0.4;

/** Light and fog move in a few broad bands, which look no smoother for being worked out more often than this. */
const RELIGHT_MS = 30;

/** A screenful of explored floor is painted over a few frames, so that none of them stalls. */
const MOST_PAINTED_A_FRAME = 20;

/** Chunks this far off the screen are freed. */
const KEPT_MARGIN = 2 * CHUNK_SIZE;

function sameLamp(a: Lamp, b: Lamp): boolean {
  return a.x === b.x && a.y === b.y && a.radius === b.radius;
}

function reaches({ x, y, radius }: Lamp, cell: Cell): boolean {
  return Math.hypot((cell.x + 0.5) * CELL - x, (cell.y + 0.5) * CELL - y) < radius + CELL;
}

/** What the hero knows of the floor, in the view's own terms. Each part is replaced when it changes. */
export interface Survey {
  map: KnownMap;
  /** What has been seen. */
  layout: Layout;
  /** What has been seen or felt. */
  felt: Layout;
  light: {
    sources: readonly LightSource[];
    /** The cells in sight that are lit by something other than the lantern, and those that are not lit at all. */
    lit: readonly number[];
    dark: readonly number[];
  };
}

/** The floor's tiles under light and fog. Only cells that have changed, or are lit by a lamp that has, are redrawn. */
export class Ground {
  private readonly style: GroundStyle;
  private readonly lighting: Lighting;
  private readonly mist: Mist;
  private readonly surroundings: Surroundings;
  private readonly known: Haze;
  private readonly sight: Haze;
  private readonly feeling: Haze;
  private readonly feltWalls: FeltWalls;
  private readonly field: LightField;
  private readonly stale: Uint8Array;
  private readonly chunks = new Map<number, Chunk>();

  private readonly size: Size;

  private layout: Layout;
  private felt: Layout;
  private light: Survey['light'] | undefined;
  private dark = new Set<number>();
  private painter: CellPainter;
  private visible: readonly number[] = [];
  private lamp: Lamp = { x: 0, y: 0, radius: 0 };
  private lampBefore = this.lamp;
  private paintsLeft = 0;
  private sinceRelitMs = 0;
  private isRelighting = true;

  constructor({ width, height }: Size, style: GroundStyle, light: Biome['light']) {
    const map = { width, height, terrain: [] };
    this.size = map;
    this.layout = map;
    this.felt = map;
    this.style = style;
    this.painter = new CellPainter(style, map);
    this.lighting = new Lighting(light, style.tileset);
    this.mist = new Mist(colourOf(light.memory));
    this.surroundings = new Surroundings(map, style, colourOf(light.memory));
    this.known = new Haze(map, REVEAL_MS);
    this.sight = new Haze(map, SIGHT_MS);
    this.stale = new Uint8Array(map.width * map.height);
    this.feeling = new Haze(map, FEEL_MS);
    this.feltWalls = new FeltWalls(style.tileset, colourOf(light.memory));
    this.field = new LightField(width * height);
  }

  /** From 0 for a floor cell out of sight to 1 for one in it. */
  lightOn({ x, y }: Cell): number {
    return this.sight.levelAt(x, y);
  }

  /** As `lightOn`, but less for a cell that is in sight and dark. */
  brightnessOn(cell: Cell): number {
    return this.lightOn(cell) * (this.dark.has(indexOf(this.size, cell)) ? DARK_BRIGHTNESS : 1);
  }

  /** What the ground is painted as: a barrel stands on floor, though nobody can walk there. */
  terrainAt({ x, y }: Cell): Terrain {
    return terrainAt(this.layout, x, y);
  }

  update({ map, layout, felt, light }: Survey, elapsedMs: number): void {
    if (layout !== this.layout) this.learn(map, layout);
    if (felt !== this.felt) this.feel(felt);

    if (light !== this.light) {
      const changed = this.field.update(layout, light.sources, light.lit, light.dark);
      for (const index of changed) this.spoil(index, 1, Stale.CAST);
      this.light = light;
      this.dark = new Set(light.dark);
    }

    if (map.visible !== this.visible) {
      for (const index of this.visible) this.sight.aim(index, false);
      for (const index of map.visible) this.sight.aim(index, layout.terrain[index] !== 'wall');
      this.visible = map.visible;
    }

    this.sinceRelitMs += elapsedMs;
    this.isRelighting = this.sinceRelitMs >= RELIGHT_MS;
    if (!this.isRelighting) return;

    for (const index of this.known.advance(this.sinceRelitMs)) this.spoil(index, 1, Stale.KNOWN);
    for (const index of this.sight.advance(this.sinceRelitMs)) this.spoil(index, 1, Stale.SIGHT);
    for (const index of this.feeling.advance(this.sinceRelitMs)) this.spoil(index, 1, Stale.KNOWN);
    this.sinceRelitMs = 0;
  }

  /** `ambientMs` drives the mist and the tileset's animated overlays. */
  draw(brush: Brush, bounds: Bounds, lamp: Lamp, ambientMs: number): void {
    const tick = ticksIn(ambientMs / 1000);
    const lampMoved = this.isRelighting && !sameLamp(this.lamp, lamp);
    if (lampMoved) [this.lampBefore, this.lamp] = [this.lamp, lamp];
    this.paintsLeft = MOST_PAINTED_A_FRAME;

    const mayAllHaveChanged = lampMoved || this.style.tileset.isAnimated;
    const lastRow = Math.min(this.size.height, bounds.bottom / CELL);
    const lastColumn = Math.min(this.size.width, bounds.right / CELL);
    for (let row = Math.max(0, Math.floor(bounds.top / CELL)); row < lastRow; row++) {
      for (let column = Math.max(0, Math.floor(bounds.left / CELL)); column < lastColumn; column++) {
        const mayHaveChanged = mayAllHaveChanged || this.stale[row * this.size.width + column] !== 0;
        if (mayHaveChanged) this.refresh({ x: column, y: row }, lampMoved, tick);
      }
    }

    this.mist.draw(brush, bounds, ambientMs);
    this.surroundings.draw(brush, bounds);
    for (const [key, chunk] of this.chunks) {
      const left = chunk.corner.x * CELL;
      const top = chunk.corner.y * CELL;
      const gap = Math.max(
        left - bounds.right,
        top - bounds.bottom,
        bounds.left - left - CHUNK_SIZE,
        bounds.top - top - CHUNK_SIZE,
      );

      if (gap < 0) brush.place(chunk.texture, left, top);
      else if (gap > KEPT_MARGIN) this.free(key, chunk);
    }
  }

  destroy(): void {
    this.mist.destroy();
    this.surroundings.destroy();
    for (const [key, chunk] of this.chunks) this.free(key, chunk);
  }

  private learn(map: KnownMap, layout: Layout): void {
    for (let index = 0; index < this.stale.length; index++) {
      const terrain = layout.terrain[index] ?? 'wall';
      this.known.aim(index, terrain !== 'wall' && map.fog[index] !== Fog.UNEXPLORED);
      if (terrain !== (this.layout.terrain[index] ?? 'wall')) this.spoil(index, INFLUENCE, Stale.PAINT);
    }
    this.layout = layout;
    this.painter = new CellPainter(this.style, layout);
  }

  private feel(felt: Layout): void {
    const isKnown = ({ x, y }: Cell) =>
      !inBounds(felt, x, y) || felt.terrain[y * felt.width + x] !== undefined;

    for (let index = 0; index < this.stale.length; index++) {
      if (felt.terrain[index] === this.felt.terrain[index]) continue;
      this.spoil(index, 1, Stale.KNOWN);

      // Outlines fade out before the unknown begins, where they would pass for a dead end.
      for (const cell of cellsAround(cellAt(felt, index), 1)) {
        const isAmidKnown = isKnown(cell) && DIRECTIONS.every((side) => isKnown(ahead(cell, side)));
        if (inBounds(felt, cell.x, cell.y)) this.feeling.aim(indexOf(felt, cell), isAmidKnown);
      }
    }
    this.felt = felt;
  }

  private spoil(index: number, reach: number, what: number): void {
    for (const cell of cellsAround(cellAt(this.size, index), reach)) {
      const spoilt = indexOf(this.size, cell);
      if (inBounds(this.size, cell.x, cell.y)) this.stale[spoilt] = (this.stale[spoilt] ?? 0) | what;
    }
  }

  private refresh(cell: Cell, lampMoved: boolean, tick: number): void {
    const index = indexOf(this.size, cell);
    const before = this.chunks.get(this.chunkKeyOf(cell))?.cells.get(index);
    const stale =
      (this.stale[index] ?? 0) | (before?.sight && this.hasAnimated(cell, before, tick) ? Stale.PAINT : 0);

    if (stale === 0) {
      const isRelit =
        lampMoved && before?.sight && (reaches(this.lamp, cell) || reaches(this.lampBefore, cell));
      if (isRelit) this.chunkOf(cell).shade(cell, before, this.lighting, this.lamp);
      return;
    }

    const needsPaint = !before || (stale & Stale.PAINT) !== 0;
    if (needsPaint && this.paintsLeft <= 0) return;
    this.stale[index] = 0;

    const needsMemory = needsPaint || (stale & (Stale.KNOWN | Stale.CAST)) !== 0;
    const isUnseenFloor = this.terrainAt(cell) !== 'wall' && this.known.levelAt(cell.x, cell.y) === 0;
    const knownSpill = isUnseenFloor ? UNSEEN_FLOOR_SPILL : KNOWN_SPILL;
    const known = needsMemory ? this.known.bandsOf(cell, knownSpill) : undefined;
    const felt = needsMemory ? this.feltOn(cell) : undefined;
    if (!before && !known) {
      if (felt || this.chunks.has(this.chunkKeyOf(cell))) this.chunkOf(cell).fill(cell, felt);
      return;
    }

    const painted = before && !needsPaint ? before : this.paint(cell, tick);
    if (needsPaint || stale & Stale.CAST) painted.cast = this.field.castOn(this.layout, cell);
    if (needsMemory) this.lighting.remember(painted, known, felt);

    const floorSpill = isUnseenFloor ? UNSEEN_FLOOR_SPILL : FLOOR_SIGHT_SPILL;
    const spill = this.terrainAt(cell) === 'wall' ? WALL_SIGHT_SPILL : floorSpill;
    painted.sight = this.sight.bandsOf(cell, spill, before?.sight);
    this.chunkOf(cell).shade(cell, painted, this.lighting, this.lamp);
  }

  /** The border is left to the surroundings, which show all of it. */
  private feltOn(cell: Cell): Uint32Array | undefined {
    const { x, y } = cell;
    const isInside = x > 0 && y > 0 && x < this.size.width - 1 && y < this.size.height - 1;
    const isFelt = isInside && this.felt.terrain[indexOf(this.size, cell)] !== undefined;

    return isFelt
      ? this.feltWalls.paint(this.felt, x, y, this.feeling.bandsOf(cell, KNOWN_SPILL))
      : undefined;
  }

  private hasAnimated(cell: Cell, { overlays }: PaintedCell, tick: number): boolean {
    if (!this.style.tileset.isAnimated) return false;

    const now = this.painter.overlaysAt(cell, tick);
    return now.length !== overlays.length || now.some((overlay, layer) => overlay !== overlays[layer]);
  }

  private paint(cell: Cell, tick: number): PaintedCell {
    const overlays = this.painter.overlaysAt(cell, tick);
    const painted = {
      overlays,
      unlit: this.painter.paint(cell, overlays),
      glow: this.painter.glowOn(cell),
      cast: undefined,
      remembered: new Uint32Array(CELL_AREA),
      sight: undefined,
      drawn: new Uint8Array(CELL_AREA),
    };

    this.paintsLeft--;
    this.chunkOf(cell).cells.set(indexOf(this.size, cell), painted);
    return painted;
  }

  private chunkKeyOf({ x, y }: Cell): number {
    return (y - (y % CHUNK_CELLS)) * this.size.width + x - (x % CHUNK_CELLS);
  }

  private chunkOf(cell: Cell): Chunk {
    const key = this.chunkKeyOf(cell);
    const chunk = this.chunks.get(key) ?? new Chunk(cellAt(this.size, key));
    this.chunks.set(key, chunk);
    return chunk;
  }

  private free(key: number, chunk: Chunk): void {
    for (let y = chunk.corner.y; y < chunk.corner.y + CHUNK_CELLS; y++) {
      const start = indexOf(this.size, { x: chunk.corner.x, y });
      this.stale.fill(Stale.ALL, start, start + Math.min(CHUNK_CELLS, this.size.width - chunk.corner.x));
    }
    chunk.texture.destroy();
    this.chunks.delete(key);
  }
}
