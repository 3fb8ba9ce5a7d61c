import type { Cell } from '../../core/cell.ts';
import { type Direction, OFFSETS } from '../../core/direction.ts';
import { COLOURS } from '../colours.ts';
import type { Figure } from '../scene/cast.ts';
import { sprayed } from '../scene/particles.ts';
import { around, between, CELL, middleOf, type Point, shifted } from '../space.ts';
import { arch, easeOut } from '../timing.ts';
import { type Effect, lateFade, seedOf } from './effects.ts';

/** The whole picture, washed with light for an instant. With reduced motion there is none. */
export function glare(tint: number, strength: number, durationMs: number): Effect {
  return {
    durationMs,
    draw: ({ brush, settings, bounds: { left, top, right, bottom } }, share) => {
      if (settings.reducedMotion) return;
      brush.box(left, top, right - left + 1, bottom - top + 1, tint, strength * (1 - share) ** 2);
    },
  };
}

/** The floor in sight within `cells` of a point, bleached from the middle outward. */
export function floodlight(from: Cell, cells: number): Effect {
  return {
    durationMs: 420,
    layer: 'floor',
    draw: ({ brush, ground, settings }, share) => {
      for (let y = from.y - cells; y <= from.y + cells; y++) {
        for (let x = from.x - cells; x <= from.x + cells; x++) {
          const squared = (x - from.x) ** 2 + (y - from.y) ** 2;
          if (squared > cells * cells + cells || ground.lightOn({ x, y }) === 0) continue;

          const alpha =
            (1 - share * (1.6 - Math.sqrt(squared) / cells / 2)) * (settings.reducedMotion ? 0.3 : 0.62);
          brush.box(x * CELL, y * CELL, CELL, CELL, 0xfffbe0, alpha);
        }
      }
    },
  };
}

/** Spokes of light that fly outward. */
export function rays(from: Point, tint: number, count: number, reach: number, durationMs = 320): Effect {
  return {
    durationMs,
    draw: ({ brush }, share) => {
      for (let ray = 0; ray < count; ray++) {
        const tip = reach * (ray % 2 ? 0.7 : 1) * easeOut(0.2 + share * 0.8);
        const root = tip * (0.25 + 0.75 * share);

        for (let out = root; out < tip; out += 2.5) {
          brush.dot(around(from, (ray + 0.5) / count, out), 2, tint);
        }
      }
    },
  };
}

/** An open hand's worth of air, thrown forward. */
export function push(from: Point, direction: Direction): Effect {
  const { x, y } = OFFSETS[direction];

  return {
    durationMs: 240,
    draw: ({ brush }, share) => {
      for (let wave = 0; wave < 3; wave++) {
        const out = 9 + wave * 4 + easeOut(share) * (6 + wave * 5);
        const paint = { tint: COLOURS.frost, alpha: lateFade(share) };
        brush.stamp(brush.shapes.badge('wave', direction), shifted(from, x * out, y * out), paint);
      }
    },
  };
}

/** Scuffs and dust along the way that something was pushed. */
export function skid(from: Cell, to: Cell): Effect {
  const [start, end] = [shifted(middleOf(from), 0, 6), shifted(middleOf(to), 0, 6)];

  return {
    durationMs: 520,
    layer: 'floor',
    draw: ({ brush }, share) => {
      for (let puff = 0; puff < 7; puff++) {
        const age = share * 1.4 - puff * 0.055;
        if (age <= 0 || age >= 1) continue;

        const at = shifted(between(start, end, puff / 7), puff % 2 ? 2 : -2, -age * 5 + (puff % 2) * 3);
        brush.stamp(brush.shapes.disc(2 + arch(age) * 2.5), at, {
          tint: 0xe8dcc4,
          alpha: 0.85 * lateFade(age),
        });
      }
    },
  };
}

/** A star where two things met, and chips that fly from it. */
export function crash(at: Point): Effect {
  return {
    durationMs: 380,
    draw: ({ brush }, share) => {
      if (share < 0.45) {
        brush.stamp(brush.shapes.badge('burst'), at, { tint: COLOURS.spark, scale: share < 0.28 ? 3 : 2 });
        brush.stamp(brush.shapes.glyph('burst'), at);
      }
      for (const chip of sprayed(at, { count: 6, reach: 20, fall: 10 }, share, seedOf(at))) {
        const paint = { tint: COLOURS.dust, alpha: lateFade(share) };
        brush.stamp(brush.shapes.badge('pip'), shifted(chip, 0, -arch(share) * 7), paint);
      }
    },
  };
}

const FIREBALL = [COLOURS.white, COLOURS.ember, 0xe8421c, 0x8c1620, 0x5a4a58, 0x3a3244];

/** One cell of a blast: white, then flame, then soot. */
export function fireball(cell: Cell, delayMs: number): Effect {
  const at = middleOf(cell);

  return {
    durationMs: 460,
    delayMs,
    draw: ({ brush }, share) => {
      const tint = FIREBALL[Math.floor(share * FIREBALL.length)] ?? COLOURS.ink;
      const cloud = brush.shapes.cloud((share + seedOf(at) / 8) % 1);
      brush.stamp(cloud, shifted(at, 0, -share * share * 10), {
        tint,
        alpha: Math.min(1, 1.3 * (1 - share)),
      });
      if (share > 0.1 && share < 0.6)
        brush.stamp(brush.shapes.fire((share * 2 + seedOf(at) / 8) % 1), shifted(at, 0, -4 - share * 8));
    },
  };
}

/** Down a pit: it shrinks, darkens and is gone. */
export function fall({ picture, flipped, scale, centre }: Figure, pit: Cell): Effect {
  const bottom = shifted(middleOf(pit), 0, 4);

  return {
    durationMs: 650,
    draw: ({ brush }, share) => {
      const depth = Math.max(0, share - 0.25) / 0.75;
      const at = between(centre, bottom, easeOut(Math.min(1, share * 3)));
      const paint = { flipped: flipped !== Math.floor(depth * 5) % 2 > 0, scale: scale * (1 - depth * 0.9) };

      brush.stamp(picture.plain, at, paint);
      brush.stamp(picture.silhouette, at, { ...paint, tint: COLOURS.ink, alpha: depth });
    },
  };
}
