import type { Biome } from '../../content/schemas/biomes.ts';
import type { Cell } from '../../core/cell.ts';
import { cellAt, inBounds, indexOf } from '../../core/grid.ts';
import { ticksIn } from '../../core/ticks.ts';
import type { KnownMap, Terrain } from '../../game/perception.ts';
import { Fog } from '../../world/fog.ts';
import type { Brush } from '../brush.ts';
import { colourOf } from '../colours.ts';
import { type Bounds, CELL, CELL_AREA } from '../space.ts';
import { CellPainter, cellsAround, type GroundStyle, INFLUENCE } from './cell-painter.ts';
import { CHUNK_CELLS, CHUNK_SIZE, Chunk, type PaintedCell } from './chunk.ts';
import { Haze, spillOf } from './haze.ts';
import { terrainAt } from './layout.ts';
import { type Lamp, Lighting } from './lighting.ts';
import { Mist } from './mist.ts';

/** What has gone out of date in a cell. */
const Stale = { PAINT: 1, KNOWN: 2, SIGHT: 4, ALL: 7 } as const;

const KNOWN_SPILL = spillOf(12, 24);
const FLOOR_SIGHT_SPILL = spillOf(0, 19);
const WALL_SIGHT_SPILL = spillOf(6, 20, 4);

const REVEAL_MS = 160;
const SIGHT_MS = 180;

/** Light and fog move in a few broad bands, which look no smoother for being worked out more often than this. */
const RELIGHT_MS = 30;

/** A screenful of explored floor is painted over a few frames, so that none of them stalls. */
const MOST_PAINTED_A_FRAME = 20;

/** Chunks this far off the screen are freed. */
const KEPT_MARGIN = 2 * CHUNK_SIZE;

function sameLamp(a: Lamp, b: Lamp): boolean {
  return a.x === b.x && a.y === b.y && a.radius === b.radius && a.strength === b.strength;
}

/** The floor's tiles under light and fog. Only cells that have changed, or are lit by a lamp that has, are redrawn. */
export class Ground {
  private readonly style: GroundStyle;
  private readonly lighting: Lighting;
  private readonly mist: Mist;
  private readonly known: Haze;
  private readonly sight: Haze;
  private readonly stale: Uint8Array;
  private readonly terrain: (Terrain | undefined)[];
  private readonly chunks = new Map<number, Chunk>();

  private map: KnownMap;
  private painter: CellPainter;
  private revision = Number.NaN;
  private visible: readonly number[] = [];
  private lamp: Lamp = { x: 0, y: 0, radius: 1, strength: 0 };
  private paintsLeft = 0;
  private sinceRelitMs = 0;
  private isRelighting = true;

  constructor(map: KnownMap, style: GroundStyle, light: Biome['light']) {
    this.map = map;
    this.style = style;
    this.painter = new CellPainter(style, map);
    this.lighting = new Lighting(light, style.tileset);
    this.mist = new Mist(colourOf(light.memory));
    this.known = new Haze(map, REVEAL_MS);
    this.sight = new Haze(map, SIGHT_MS);
    this.stale = new Uint8Array(map.width * map.height);
    this.terrain = new Array(map.width * map.height);
  }

  /** From 0 for a floor cell out of sight to 1 for one in it. */
  lightOn({ x, y }: Cell): number {
    return this.sight.levelAt(x, y);
  }

  update(map: KnownMap, elapsedMs: number): void {
    if (map.revision !== this.revision || map.terrain !== this.map.terrain) this.survey(map);

    if (map.visible !== this.visible) {
      for (const index of this.visible) this.sight.aim(index, false);
      for (const index of map.visible) this.sight.aim(index, map.terrain[index] !== 'wall');
      this.visible = map.visible;
    }

    this.sinceRelitMs += elapsedMs;
    this.isRelighting = this.sinceRelitMs >= RELIGHT_MS;
    if (!this.isRelighting) return;

    for (const index of this.known.advance(this.sinceRelitMs)) this.spoil(index, 1, Stale.KNOWN);
    for (const index of this.sight.advance(this.sinceRelitMs)) this.spoil(index, 1, Stale.SIGHT);
    this.sinceRelitMs = 0;
  }

