import { hexes } from '../kit/colour.ts';
import type { Ramp } from '../kit/ramps.ts';

export interface Palette {
  wall: Ramp;
  floor: Ramp;
  /** Whatever grows on the walls, or runs through them. */
  growth: Ramp;
  /** The tileset's secondary terrain. */
  secondary: Ramp;
}

export const SEA: Palette = {
  wall: hexes('0d1222 16233a 213a52 31586c 4d8288 86b8ac'),
  floor: hexes('3a3846 5f5659 857868 9c8d74 b5a582'),
  growth: hexes('12403f 1d6652 3a9463 86cf7e'),
  secondary: hexes('143a58 1c5f80 2c7488 2c86a0 6cc4cc d6fff0'),
};

export const FOREST: Palette = {
  wall: hexes('0a1616 11291f 1b4229 2e6332 528c3c 98c256'),
  floor: hexes('33262b 594036 805f42 97744d b08d5c'),
  growth: hexes('1c1418 33221f 523526 765033'),
  secondary: hexes('1f3d27 35602d 5a8434 84a83f b4c957 e2e58a'),
};

export const ELECTRIC: Palette = {
  wall: hexes('0e0e26 191a42 272b63 3b478c 5b74b8 9bbbe6'),
  floor: hexes('2c2c40 4a4b60 6d7083 818598 9a9fae'),
  growth: hexes('3d2f2c 6b4a1c b3861f f0cb38'),
  secondary: hexes('15162b 2a2e4a 3f4668 66709a b3861f f0cb38'),
};

export const CRYPT: Palette = {
  wall: hexes('120f1a 211c2c 352e42 504659 756877 a89aa0'),
  floor: hexes('302a30 544a49 7a6e63 8e8171 a69883'),
  growth: hexes('22301f 394a2a 5a6e38 8c9c52'),
  secondary: hexes('10181f 1a2b31 22383b 2f4c4a 587a6c a3bfa6'),
};

export const VOID: Palette = {
  wall: hexes('07040f 130a26 231040 3d1a63 692c94 b85cd1'),
  floor: hexes('221c3a 3d3560 5c5385 6e6599 8980b0'),
  growth: hexes('0f3f5c 1a7f9c 3fd0d4 c4fff5'),
  secondary: hexes('080a26 0e1c4a 123468 1a5f8c 3fd0d4 e4fffb'),
};
