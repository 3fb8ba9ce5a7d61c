import type { Biome } from '../../content/schemas/biomes.ts';
import type { Cell } from '../../core/cell.ts';
import { clamp } from '../../core/numbers.ts';
import { type Channels, channelsOf, colourOf } from '../colours.ts';
import { blend } from '../noise.ts';
import {
  alphaOf,
  blueOf,
  brightnessOf,
  CLEAR,
  greenOf,
  mixed,
  over,
  packed,
  pixelOf,
  redOf,
} from '../pictures/bitmap.ts';
import { CELL, CELL_AREA, type Point } from '../space.ts';
import { CLEAREST } from './haze.ts';
import { DITHER, isWallMaterial, Material } from './pixels.ts';
import type { Tileset } from './tileset.ts';

/** The hero's lantern, in pixels of art. */
export interface Lamp extends Point {
  /** 0 when it is shut. */
  radius: number;
}

/** What is known of one cell's picture, pixel by pixel. */
export interface Layers {
  unlit: Uint32Array;
  glow: Uint32Array | undefined;
  /** The light of lamps, fires and torches. */
  cast: Uint32Array | undefined;
  /** The cell out of sight, fading into the mist of the unexplored. */
  remembered: Uint32Array;
  /** Bands of sight. */
  sight: Uint8Array | undefined;
  /** The bands of sight and lamplight that each pixel was last drawn in. Most stay put when the lamp moves. */
  drawn: Uint8Array;
}

/** Each band of lantern light multiplies the ground by this: next to nothing beyond it, more than white close by. */
const LAMP_BANDS: readonly Channels[] = [
  [0.42, 0.44, 0.56],
  [0.68, 0.62, 0.72],
  [0.92, 0.77, 0.72],
  [1.1, 0.9, 0.76],
  [1.3, 1.06, 0.8],
  [1.5, 1.23, 0.86],
  [1.68, 1.42, 0.98],
];

/** The colour that those bands stand for. A biome's lantern shifts them by how it differs from this. */
const USUAL_LANTERN = channelsOf(0xffd9a0);

/** The band at each step of squared distance, out to the lamp's radius. It ends in a step, as the rules' light does. */
const FALLOFF = Float32Array.from({ length: 2048 }, (_, step) => {
  const nearness = 1 - Math.sqrt(step / 2048);
  return Math.min(LAMP_BANDS.length - 1, 1.9 + 4.8 * nearness, nearness * 36);
});

const NEVER_DRAWN = 255;
const OUT_OF_SIGHT = new Uint8Array(CELL_AREA);

const USUAL_FLOOR_BRIGHTNESS = 122;
const USUAL_WALL_BRIGHTNESS = 56;

/** A floor with more blue to its red than this would turn the lantern's gold pale, so its light is made redder. */
const USUAL_FLOOR_COLDNESS = 0.85;
const MOST_WARMING = 0.32;

/** Remembered walls lose contrast: pale ones keep darker than the ways between them, and dark ones still show. */
const REMEMBERED_WALL = { gain: 0.8, lift: 7 };

const DARKEST_MEMORY = pixelOf(0x080a16);

/** How much a full glow adds to the light's multiplier, in sight and out of it. */
const GLOW_GAIN = 0.7 / 255;
const REMEMBERED_GLOW_GAIN = 0.36 / 255;
const CAST_GAIN = 1.6 / 255;
const REMEMBERED_CAST_GAIN = 0.2 / 255;

/** What is in sight but dark is as cold as a memory, and this much brighter. */
const DARK_GAIN = 1.32;

/** Walls and water keep their own cool colours near the lantern, where the floor turns gold. */
function gainsOf(
  material: number,
  [red, green, blue]: Channels,
  exposure: number,
  wallExposure: number,
  warming: number,
): Channels {
  if (material === Material.SHINING) return [1, 1, 1];
  if (material === Material.FLOOR) {
    return [
      red * exposure * (1 + warming * 0.5),
      green * exposure,
      blue * Math.min(1, exposure) * (1 - warming * 0.35),
    ];
  }
  if (material === Material.WALL_FACE) return [red * 1.12, green * 1.18, blue * 1.4];
  if (material === Material.PROP) return [blend(1, red, 0.6), blend(1, green, 0.6), blend(1, blue, 0.6)];

  const boost = material === Material.WALL_TOP ? wallExposure : 1;
  return [red * boost, green * boost, Math.max(blue, green * 1.05) * boost];
}

/**
 * Light and fog are worked out pixel by pixel, on the few cells that need it. That keeps them on the art's
 * grid, lets light be brighter than the paint, and gives the same picture with or without WebGL.
 */
export class Lighting {
  /** Red, green and blue multipliers, by material and then by band. */
  private readonly gains: Float32Array;
  /** The colour of memory, by brightness. */
  private readonly memory: Uint32Array;
  private readonly exposure: number;

  /** A dark tileset is lit more strongly and a pale one less, so that any glows without glaring. */
  constructor(light: Biome['light'], tileset: Tileset) {
    const exposure = clamp(USUAL_FLOOR_BRIGHTNESS / tileset.brightnessOf('floor'), 0.6, 1.3);
    const wallExposure = clamp(USUAL_WALL_BRIGHTNESS / tileset.brightnessOf('wall'), 0.8, 1.3);
    const warming = clamp(tileset.floorColdness - USUAL_FLOOR_COLDNESS, 0, MOST_WARMING);
    const lantern = channelsOf(colourOf(light.lantern));
    const bands = LAMP_BANDS.map((gains, band): Channels => {
      const shift = (channel: 0 | 1 | 2) =>
        gains[channel] * blend(1, lantern[channel] / USUAL_LANTERN[channel], (band + 1) / LAMP_BANDS.length);
      return [shift(0), shift(1), shift(2)];
    });
    this.gains = Float32Array.from(
      Object.values(Material).flatMap((material) =>
        bands.flatMap((gains, band) => {
          const nearness = band / (bands.length - 1);
          return gainsOf(
            material,
            gains,
            blend(1, exposure, nearness),
            wallExposure,
            warming * Math.sqrt(nearness),
          );
        }),
      ),
    );

    this.exposure = exposure;

    const tint = pixelOf(colourOf(light.memory));
    this.memory = Uint32Array.from({ length: 256 }, (_, brightness) =>
      mixed(DARKEST_MEMORY, tint, Math.min(1.25, brightness / 150)),
    );
  }

