import type { Colour } from '../kit/colour.ts';
import { shade } from '../kit/ramps.ts';
import type { Palette } from './palettes.ts';
import { type Edge, WallShape } from './silhouette.ts';
import { type Painter, TILE, type Tile } from './tile.ts';

interface Bough {
  x: number;
  y: number;
  radius: number;
  /** Boughs at the edge of the wood catch the light. */
  isOuter: boolean;
}

const SPACING_X = 8;
const SPACING_Y = 6;
/** The lowest boughs over a south face, which leave the trunks showing beneath them. */
const EAVES = 11;
const MARGIN = 5;

const EDGE: Edge = { rounding: 7, inset: [0.5, 2.5], bumps: 6 };

function boughAt(tile: Tile, homeX: number, homeY: number): Bough | undefined {
  const sideX = homeX < TILE / 2 ? -1 : 1;
  const nearSide = Math.min(homeX, TILE - homeX) < MARGIN;
  const sideIsOpen = nearSide && !tile.joins(sideX, 0);
  const isOpen = (sideY: number) =>
    !tile.joins(0, sideY) || (Math.min(homeX, TILE - homeX) <= 0 && !sideIsOpen && !tile.joins(sideX, sideY));

  if ((homeY < MARGIN && isOpen(-1)) || (homeY > EAVES + 1 && isOpen(1))) return undefined;

  const draw = (salt: number) => tile.chance(homeX, homeY, salt, 3);
  const x = homeX + (draw(61) - 0.5) * 2.5;
  const y = homeY + (draw(62) - 0.5) * 2.5;
  return {
    x: sideIsOpen ? TILE / 2 + sideX * (TILE / 2 - MARGIN - draw(61) * 1.5) : x,
    y: homeY > SPACING_Y && isOpen(1) ? y - 1.5 : y,
    radius: 4.3 + draw(63) * 1.1,
    isOuter: sideIsOpen || (homeY <= SPACING_Y && isOpen(-1)) || (homeY > SPACING_Y && isOpen(1)),
  };
}

/** From front to back. */
function boughsOf(tile: Tile): Bough[] {
  const boughs: Bough[] = [];

  for (let y = TILE; y >= 0; y -= SPACING_Y) {
    const shift = (y / SPACING_Y) % 2 === 0 ? 0 : SPACING_X / 2;
    for (let x = -shift; x <= TILE + shift; x += SPACING_X) {
      const bough = boughAt(tile, x, y);
      if (bough) boughs.push(bough);
    }
  }
  return boughs;
}

/** A step of the ramp, for a pixel that a bough covers. */
function canopyStep(tile: Tile, boughs: Bough[], x: number, y: number): number | undefined {
  // Shading whole leaves, not pixels, is what gives a bough its ragged edge.
  const leaf = tile.stone(x, y, 3, 2, 66);
  const leafX = x + 0.5 - leaf.dx * 0.7;
  const leafY = y + 0.5 - leaf.dy * 0.7;

  for (const bough of boughs) {
    const right = (leafX - bough.x) / bough.radius;
    const down = (leafY - bough.y) / bough.radius;
    if (right * right + down * down > 1) continue;

    const light = -right * 0.35 - down * 0.95 + (leaf.id - 0.5) * 0.55;
    const bands = bough.isOuter ? [-9, -0.6, -0.1, 0.4, 0.88] : [-0.5, 0.15, 0.75];
    return bands.filter((band) => light > band).length;
  }
  return undefined;
}

function trunkStep(tile: Tile, x: number, height: number): number | undefined {
  for (const home of [6, 18]) {
    const draw = (salt: number) => tile.chance(home, 18, salt);
    const roots = Math.max(0, 4 - height) * 0.7;
    const across = (x + 0.5 - home - (draw(70) - 0.5) * 4) / (1.6 + draw(71) * 1.4 + roots);
    if (Math.abs(across) > 1) continue;

    const isFurrow = tile.chance(x, 8 + (height >> 1), 72) > 0.75;
    return (across < -0.2 ? 3 : across < 0.55 ? 2 : 1) - (isFurrow || height > 7 ? 1 : 0);
  }
  return undefined;
}

function underwood(shape: WallShape, { wall, growth }: Palette, x: number, y: number): Colour {
  const height = shape.heightAt(x, y);
  if (shape.isTop(x, y) || height === 1) return shade(wall, 0);

  const trunk = trunkStep(shape.tile, x, height);
  if (trunk !== undefined) return shade(growth, trunk);

  const blade = 2.5 + shape.tile.chance(x, 12, 73) * 3.5;
  return shade(wall, height > blade ? 0 : height > blade - 1.5 ? 3 : 2);
}

export const thicket: Painter = (tile, palette) => {
  const shape = new WallShape(tile, EDGE);
  const boughs = boughsOf(tile);

  return (x, y) => {
    const step = canopyStep(tile, boughs, x, y);
    if (step !== undefined) return shade(palette.wall, step);

    const isBeyondBoughs = y < MARGIN && !tile.joins(0, -1);
    return shape.isSolid(x, y) && !isBeyondBoughs ? underwood(shape, palette, x, y) : undefined;
  };
};
