import { type Direction, OFFSETS } from '../../core/direction.ts';
import { COLOURS } from '../colours.ts';
import { characterWidth, type Glyph } from '../pictures/glyphs.ts';
import type { Figure } from '../scene/cast.ts';
import type { Frame } from '../scene/frame.ts';
import { drawNumber } from '../scene/labels.ts';
import { type Spray, sprayed } from '../scene/particles.ts';
import { between, type Point, shifted } from '../space.ts';
import { arch, easeOut } from '../timing.ts';

/** Beneath actors, over them, or over everything. */
export type Layer = 'floor' | 'air' | 'captions';

/** Something that shows for a moment. */
export interface Effect {
  durationMs: number;
  delayMs?: number;
  /** If left out, it is in the air. */
  layer?: Layer;
  /** `share` runs from 0 to 1. */
  draw: (frame: Frame, share: number) => void;
}

/** Whole for most of an effect's time, and fading at its end. */
export function lateFade(share: number): number {
  return Math.min(1, (1 - share) * 3);
}

const FLOAT_HEIGHT = 11;

export interface Caption {
  text?: string;
  /** Signs that follow the number, and say without words how the blow went. */
  signs?: readonly Glyph[];
  tint: number;
  large?: boolean;
}

export function seedOf({ x, y }: Point): number {
  return Math.round(x * 31 + y * 17);
}

function floated(from: Point, share: number): Point {
  return shifted(from, 0, -easeOut(share) * FLOAT_HEIGHT);
}

export function caption(from: Point, { text = '', signs = [], tint, large }: Caption): Effect {
  return {
    durationMs: large ? 1100 : 850,
    layer: 'captions',
    draw: ({ brush }, share) => {
      const size = large ? 2 : 1;
      const alpha = lateFade(share);
      const badges = signs.map((sign) => brush.shapes.badge(sign));
      const textWidth = text.length * characterWidth(size);
      const at = floated(shifted(from, -(badges.reduce((sum, { width }) => sum + width, 0) >> 1), 0), share);

      drawNumber(brush, text, at, { tint: share < 0.08 ? COLOURS.white : tint, alpha }, size);
      let left = at.x + textWidth / 2 + 1;
      for (const badge of badges) {
        brush.place(badge, left, at.y - (badge.height >> 1), { tint, alpha });
        left += badge.width;
      }
    },
  };
}

export function risingSprite(sprite: string, from: Point): Effect {
  return {
    durationMs: 800,
    draw: ({ brush, gallery }, share) => {
      const picture = gallery.get(sprite);
      if (picture) brush.stamp(picture.plain, floated(from, share), { alpha: lateFade(share) });
    },
  };
}

export function thrownSprite(sprite: string, from: Point, to: Point): Effect {
  return {
    durationMs: 1100,
    draw: ({ brush, gallery }, share) => {
      const flight = Math.min(1, share * 4);
      const at = shifted(between(from, to, flight), 0, -arch(flight) * 18);
      const picture = gallery.get(sprite);
      if (picture) brush.stamp(picture.plain, at, { alpha: lateFade(share) });
    },
  };
}

export function specks(from: Point, tint: number, spray: Spray, durationMs = 420): Effect {
  return {
    durationMs,
    draw: ({ brush }, share) => {
      for (const at of sprayed(from, spray, share, seedOf(from)))
        brush.dot(at, share < 0.5 ? 2 : 1, tint, lateFade(share));
    },
  };
}

export function puffs(from: Point, tint: number, spray: Spray, durationMs = 480): Effect {
  return {
    durationMs,
    draw: ({ brush }, share) => {
      const puff = brush.shapes.disc(1 + arch(0.15 + share * 0.85) * Math.min(4, spray.reach / 3));
      for (const at of sprayed(from, spray, share, seedOf(from)))
        brush.stamp(puff, at, { tint, alpha: 0.75 * lateFade(share) });
    },
  };
}

/** A ring that swells from one radius to another, or closes in. */
export function shockwave(at: Point, tint: number, from: number, to: number, durationMs = 380): Effect {
  return {
    durationMs,
    draw: ({ brush }, share) => {
      // Wide rings grow in steps, as each size is a texture of its own.
      const radius = from + (to - from) * easeOut(share);
      const stepped = radius > 16 ? Math.round(radius / 4) * 4 : radius;
      brush.stamp(brush.shapes.ring(stepped), at, { tint, alpha: lateFade(share) });
      brush.stamp(brush.shapes.ring(stepped - 1), at, { tint, alpha: 0.6 * (1 - share) });
    },
  };
}

export function flare(at: Point, tint: number, radius: number, durationMs = 300): Effect {
  return {
    durationMs,
    draw: ({ brush }, share) =>
      brush.stamp(brush.shapes.halo(radius), at, { tint, alpha: 0.7 * (1 - share), glowing: true }),
  };
}

export function slash(from: Point, direction: Direction): Effect {
  const { x, y } = OFFSETS[direction];

  return {
    durationMs: 170,
    draw: ({ brush }, share) => {
      const along = (distance: number) => shifted(from, x * distance, y * distance);
      const blade = brush.shapes.glyph('slash', direction);
      brush.stamp(blade, along(15 + easeOut(share) * 6), { tint: COLOURS.gold, alpha: 0.6 * (1 - share) });
      brush.stamp(blade, along(17 + easeOut(share) * 9), { alpha: lateFade(share) });
    },
  };
}

export function dissolve({ picture, centre, flipped, scale }: Figure, durationMs: number): Effect {
  return {
    durationMs,
    draw: ({ brush }, share) => {
      const texture = share < 0.15 ? picture.silhouette : picture.dissolving((share - 0.15) / 0.85);
      brush.stamp(texture, centre, { flipped, scale });
    },
  };
}