  /** `ambientMs` drives the mist and the tileset's animated overlays. */
  draw(brush: Brush, bounds: Bounds, lamp: Lamp, ambientMs: number): void {
    const tick = ticksIn(ambientMs / 1000);
    const lampMoved = this.isRelighting && !sameLamp(this.lamp, lamp);
    if (lampMoved) this.lamp = lamp;
    this.paintsLeft = MOST_PAINTED_A_FRAME;

    const mayAllHaveChanged = lampMoved || this.style.tileset.isAnimated;
    const lastRow = Math.min(this.map.height, bounds.bottom / CELL);
    const lastColumn = Math.min(this.map.width, bounds.right / CELL);
    for (let row = Math.max(0, Math.floor(bounds.top / CELL)); row < lastRow; row++) {
      for (let column = Math.max(0, Math.floor(bounds.left / CELL)); column < lastColumn; column++) {
        const mayHaveChanged = mayAllHaveChanged || this.stale[row * this.map.width + column] !== 0;
        if (mayHaveChanged) this.refresh({ x: column, y: row }, lampMoved, tick);
      }
    }

    this.mist.draw(brush, bounds, ambientMs);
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
    for (const [key, chunk] of this.chunks) this.free(key, chunk);
  }

  private survey(map: KnownMap): void {
    this.map = map;
    this.revision = map.revision;
    this.painter = new CellPainter(this.style, map);

    for (let index = 0; index < this.terrain.length; index++) {
      const terrain = map.terrain[index] ?? 'wall';
      this.known.aim(index, terrain !== 'wall' && map.fog[index] !== Fog.UNEXPLORED);
      if (terrain === (this.terrain[index] ?? 'wall')) continue;

      this.terrain[index] = terrain;
      this.spoil(index, INFLUENCE, Stale.PAINT);
    }
  }

  private spoil(index: number, reach: number, what: number): void {
    for (const cell of cellsAround(cellAt(this.map, index), reach)) {
      const spoilt = indexOf(this.map, cell);
      if (inBounds(this.map, cell.x, cell.y)) this.stale[spoilt] = (this.stale[spoilt] ?? 0) | what;
    }
  }

  private refresh(cell: Cell, lampMoved: boolean, tick: number): void {
    const index = indexOf(this.map, cell);
    const before = this.chunks.get(this.chunkKeyOf(cell))?.cells.get(index);
    const stale =
      (this.stale[index] ?? 0) | (before?.sight && this.hasAnimated(cell, before, tick) ? Stale.PAINT : 0);

    if (stale === 0) {
      if (lampMoved && before?.sight) this.chunkOf(cell).shade(cell, before, this.lighting, this.lamp);
      return;
    }

    const needsPaint = !before || (stale & Stale.PAINT) !== 0;
    if (needsPaint && this.paintsLeft <= 0) return;
    this.stale[index] = 0;

    const needsMemory = needsPaint || (stale & Stale.KNOWN) !== 0;
    const known = needsMemory ? this.known.bandsOf(cell, KNOWN_SPILL) : undefined;
    if (!before && !known) return;

    const painted = before && !needsPaint ? before : this.paint(cell, tick);
    if (needsMemory) this.lighting.remember(painted, known);

    const spill = terrainAt(this.map, cell.x, cell.y) === 'wall' ? WALL_SIGHT_SPILL : FLOOR_SIGHT_SPILL;
    painted.sight = this.sight.bandsOf(cell, spill, before?.sight);
    this.chunkOf(cell).shade(cell, painted, this.lighting, this.lamp);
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
      remembered: new Uint32Array(CELL_AREA),
      sight: undefined,
      drawn: new Uint8Array(CELL_AREA),
    };

    this.paintsLeft--;
    this.chunkOf(cell).cells.set(indexOf(this.map, cell), painted);
    return painted;
  }

  private chunkKeyOf({ x, y }: Cell): number {
    return (y - (y % CHUNK_CELLS)) * this.map.width + x - (x % CHUNK_CELLS);
  }

  private chunkOf(cell: Cell): Chunk {
    const key = this.chunkKeyOf(cell);
    const chunk = this.chunks.get(key) ?? new Chunk(cellAt(this.map, key));
    this.chunks.set(key, chunk);
    return chunk;
  }

  private free(key: number, chunk: Chunk): void {
    for (const index of chunk.cells.keys()) this.stale[index] = Stale.ALL;
    chunk.texture.destroy();
    this.chunks.delete(key);
  }
}
