import type { ElementType } from '../../content/schemas/types.ts';
import { type Direction, OFFSETS } from '../../core/direction.ts';
import type { Brush } from '../brush.ts';
import { COLOURS } from '../colours.ts';
import { scatter } from '../noise.ts';
import { drawArc, sprayed } from '../scene/particles.ts';
import { around, CELL, type Point, shifted } from '../space.ts';
import { arch, easeOut } from '../timing.ts';
import { type Effect, lateFade, seedOf } from './effects.ts';

/** A skill landing on one cell. */
export interface Landing {
  at: Point;
  direction: Direction;
  tint: number;
}

type Look = (brush: Brush, landing: Landing, share: number) => void;

const LOOK_MS = 480;

/** A point ahead of the middle of the cell, and to one side of it. */
function along({ at, direction }: Landing, distance: number, aside = 0): Point {
  const { x, y } = OFFSETS[direction];
  return shifted(at, x * distance + y * aside, y * distance + x * aside);
}

const impact: Look = (brush, { at, tint }, share) => {
  if (share < 0.4) brush.stamp(brush.shapes.glyph('burst'), at, { scale: share < 0.25 ? 2 : 1 });
  brush.stamp(brush.shapes.ring(4 + easeOut(share) * 9), at, { tint, alpha: 1 - share });

  for (let ray = 0; ray < 8; ray++) {
    brush.dot(
      around(at, ray / 8, 7 + easeOut(share) * 9),
      share < 0.5 ? 2 : 1,
      COLOURS.white,
      lateFade(share),
    );
  }
};

const splash: Look = (brush, landing, share) => {
  const { at, tint } = landing;

  for (let bead = 0; bead < 6 && share < 0.6; bead++) {
    const point = along(landing, bead * 4 - 10, Math.sin(bead + share * 18) * 1.5);
    brush.stamp(brush.shapes.disc(4.5 - share * 5), point, { tint });
    brush.dot(shifted(point, -1, -1), 2, COLOURS.frost);
  }
  brush.stamp(brush.shapes.ring(4 + share * 9, 0.4), shifted(at, 0, 7), {
    tint: COLOURS.frost,
    alpha: 1 - share,
  });

  for (const drop of sprayed(at, { count: 6, reach: 14, fall: 12 }, share, seedOf(at))) {
    brush.stamp(brush.shapes.glyph('drop'), shifted(drop, 0, -arch(share) * 7), {
      tint: COLOURS.frost,
      alpha: lateFade(share),
    });
  }
};

const flame: Look = (brush, { at, tint }, share) => {
  const tongues = sprayed(shifted(at, 0, 2), { count: 6, reach: 11, fall: -12 }, share, seedOf(at));

  for (const [index, point] of tongues.entries()) {
    const flipped = (index + Math.floor(share * 8)) % 2 === 0;
    if (share > 0.55 + index * 0.06) {
      brush.dot(point, 2, COLOURS.ember, lateFade(share));
      continue;
    }

    brush.stamp(brush.shapes.glyph('flame', 'north'), shifted(point, 0, -2), {
      tint: COLOURS.dangerFill,
      flipped,
    });
    brush.stamp(brush.shapes.glyph('flame', 'north'), point, { tint, flipped });
    brush.stamp(brush.shapes.glyph('flameCore', 'north'), shifted(point, 0, 2), { tint: COLOURS.cream });
  }
};

const leaves: Look = (brush, { at, tint }, share) => {
  for (let leaf = 0; leaf < 7; leaf++) {
    const point = shifted(around(at, leaf / 7 + share * 0.9, 4 + share * 9, 0.7), 0, -share * 6);
    const flipped = (leaf + Math.floor(share * 6)) % 2 === 0;
    brush.stamp(brush.shapes.badge('leaf'), point, {
      tint: leaf % 3 ? tint : COLOURS.healing,
      flipped,
      alpha: lateFade(share),
    });
  }
};