  /** `felt` shows where the cell is not yet known. */
  remember(layers: Layers, known: Uint8Array | undefined, felt: Uint32Array | undefined): void {
    const { unlit, glow, cast, remembered, drawn } = layers;
    drawn.fill(NEVER_DRAWN);

    for (let index = 0; index < CELL_AREA; index++) {
      const band = known?.[index] ?? 0;
      const beneath = felt?.[index] ?? CLEAR;
      if (band === 0) {
        remembered[index] = beneath;
        continue;
      }

      const pixel = unlit[index] ?? 0;
      const colour = warmed(
        this.memoryOf(pixel, glow?.[index] ?? 0),
        pixel,
        cast?.[index] ?? 0,
        REMEMBERED_CAST_GAIN,
      );
      remembered[index] = band === CLEAREST ? colour : over(beneath, colour, band / CLEAREST);
    }
  }

  /** Writes a finished cell into a larger picture, from `start`, in rows `stride` apart. False if no pixel changed. */
  shade(layers: Layers, cell: Cell, lamp: Lamp, target: Uint32Array, start: number, stride: number): boolean {
    const { sight = OUT_OF_SIGHT, drawn } = layers;
    const farthest = (lamp.radius * lamp.radius) | 0;
    const toStep = FALLOFF.length / (farthest + 1);
    // Both are integers already. Coercing them lets the engine keep the loop in integer arithmetic.
    const left = (cell.x * CELL - lamp.x) | 0;
    const top = (cell.y * CELL - lamp.y) | 0;
    let hasChanged = false;

    for (let y = 0, index = 0; y < CELL; y++) {
      const down = (top + y) * (top + y);

      for (let x = 0; x < CELL; x++, index++) {
        const clearness = sight[index] ?? 0;
        if (clearness === 0 && drawn[index] === 0) continue;

        const squared = (left + x) * (left + x) + down;
        const isReached = clearness > 0 && squared < farthest;
        const band = isReached ? ((FALLOFF[(squared * toStep) | 0] ?? 0) + (DITHER[index] ?? 0)) | 0 : 0;

        const bands = band * (CLEAREST + 1) + clearness;
        if (drawn[index] === bands) continue;

        drawn[index] = bands;
        target[start + y * stride + x] = this.colourAt(layers, index, band, clearness);
        hasChanged = true;
      }
    }
    return hasChanged;
  }

  private colourAt(layers: Layers, index: number, band: number, clearness: number): number {
    const remembered = layers.remembered[index] ?? 0;
    if (clearness === 0) return remembered;

    const pixel = layers.unlit[index] ?? 0;
    const glow = layers.glow?.[index] ?? 0;
    const cast = layers.cast?.[index] ?? 0;
    const seen = band === 0 && cast === 0 ? this.darkOf(pixel, glow) : this.litOf(pixel, band, cast, glow);
    return clearness === CLEAREST ? seen : over(remembered, seen, clearness / CLEAREST);
  }

  private darkOf(pixel: number, glow: number): number {
    const colour = this.memoryOf(pixel, glow);
    return packed(redOf(colour) * DARK_GAIN, greenOf(colour) * DARK_GAIN, blueOf(colour) * DARK_GAIN);
  }

  /** Each channel takes the stronger of the two lights, since their sum would bleach the floor. */
  private litOf(pixel: number, band: number, cast: number, glow: number): number {
    const { gains } = this;
    const gain = (alphaOf(pixel) * LAMP_BANDS.length + band) * 3;
    const castGain = CAST_GAIN * (alphaOf(pixel) === Material.FLOOR ? this.exposure : 1);

    return packed(
      redOf(pixel) * (Math.max(gains[gain] ?? 0, redOf(cast) * castGain) + redOf(glow) * GLOW_GAIN),
      greenOf(pixel) * (Math.max(gains[gain + 1] ?? 0, greenOf(cast) * castGain) + greenOf(glow) * GLOW_GAIN),
      blueOf(pixel) * (Math.max(gains[gain + 2] ?? 0, blueOf(cast) * castGain) + blueOf(glow) * GLOW_GAIN),
    );
  }

  private memoryOf(pixel: number, glow: number): number {
    const material = alphaOf(pixel);
    const brightness = isWallMaterial(material)
      ? brightnessOf(pixel) * REMEMBERED_WALL.gain + REMEMBERED_WALL.lift
      : brightnessOf(pixel) * this.exposure;
    const cold = this.memory[Math.min(255, brightness) | 0] ?? 0;
    const colour = mixed(cold, pixel, material === Material.SHINING ? 0.45 : 0.07);
    return warmed(colour, pixel, glow, REMEMBERED_GLOW_GAIN);
  }
}

/** A colour, with some of the light that `pixel` gives back. */
function warmed(colour: number, pixel: number, light: number, gain: number): number {
  if (light === 0) return colour;

  return packed(
    redOf(colour) + redOf(pixel) * redOf(light) * gain,
    greenOf(colour) + greenOf(pixel) * greenOf(light) * gain,
    blueOf(colour) + blueOf(pixel) * blueOf(light) * gain,
  );
}
