import { joins } from '../../formats/dtef.ts';
import { COLOURS } from '../colours.ts';
import { scatter } from '../noise.ts';
import { CELL } from '../space.ts';
import { type Bitmap, CLEAR, mixed, packed, paintBitmap, pixelOf, withAlpha } from './bitmap.ts';
import { inked } from './glyphs.ts';

/** Fire and clouds loop in this many frames. */
export const FRAMES = 8;

const FIRE_HEIGHT = 32;
const FIRE_COLOURS = [0x8c1620, 0xe8421c, 0xff9d3c, 0xffe066, 0xfff8d0].map((colour) => pixelOf(colour));

/** From back to front: the middle of each tongue's root, its height, and half its width. */
const TONGUES = [
  [7, 18, 15, 5],
  [18, 19, 18, 5],
  [12, 25, 22, 6.5],
  [5, 29, 13, 4.5],
  [19, 30, 14, 5],
] as const;

/** Tongues that fill a cell and rise above it. */
export function fireBitmap(frame: number): Bitmap {
  const heatOf = (x: number, y: number, tongue: number) => {
    const [middle, root, height, half] = TONGUES[tongue] ?? TONGUES[0];
    const phase = (frame / FRAMES + tongue * 0.37) * 2 * Math.PI;
    const up = (root - y) / (height * (0.86 + 0.16 * Math.sin(phase)));
    if (up < -0.12 || up >= 1) return 0;

    const width = half * (up < 0.2 ? Math.sqrt(1 - ((0.2 - up) / 0.33) ** 2) : (1 - up) / 0.8);
    const sway = Math.sin(up * 5 - phase) * up * 2.6;
    const inward = width - Math.abs(x + 0.5 - middle - sway);
    return inward <= 0 ? 0 : Math.min(inward * 0.95, 5.2 - up * 4.5, (up + 0.16) * 15);
  };

  return paintBitmap(CELL, FIRE_HEIGHT, (x, y) => {
    const heat = TONGUES.map((_, tongue) => heatOf(x, y, tongue)).findLast((each) => each > 0);
    return heat === undefined ? CLEAR : (FIRE_COLOURS[Math.min(4, Math.floor(heat))] ?? CLEAR);
  });
}

const CLOUD_SIDE = 36;
const PUFFS = [
  [12, 12, 8],
  [24, 11, 7],
  [18, 18, 9],
  [9, 23, 7],
  [27, 22, 7],
  [18, 26, 7],
] as const;

/** A heap of puffs in greys, to be tinted. It is wider than a cell, so that neighbours make one cloud. */
export function cloudBitmap(frame: number): Bitmap {
  const puffs = PUFFS.map(([x, y, radius], puff) => {
    const phase = (frame / FRAMES + puff * 0.41) * 2 * Math.PI;
    return {
      x: x + Math.cos(phase) * 1.3,
      y: y + Math.sin(phase),
      radius: radius + Math.sin(phase + 1) * 0.7,
    };
  });

  return paintBitmap(CLOUD_SIDE, CLOUD_SIDE, (x, y) => {
    const puff = puffs.findLast((each) => Math.hypot(x - each.x, y - each.y) < each.radius);
    if (!puff) return CLEAR;

    const fromLight = Math.hypot(x - puff.x + 2, y - puff.y + 3) / puff.radius;
    const grey = fromLight < 0.62 ? 255 : fromLight < 1.05 ? 212 : 158;
    return packed(grey, grey, grey);
  });
}

/** How many pixels inside a patch of joined cells a pixel lies. Outer corners are rounded, and edges uneven. */
function depthIn(mask: number, x: number, y: number, rounding: number): number {
  const [dx, across] = x < CELL / 2 ? [-1, x + 0.5] : [1, CELL - x - 0.5];
  const [dy, down] = y < CELL / 2 ? [-1, y + 0.5] : [1, CELL - y - 0.5];
  const [isWide, isTall] = [joins(mask, dx, 0), joins(mask, 0, dy)];
  const wobble = scatter(Math.floor(x / 3), Math.floor(y / 3)) * 1.2;

  if (isWide && isTall) return joins(mask, dx, dy) ? CELL : Math.hypot(across, down) - wobble;
  if (isWide || isTall) return (isWide ? down : across) - wobble;
  return rounding - Math.hypot(Math.max(0, rounding - across), Math.max(0, rounding - down)) - wobble;
}

export function puddleBitmap(mask: number, colour: number): Bitmap {
  const water = pixelOf(colour);

  return paintBitmap(CELL, CELL, (x, y) => {
    const depth = depthIn(mask, x, y, 11) - 1;
    if (depth < 0) return CLEAR;
    if (depth < 1) return pixelOf(y < CELL / 2 ? 0x16304f : COLOURS.frost, 0.85);

    const isRipple = y % 5 === 2 && scatter(x >> 2, y) > 0.68 && depth > 2;
    return withAlpha(mixed(water, pixelOf(isRipple ? COLOURS.frost : 0x143a6c), isRipple ? 0.7 : 0.4), 215);
  });
}

const PIT_SIDE = [0x7a6660, 0x57464c, 0x3a2e3c, 0x231b2c, 0x120c1c].map((colour) => pixelOf(colour));
const PIT_BOTTOM = pixelOf(0x030208);

/** A pale broken lip, a far side that falls away in layers, and then nothing. */
export function pitBitmap(mask: number): Bitmap {
  const LIP = 1.6;
  const isOpen = (x: number, y: number) => (y < 0 ? joins(mask, 0, -1) : depthIn(mask, x, y, 5) >= LIP);

  return paintBitmap(CELL, CELL, (x, y) => {
    const depth = depthIn(mask, x, y, 5);
    if (depth < 0) return CLEAR;
    if (depth < LIP) return pixelOf(0xf0dcb4, scatter(x >> 1, y >> 1, 5) > 0.25 ? 0.85 : 0.4);

    let fall = 0;
    while (fall < 12 && isOpen(x, y - fall - 1)) fall++;
    const isCrack = scatter(x, fall >> 2, 3) > 0.78;
    return PIT_SIDE[Math.floor(fall / 2.4) + Number(isCrack)] ?? PIT_BOTTOM;
  });
}

const PROWLER = `
  ...#........#...
  ...##......##...
  ...##########...
  ..############..
  ..############..
  ..############..
  ..############..
  ...##########...
  ..############..
  .##############.
  ################
  ##.##########.##
  #..##########..#
  ...##########...
  ...###....###...
  ..####....####..`
  .trim()
  .split(/\s+/);

/** The shape of something that is heard, which gives nothing away about what it is. */
export function prowlerBitmap(): Bitmap {
  const isInside = (x: number, y: number) => PROWLER[y]?.[x] === '#';
  const shape = paintBitmap(PROWLER.length, PROWLER.length, (x, y) => {
    if (!isInside(x, y)) return CLEAR;
    const isRim = !(isInside(x - 1, y) && isInside(x + 1, y) && isInside(x, y - 1) && isInside(x, y + 1));
    return pixelOf(isRim ? 0xc8485a : 0x2a0f26);
  });
  return inked(shape, 'cut');
}