const bolt: Look = (brush, landing, share) => {
  const seed = seedOf(landing.at) + Math.floor(share * 7);

  if (share < 0.7) {
    const ends = [along(landing, -CELL / 2), along(landing, CELL / 2)] as const;
    drawArc(brush, ...ends, seed, landing.tint, 3);
    drawArc(brush, ...ends, seed, COLOURS.white);
  }
  for (const spark of sprayed(landing.at, { count: 4, reach: 14 }, share, seedOf(landing.at))) {
    brush.stamp(brush.shapes.glyph('plus'), spark, { tint: landing.tint, alpha: lateFade(share) });
  }
};

const wind: Look = (brush, landing, share) => {
  for (let gust = 0; gust < 4; gust++) {
    const point = along(landing, share * 24 - 14 + (gust % 2) * 6, gust * 5 - 8);
    const paint = { tint: gust % 2 ? landing.tint : COLOURS.white, alpha: lateFade(share) };
    brush.stamp(brush.shapes.glyph('gust', landing.direction), point, paint);
  }
  brush.stamp(brush.shapes.glyph('slash', landing.direction), along(landing, share * 20 - 8), {
    alpha: 0.7 * (1 - share),
  });
};

const bubbles: Look = (brush, { at, tint }, share) => {
  sprayed(shifted(at, 0, 4), { count: 6, reach: 11, fall: -12 }, share, seedOf(at)).forEach(
    (point, index) => {
      const radius = 2 + share * (2 + (index % 3));
      if (share < 0.8) brush.stamp(brush.shapes.disc(radius), point, { tint, alpha: 0.75 });
      brush.stamp(brush.shapes.ring(radius), point, { tint: COLOURS.sight, alpha: lateFade(share) });
    },
  );
};

const dust: Look = (brush, { at, tint }, share) => {
  drawArc(brush, shifted(at, -9, 7), shifted(at, 9, 7), seedOf(at), COLOURS.ink);

  sprayed(shifted(at, 0, 5), { count: 8, reach: 13, fall: -7 }, share, seedOf(at)).forEach((point, index) => {
    const puff = brush.shapes.disc(2 + arch(share) * 2.5);
    brush.stamp(puff, shifted(point, 1, 1), { tint: COLOURS.earth, alpha: lateFade(share) });
    brush.stamp(puff, point, { tint: index % 2 ? tint : COLOURS.dust, alpha: lateFade(share) });
  });
};

const rocks: Look = (brush, { at, tint }, share) => {
  const fall = share / 0.35;
  if (fall < 1) {
    brush.stamp(brush.shapes.badge('rock'), shifted(at, 0, -26 * (1 - fall * fall)), { tint, scale: 2 });
    return;
  }

  const after = (share - 0.35) / 0.65;
  for (const piece of sprayed(at, { count: 6, reach: 15, fall: 6 }, after, seedOf(at))) {
    brush.stamp(brush.shapes.badge('rock'), shifted(piece, 0, -arch(after) * 6), {
      tint,
      alpha: lateFade(after),
    });
  }
};

const swarm: Look = (brush, { at, tint }, share) => {
  for (let insect = 0; insect < 8; insect++) {
    const turns = insect / 8 + share * (insect % 2 ? 1.4 : -1.1);
    const point = around(at, turns, 4 + scatter(insect, 0, seedOf(at)) * 9 * (1.2 - arch(share) * 0.6));
    const beat = (insect + Math.floor(share * 14)) % 2 ? 'east' : 'north';
    brush.stamp(brush.shapes.badge('wings', beat), point, { tint, alpha: lateFade(share) });
  }
};

const LOOKS: Record<ElementType['look'], Look> = {
  impact,
  splash,
  flame,
  leaves,
  bolt,
  wind,
  bubbles,
  dust,
  rocks,
  swarm,
};

export function lookEffect(look: ElementType['look'], landing: Landing, delayMs = 0): Effect {
  return {
    durationMs: LOOK_MS,
    delayMs,
    draw: ({ brush }, share) => {
      brush.stamp(brush.shapes.halo(20), landing.at, {
        tint: landing.tint,
        alpha: 0.4 * (1 - share),
        glowing: true,
      });
      LOOKS[look](brush, landing, share);
    },
  };
}
