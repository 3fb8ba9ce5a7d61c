import { type Colour, mix } from '../kit/colour.ts';
import { shade } from '../kit/ramps.ts';
import type { Palette } from './palettes.ts';
import { jointsOf, type Painter } from './tile.ts';

/** Floors use half steps, because a whole step of the ramp is too loud under actors and marks. */
export function floorShade({ floor }: Palette, step: number): Colour {
  return mix(shade(floor, step), shade(floor, step + 1), step % 1);
}

export const GAP_STEP = 1.35;

/** Sand that the tide has combed into ripples, with the rock showing through here and there. */
export const sand: Painter = (tile, palette) => {
  const stoneAt = jointsOf((x, y) => tile.stone(x, y, 12, 8, 30));

  return (x, y) => {
    const stone = stoneAt(x, y);
    if (stone.isGap && tile.noise(x, y, 12, 37) > 0.7) return floorShade(palette, 1.6);
    if (tile.chance(x, y, 4) > 0.99) return floorShade(palette, GAP_STEP);

    const wave = (y + tile.noise(x, y, 8, 3) * 6) % 6;
    const isRippled = tile.noise(x, y, 6, 9) > 0.5;
    if (isRippled && wave < 1) return floorShade(palette, 3);
    return floorShade(palette, isRippled && wave < 2 ? 1.85 : 2);
  };
};

/** A trodden path of earth and grit. */
export const earth: Painter = (tile, palette) => {
  const isGrit = (x: number, y: number) => tile.chance(x & ~1, y, 4) > 0.982;

  return (x, y) => {
    if (isGrit(x, y)) return floorShade(palette, 3.5);
    if (isGrit(x, y - 1)) return floorShade(palette, GAP_STEP);

    const wear = tile.noise(x, y, 8, 3) * 0.65 + tile.noise(x, y, 2, 6) * 0.35;
    if (wear > 0.64) return floorShade(palette, 2.5);
    return floorShade(palette, wear < 0.3 ? 1.75 : 2);
  };
};

/** Slate, split into broad plates. */
export const slate: Painter = (tile, palette) => {
  const plateAt = jointsOf((x, y) => tile.stone(x, y, 12, 8, 40));

  return (x, y) => {
    const plate = plateAt(x, y);
    const isSplit = tile.noise(x, y, 8, 44) > 0.42;
    if (plate.isGap && isSplit) return floorShade(palette, 1.5);
    if (plate.isTopRim && isSplit) return floorShade(palette, 3);
    if (tile.chance(x, y, 4) > 0.992) return floorShade(palette, 4);
    return floorShade(palette, plate.id > 0.6 ? 2.4 : 2);
  };
};

/** Square flags, worn and chipped. */
export const flags: Painter = (tile, palette) => {
  const flagAt = jointsOf((x, y) => tile.brick(x, y, 12, 12, 11));

  return (x, y) => {
    const flag = flagAt(x, y);
    const isChipped = flag.isLeftRim && flag.isTopRim;
    if (flag.isGap || isChipped) return floorShade(palette, tile.noise(x, y, 6, 13) > 0.6 ? 1.6 : 1.2);

    const tone = 1.85 + Math.floor(flag.id * 4) * 0.3;
    const wear = tile.noise(x, y, 4, 12) * 0.7 + tile.chance(x, y, 14) * 0.3;
    if (flag.isTopRim && wear > 0.3) return floorShade(palette, tone + 0.8);
    return floorShade(palette, wear < 0.27 ? tone - 0.25 : tone);
  };
};

/** Polished slabs laid corner to corner, with flecks of starlight in them. */
export const lozenges: Painter = (tile, palette) => {
  const slabAt = (x: number, y: number) => {
    const rising = Math.round((x + y) / 24);
    const falling = Math.round((x - y) / 24);
    return tile.chance((rising + falling) * 12, (rising - falling) * 12, 50);
  };

  return (x, y) => {
    const id = slabAt(x, y);
    if (id !== slabAt(x, y + 1)) return floorShade(palette, GAP_STEP);
    if (id !== slabAt(x, y - 1)) return floorShade(palette, 3.2);
    if (tile.chance(x, y, 4) > 0.992) return floorShade(palette, 4);

    const isVeined = Math.abs(tile.noise(x, y, 8, 52) - 0.5) < 0.025;
    return floorShade(palette, 1.9 + Math.floor(id * 3) * 0.25 + (isVeined ? 0.45 : 0));
  };
};
