import { cellAt } from '../../core/grid.ts';
import { COLOURS } from '../colours.ts';
import { scatter } from '../noise.ts';
import type { Point } from '../space.ts';
import {
  alphaOf,
  type Bitmap,
  brightnessOf,
  CLEAR,
  mixed,
  packed,
  paintBitmap,
  pixelAt,
  pixelOf,
  withAlpha,
} from './bitmap.ts';
import { type Texture, TextureCache } from './textures.ts';

const FOOT_ROWS = 4;
const DISSOLVE_STAGES = 8;

/** A pose says, for each pixel, which pixel of the one picture goes there. */
const POSES = {
  still: (_size, x, y) => [x, y],
  breathing: ({ height }, x, y) => [x, y < height * 0.7 ? y - 1 : y],
  leftFoot: ({ width, height }, x, y) => [x, y >= height - FOOT_ROWS && x < width / 2 ? y + 1 : y],
  rightFoot: ({ width, height }, x, y) => [x, y >= height - FOOT_ROWS && x >= width / 2 ? y + 1 : y],
  rearing: ({ height }, x, y) => [x + Math.round((1 - y / height) * 2), y],
  coiled: ({ height }, x, y) => [x + Math.round((1 - y / height) * 3), Math.round(y - (height - y) * 0.18)],
  stumbling: ({ height }, x, y) => [
    x - Math.round((1 - y / height) ** 2 * 5),
    Math.round(y - (height - y) * 0.22),
  ],
  tottering: ({ height }, x, y) => [
    x + Math.round((1 - y / height) ** 2 * 3),
    Math.round(y - (height - y) * 0.1),
  ],
  crouching: ({ height }, x, y) => [x, Math.round(y - (height - y) * 0.14)],
  lunging: ({ height }, x, y) => [x - Math.round((1 - y / height) * 3), y],
} satisfies Record<string, (size: Bitmap, x: number, y: number) => [number, number]>;

export type Pose = keyof typeof POSES;

/** Room on each side for a pose that leans. */
const MARGIN = 4;

/** How many of the lowest rows each cover hides, column by column, so that the ground shows in front. */
const COVERS = {
  none: [0],
  grass: [6, 10, 7, 5, 9, 6, 11, 7, 5, 8],
  water: [4, 4, 4, 3, 3, 3],
} as const;

export type Cover = keyof typeof COVERS;

const whitened = (pixel: number) => withAlpha(pixelOf(COLOURS.white), alphaOf(pixel));

/** A sprite, and every way in which the view bends it. */
export class Picture {
  readonly bitmap: Bitmap;
  /** How far its highest pixel is above its bottom edge. */
  readonly stature: number;
  /** It leaves room beneath itself, as a flier does. */
  readonly hovers: boolean;
  /** Its brightest flame-coloured spot, from the middle of its bottom edge. */
  readonly flame: Point | undefined;

  private readonly textures = new TextureCache();

  constructor(bitmap: Bitmap) {
    const { width, height, pixels } = bitmap;
    const rowOf = (index: number) => Math.floor(index / width);
    const isPainted = (pixel: number) => alphaOf(pixel) > 0;
    const flames = [...pixels.keys()].filter((index) => pixels[index] === pixelOf(COLOURS.spark));
    const flame = flames[flames.length >> 1];

    this.bitmap = bitmap;
    this.stature = height - rowOf(pixels.findIndex(isPainted));
    this.hovers = rowOf(pixels.findLastIndex(isPainted)) < height - 2;

    if (flame !== undefined) {
      const { x, y } = cellAt(bitmap, flame);
      this.flame = { x: x - width / 2, y: y - height };
    }
  }

  get plain(): Texture {
    return this.textures.get('plain', () => this.bitmap);
  }

  /** Cold and dim, as it is remembered out of sight, but still easy to find. */
  get remembered(): Texture {
    return this.recoloured('remembered', (pixel) => {
      const brightness = brightnessOf(pixel);
      return mixed(pixel, packed(brightness * 0.36, brightness * 0.48 + 6, brightness * 0.7 + 22), 0.72);
    });
  }

  /** Its outline filled with white, to be tinted. */
  get silhouette(): Texture {
    return this.recoloured('silhouette', whitened);
  }

  posed(pose: Pose, cover: Cover): Texture {
    const { width, height } = this.bitmap;
    const hidden = COVERS[cover];

    return this.textures.get(`${pose} ${cover}`, () =>
      paintBitmap(width + 2 * MARGIN, height, (x, y) => {
        const isHidden = y >= height - (hidden[x % hidden.length] ?? 0);
        return isHidden ? CLEAR : pixelAt(this.bitmap, ...POSES[pose](this.bitmap, x - MARGIN, y));
      }),
    );
  }

  /** The silhouette of a pose. */
  silhouetteOf(pose: Pose, cover: Cover): Texture {
    return this.textures.get(`white ${pose} ${cover}`, () => {
      const { bitmap } = this.posed(pose, cover);
      return { ...bitmap, pixels: bitmap.pixels.map(whitened) };
    });
  }

  /** That silhouette, grown by `reach` pixels on each side. */
  rimOf(pose: Pose, cover: Cover, reach: number): Texture {
    return this.textures.get(`rim ${pose} ${cover} ${reach}`, () => {
      const { bitmap } = this.silhouetteOf(pose, cover);
      const at = (x: number, y: number) => pixelAt(bitmap, x - reach, y - reach);

      return paintBitmap(bitmap.width + 2 * reach, bitmap.height + 2 * reach, (x, y) =>
        Math.max(at(x - reach, y), at(x + reach, y), at(x, y - reach), at(x, y + reach)),
      );
    });
  }

  /** Burning away from the top down, as `share` goes from 0 to 1. */
  dissolving(share: number): Texture {
    const stage = Math.floor(share * DISSOLVE_STAGES);

    return this.recoloured(`dissolving ${stage}`, (pixel, x, y) => {
      const left = scatter(x >> 1, y >> 1) * 0.6 + (y / this.bitmap.height) * 0.4 - stage / DISSOLVE_STAGES;
      if (left < 0) return CLEAR;
      return left < 0.14 ? mixed(pixel, pixelOf(COLOURS.cream), 1) : pixel;
    });
  }

  destroy(): void {
    this.textures.destroy();
  }

  private recoloured(key: string, recolour: (pixel: number, x: number, y: number) => number): Texture {
    const { bitmap } = this;
    return this.textures.get(key, () =>
      paintBitmap(bitmap.width, bitmap.height, (x, y) => recolour(pixelAt(bitmap, x, y), x, y)),
    );
  }
}
