import type { Cell } from '../../core/cell.ts';
import type { Size } from '../../core/grid.ts';
import { type Block, maskOf } from '../../formats/dtef.ts';
import type { Brush } from '../brush.ts';
import { scatter, smoothNoise } from '../noise.ts';
import { alphaOf, blueOf, CLEAR, greenOf, mixed, packed, pixelOf, redOf } from '../pictures/bitmap.ts';
import { Texture } from '../pictures/textures.ts';
import { type Bounds, CELL, CELL_AREA } from '../space.ts';
import { cellsAround, type GroundStyle, paintDecal } from './cell-painter.ts';
import { isWallMaterial, Material } from './pixels.ts';
import { decalsAt, type Placement } from './scenery.ts';
import { VARIANTS } from './tileset.ts';

/** The side of one texture, in cells. */
const PATCH = 4;
const PATCH_SIZE = PATCH * CELL;
const MOST_PAINTED_A_FRAME = 4;
/** Of those that are off the screen. */
const MOST_KEPT = 64;

/** How bright the top of each terrace is, from the border upward. Lit floor is three times as bright. */
const TERRACE_BRIGHTNESS = [35, 43, 52];
/** How much higher than the last the noise must be for each terrace. */
const TERRACE_STEP = 0.3;
const MOUND_CELLS = 1.7;

/** How far the rock's own colours go toward the biome's cold one. */
const HAZE = 0.3;
const SHADOW_ROWS = 5;

/** What lies beyond the border: terraces of the biome's own wall, with its props. Nobody could take it for floor. */
export class Surroundings {
  private readonly size: Size;
  private readonly style: GroundStyle;
  private readonly haze: number;
  private readonly gains: number[];
  private readonly patches = new Map<string, Texture>();
  private readonly placements = new Map<string, Placement[]>();

  constructor({ width, height }: Size, style: GroundStyle, haze: number) {
    this.size = { width, height };
    this.style = style;
    this.haze = pixelOf(haze);
    this.gains = TERRACE_BRIGHTNESS.map((wanted) =>
      Math.min(2.2, wanted / style.tileset.brightnessOf('wall')),
    );
  }

  /** 0 inside the border, and 1 on it. */
  heightAt(x: number, y: number): number {
    const beyond = Math.max(-x, -y, x + 1 - this.size.width, y + 1 - this.size.height);
    if (beyond <= 0) return beyond === 0 ? 1 : 0;

    const mound = smoothNoise(x / MOUND_CELLS, y / MOUND_CELLS, (column, row) =>
      scatter(column, row, this.style.seed),
    );
    return Math.min(TERRACE_BRIGHTNESS.length, 1 + beyond, 1 + Math.floor(mound / TERRACE_STEP));
  }

  draw(brush: Brush, { left, top, right, bottom }: Bounds): void {
    const shown = new Set<Texture>();
    let paintsLeft = MOST_PAINTED_A_FRAME;

    for (let y = Math.floor(top / PATCH_SIZE) * PATCH; y * CELL < bottom; y += PATCH) {
      for (let x = Math.floor(left / PATCH_SIZE) * PATCH; x * CELL < right; x += PATCH) {
        if (x > 0 && y > 0 && x + PATCH < this.size.width && y + PATCH < this.size.height) continue;

        const key = `${x} ${y}`;
        if (!this.patches.has(key) && paintsLeft-- > 0) this.patches.set(key, this.paintPatch({ x, y }));

        const patch = this.patches.get(key);
        if (!patch) continue;

        brush.place(patch, x * CELL, y * CELL);
        shown.add(patch);
      }
    }
    if (this.patches.size > shown.size + MOST_KEPT) this.keepOnly(shown);
  }

  destroy(): void {
    this.keepOnly(new Set());
  }

  private keepOnly(kept: ReadonlySet<Texture>): void {
    for (const [key, patch] of this.patches) {
      if (kept.has(patch)) continue;

      patch.destroy();
      this.patches.delete(key);
    }
    this.placements.clear();
  }

  private paintPatch(corner: Cell): Texture {
    const pixels = new Uint32Array(PATCH_SIZE * PATCH_SIZE);

    for (let index = 0; index < PATCH * PATCH; index++) {
      const [column, row] = [index % PATCH, Math.floor(index / PATCH)];
      const cell = this.paintCell({ x: corner.x + column, y: corner.y + row });

      for (let y = 0; y < CELL; y++) {
        pixels.set(cell.subarray(y * CELL, (y + 1) * CELL), (row * CELL + y) * PATCH_SIZE + column * CELL);
      }
    }
    return new Texture({ width: PATCH_SIZE, height: PATCH_SIZE, pixels });
  }

  private paintCell(cell: Cell): Uint32Array {
    const { x, y } = cell;
    const { tileset, seed } = this.style;
    const height = this.heightAt(x, y);
    const pixels = new Uint32Array(CELL_AREA);
    if (height === 0) return pixels;

    const terraces = new Uint8Array(CELL_AREA);
    for (let terrace = 1; terrace <= height; terrace++) {
      const mask = maskOf((dx, dy) => this.heightAt(x + dx, y + dy) >= terrace);
      const variant = Math.floor(scatter(x, y, seed + terrace - 1) * VARIANTS);
      const tile = tileset.tile({ block: 'wall', mask, variant }).pixels;

      for (let index = 0; index < CELL_AREA; index++) {
        if (!isWallMaterial(alphaOf(tile[index] ?? 0))) continue;
        pixels[index] = tile[index] ?? 0;
        terraces[index] = terrace;
      }
    }
    for (const near of cellsAround(cell, 1)) {
      for (const placement of this.placementsAt(near)) paintDecal(pixels, cell, placement);
    }

    const shaded = this.heightAt(x, y - 1) > height ? SHADOW_ROWS * CELL : 0;
    return pixels.map((pixel, index) => {
      const gain = this.gains[(terraces[index] ?? 0) - 1];
      return gain === undefined ? CLEAR : this.moonlit(pixel, index < shaded ? gain * 0.55 : gain);
    });
  }

  private moonlit(pixel: number, gain: number): number {
    const material = alphaOf(pixel);
    const light = material === Material.SHINING ? 0.85 : material === Material.PROP ? 0.6 : gain;
    const colour = packed(redOf(pixel) * light * 0.85, greenOf(pixel) * light, blueOf(pixel) * light * 1.1);
    return mixed(colour, this.haze, HAZE * Math.min(1, gain));
  }

  /** What grows on a cell's terrace, and what stands on it at the foot of the next. */
  private placementsAt({ x, y }: Cell): Placement[] {
    const { decals, seed } = this.style;
    const height = this.heightAt(x, y);
    const on = (terrace: number) => {
      const blockAt = (column: number, row: number): Block =>
        this.heightAt(column, row) >= terrace ? 'wall' : 'floor';
      return decalsAt(decals, seed, blockAt, x, y).filter(({ decal }) => decal.place !== 'floor');
    };

    const placements = this.placements.get(`${x} ${y}`) ?? (height ? [...on(height), ...on(height + 1)] : []);
    this.placements.set(`${x} ${y}`, placements);
    return placements;
  }
}
