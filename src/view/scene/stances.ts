import { DIRECTIONS, OFFSETS } from '../../core/direction.ts';
import { COLOURS } from '../colours.ts';
import { around, shifted } from '../space.ts';
import { arch, cycle, progress } from '../timing.ts';
import type { Figure } from './cast.ts';
import type { Frame } from './frame.ts';
import { drawNumber } from './labels.ts';

type Layer = (frame: Frame, figure: Figure) => void;

/** What a state adds to a figure. Each has a shape of its own, so none depends on colour. */
export interface Aura {
  behind?: Layer;
  before?: Layer;
  /** How solid the figure itself is. */
  opacity?: number;
}

export function radiusOf({ resting, scale }: Figure): number {
  return (Math.max(resting.bitmap.width, resting.stature) * scale) / 2 + 2;
}

export function drawSilhouette(
  { brush }: Frame,
  figure: Figure,
  dx: number,
  dy: number,
  tint: number,
  alpha = 1,
): void {
  const { picture, pose, cover, centre, flipped, scale } = figure;
  brush.stamp(picture.silhouetteOf(pose, cover), shifted(centre, dx, dy), { tint, alpha, flipped, scale });
}

export function drawRim({ brush }: Frame, figure: Figure, tint: number, width = 1): void {
  const { picture, pose, cover, centre, flipped, scale } = figure;
  brush.stamp(picture.rimOf(pose, cover, width), centre, { tint, flipped, scale });
}

/** It reddens as its blow comes, and glints just before. */
export const windingUp: Aura = {
  behind: (frame, figure) => drawRim(frame, figure, COLOURS.dangerFill),
  before: (frame, figure) => {
    const { windUp = 0, chest, flipped } = figure;
    drawSilhouette(frame, figure, 0, 0, COLOURS.danger, windUp * 0.4);

    const glint = arch(progress(windUp, 0.55, 0.9));
    const paint = { scale: glint > 0.7 ? 2 : 1 };
    if (glint > 0.1)
      frame.brush.stamp(frame.brush.shapes.glyph('twinkle'), shifted(chest, flipped ? -6 : 6, -6), paint);
  },
};

/** Gold, in a sight that closes on it, with what a hit is now worth. */
const reeling: Aura = {
  behind: (frame, figure) => {
    const { brush } = frame;
    const radius = radiusOf(figure) - 1;

    // Gold alone is lost on a lit floor.
    brush.stamp(brush.shapes.disc(radius), figure.chest, { tint: COLOURS.abyss, alpha: 0.7 });
    brush.stamp(brush.shapes.ring(radius), figure.chest, { tint: COLOURS.spark });
    brush.stamp(brush.shapes.ring(radius + 1), figure.chest, { tint: COLOURS.ink });
    drawRim(frame, figure, COLOURS.spark);
  },
  before: ({ brush, ambientMs }, figure) => {
    const reach = Math.round(radiusOf(figure) + 3 * (1 - cycle(ambientMs, 350)));

    for (const side of DIRECTIONS) {
      const at = shifted(figure.chest, -OFFSETS[side].x * reach, -OFFSETS[side].y * reach);
      if (OFFSETS[side].x !== 0)
        brush.stamp(brush.shapes.badge('pointer', side), at, { tint: COLOURS.spark });
    }
    brush.stamp(brush.shapes.badge('cross'), shifted(figure.head, -4, -6), { tint: COLOURS.spark });
    drawNumber(brush, '2', shifted(figure.head, 5, -7), { tint: COLOURS.spark }, 2);
  },
};

/** Bleached, with lights swimming before its eyes. */
const dazzled: Aura = {
  behind: (frame, figure) => {
    drawRim(frame, figure, COLOURS.ink, 2);
    drawRim(frame, figure, COLOURS.white);
  },
  before: (frame, figure) => {
    const { brush, ambientMs } = frame;
    drawSilhouette(frame, figure, 0, 0, COLOURS.white, 0.35);

    for (let spot = 0; spot < 4; spot++) {
      const sign = arch(cycle(ambientMs, 380, spot * 0.3)) > 0.5 ? 'twinkle' : 'plus';
      brush.stamp(
        brush.shapes.badge(sign),
        around(shifted(figure.head, 0, 6), spot / 4 + ambientMs / 1400, 10, 0.45),
      );
    }
  },
};

/** Edged in steel, and dug in. */
const braced: Aura = {
  behind: (frame, figure) => {
    for (const side of [-1, 1]) {
      const at = shifted(figure.ground, side * (radiusOf(figure) - 3), -2);
      frame.brush.stamp(frame.brush.shapes.badge('rock'), at, { tint: COLOURS.dull });
    }
    drawRim(frame, figure, COLOURS.shield, 2);
  },
};

const webbed: Aura = {
  before: ({ brush, gallery }, { ground }) => {
    const web = gallery.get('web');
    if (web) brush.stamp(web.plain, shifted(ground, 0, -8), { alpha: 0.9 });
  },
};

/** The statuses that say what to do next in a fight. */
export const STANCES = { reeling, dazzled, braced, webbed };
