import { EnemyState, hasState, STATE_NAMES, type StateName } from '../../game/enemy-state.ts';
import { COLOURS, colourOf } from '../colours.ts';
import { around, CELL, shifted } from '../space.ts';
import { arch, cycle } from '../timing.ts';
import { ARMOUR_AURAS } from './armour.ts';
import { type Figure, FOOT_DROP, isEnemy } from './cast.ts';
import type { Frame } from './frame.ts';
import { drawArc } from './particles.ts';
import { type Aura, drawRim, drawSilhouette, radiusOf, STANCES, windingUp } from './stances.ts';

/** Light alone is lost on a lit floor, so what shines is set against this. */
function drawGloom({ brush }: Frame, figure: Figure, beyond: number): void {
  for (const radius of [beyond, beyond - 3]) {
    brush.stamp(brush.shapes.disc(radiusOf(figure) + radius), figure.chest, {
      tint: COLOURS.abyss,
      alpha: 0.5,
    });
  }
}

const bubble: Aura = {
  before: ({ brush, ambientMs }, figure) => {
    const radius = radiusOf(figure);
    brush.stamp(brush.shapes.disc(radius), figure.chest, { tint: COLOURS.shield, alpha: 0.2 });
    brush.stamp(brush.shapes.ring(radius), figure.chest, {
      tint: COLOURS.frost,
      alpha: 0.6 + 0.35 * arch(cycle(ambientMs, 1300)),
    });
    brush.stamp(brush.shapes.glyph('plus'), around(figure.chest, 0.625, radius - 3));
  },
};

/** A rim of gold, inside a turning cage of diamonds. */
const cage: Aura = {
  behind: (frame, figure) => {
    // Gold alone is lost on a lit floor.
    drawRim(frame, figure, COLOURS.ink, 2);
    drawRim(frame, figure, COLOURS.gold);
  },
  before: ({ brush, ambientMs }, figure) => {
    for (let index = 0; index < 4; index++) {
      const at = around(figure.chest, index / 4 + 0.125 + ambientMs / 5000, radiusOf(figure) + 1);
      brush.stamp(brush.shapes.badge('diamond'), at, { tint: COLOURS.cream });
    }
  },
};

/** Burst open, with rays standing out of it. */
const corona: Aura = {
  behind: (frame, figure) => {
    const { brush, ambientMs } = frame;
    const radius = radiusOf(figure);

    for (const [size, tint] of [
      [4, COLOURS.ink],
      [2, COLOURS.ember],
    ] as const) {
      for (let ray = 0; ray < 8; ray++) {
        const length = 2 + 4 * arch(cycle(ambientMs, 700, ray / 2 + 0.25));
        for (let out = -3; out < length; out += 1.5)
          brush.dot(around(figure.chest, ray / 8, radius + out), size, tint);
      }
    }
    drawRim(frame, figure, COLOURS.ink, 2);
    drawRim(frame, figure, COLOURS.white);
  },
};

/** Half gone, and rising in streaks. */
const fading: Aura = {
  opacity: 0.55,
  behind: (frame, figure) => {
    drawGloom(frame, figure, 2);
    drawRim(frame, figure, COLOURS.magic);
  },
  before: ({ brush, ambientMs }, { ground }) => {
    for (let streak = 0; streak < 6; streak++) {
      const share = cycle(ambientMs, 450, streak * 0.38);
      const [left, top] = [ground.x + streak * 4 - 10, ground.y - 8 - Math.round(share * 26)];

      brush.box(left - 1, top - 1, 3, 10, COLOURS.abyss, arch(share));
      brush.box(left, top, 1, 8, COLOURS.white, arch(share));
    }
  },
};

/** Wind, round the cell that it stands on. The cells that it stings are marked on the floor. */
const storm: Aura = {
  before: ({ brush, ambientMs }, { ground }) => {
    const eye = shifted(ground, 0, -FOOT_DROP);

    for (let arm = 0; arm < 4; arm++) {
      for (let along = 0; along < 16; along++) {
        const at = around(eye, arm / 4 + ambientMs / 800 - along * 0.011, CELL - 6 + along);
        brush.dot(at, along < 10 ? 2 : 1, COLOURS.frost, 1 - along / 22);
      }
    }
  },
};

/** Falling in on itself: dark, with rings and sparks drawn into it. */
const collapsing: Aura = {
  behind: (frame, figure) => {
    drawGloom(frame, figure, 10);
    drawRim(frame, figure, COLOURS.magic, 2);
  },
  before: (frame, figure) => {
    const { brush, ambientMs } = frame;
    drawSilhouette(frame, figure, 0, 0, COLOURS.abyss, 0.5 + 0.4 * arch(cycle(ambientMs, 300)));

    for (let ring = 0; ring < 3; ring++) {
      const share = cycle(ambientMs, 700, ring / 3 + 0.15);
      const radius = Math.round(((radiusOf(figure) + 18) * (1 - share)) / 2) * 2;

      brush.stamp(brush.shapes.ring(radius), figure.chest, { tint: COLOURS.magic });
      for (let spark = 0; spark < 6; spark++)
        brush.dot(around(figure.chest, (spark + ring / 2) / 6, radius), 2, COLOURS.white);
    }
  },
};

/** A boss past its first phase burns: at the edges in its second, and all over in its last. */
function burning(tint: number, tongues: number, flush: number): Aura {
  return {
    behind: (frame, figure) => {
      const { brush, ambientMs } = frame;

      for (let tongue = 0; tongue < tongues; tongue++) {
        const lick = 4 * arch(cycle(ambientMs, 520, tongue * 0.38));
        const root = around(figure.chest, 0.5 + (tongue + 0.5) / tongues / 2, radiusOf(figure) - 3);
        const at = shifted(root, 0, -lick);

        brush.stamp(brush.shapes.badge('flame', 'north'), at, { tint });
        brush.stamp(brush.shapes.glyph('flameCore', 'north'), shifted(at, 0, 2), { tint: COLOURS.cream });
      }
      drawRim(frame, figure, COLOURS.ink, 2);
      drawRim(frame, figure, tint);
    },
    before: (frame, figure) => drawSilhouette(frame, figure, 0, 0, tint, flush),
  };
}

const PHASE_AURAS = [[], [burning(COLOURS.ember, 4, 0.08)], [burning(COLOURS.dangerFill, 9, 0.25)]];

/** Two of it, pulling apart along a seam. */
const dividing: Aura = {
  opacity: 0.7,
  behind: (frame, figure) => {
    const gap = 4 + Math.round(3 * arch(cycle(frame.ambientMs, 260)));
    for (const side of [-1, 1]) drawSilhouette(frame, figure, side * gap, 0, COLOURS.starlight, 0.7);
  },
  before: ({ brush }, { head, ground }) => brush.box(head.x, head.y, 1, ground.y - head.y, COLOURS.white),
};

/** White-hot, with rings climbing it. */
const transfiguring: Aura = {
  before: (frame, figure) => {
    const { brush, ambientMs } = frame;
    drawSilhouette(frame, figure, 0, 0, COLOURS.cream, 0.3 + 0.4 * arch(cycle(ambientMs, 500)));

    for (let ring = 0; ring < 3; ring++) {
      const share = cycle(ambientMs, 750, ring / 3);
      const at = shifted(figure.ground, 0, -Math.round(share * (figure.resting.stature + 8)));
      brush.stamp(brush.shapes.ring(radiusOf(figure), 0.3), at, {
        tint: COLOURS.danger,
        alpha: 1 - share * share,
      });
    }
  },
};

const STATE_AURAS: Record<StateName, Aura> = {
  INVULNERABLE: cage,
  SHIELDED: bubble,
  PULSED: corona,
  TELEPORTING: fading,
  STORM_ACTIVE: storm,
  SPLITTING: dividing,
  PHASE_CHANGE: transfiguring,
};

/** A pink rim, and a ring on the floor with a gem going round it. */
const escorting: Aura = {
  behind: (frame, figure) => {
    const { brush, ambientMs } = frame;
    brush.stamp(brush.shapes.ring(12, 0.4), figure.ground, { tint: COLOURS.magic });
    drawRim(frame, figure, COLOURS.magic);
    brush.stamp(brush.shapes.badge('diamond'), around(figure.ground, ambientMs / 1800, 12, 0.4), {
      tint: COLOURS.magic,
    });
  },
};

function rising(tint: number): Aura {
  return {
    before: ({ brush, ambientMs }, { chest }) => {
      for (let speck = 0; speck < 3; speck++) {
        const share = cycle(ambientMs, 800, speck * 0.37);
        brush.dot(shifted(chest, speck * 6 - 6, 4 - share * 16), 2, tint, arch(share));
      }
    },
  };
}

const smoke: Aura = {
  opacity: 0.55,
  before: ({ brush, ambientMs }, { ground }) => {
    for (let puff = 0; puff < 9; puff++) {
      const share = cycle(ambientMs, 1700, puff * 0.382);
      const at = shifted(around(ground, puff / 9, 8 + share * 9, 0.6), 0, -3 - share * 12);
      const tint = puff % 2 === 0 ? COLOURS.smoke : COLOURS.dull;
      brush.stamp(brush.shapes.disc(3 + share * 5), at, { tint, alpha: arch(share) * 0.6 });
    }
  },
};

const STATUS_AURAS: Partial<Record<string, Aura>> = {
  ...STANCES,
  hidden: smoke,
  paralysis: {
    before: ({ brush, ambientMs }, { chest }) => {
      const seed = Math.floor(ambientMs / 140);
      drawArc(brush, around(chest, seed * 0.38, 9), around(chest, seed * 0.38 + 0.2, 9), seed, COLOURS.spark);
    },
  },
  stun: {
    before: ({ brush, ambientMs }, { head }) => {
      for (let star = 0; star < 3; star++) {
        brush.stamp(brush.shapes.glyph('plus'), around(head, star / 3 + ambientMs / 900, 7, 0.35), {
          tint: COLOURS.spark,
        });
      }
    },
  },
};

/** A green rim, and a ring on the floor. */
const befriended: Aura = {
  behind: (frame, figure) => {
    frame.brush.stamp(frame.brush.shapes.ring(10, 0.4), figure.ground, { tint: COLOURS.healing });
    drawRim(frame, figure, COLOURS.healing);
  },
};

export function aurasOf({ content, seen }: Frame, { actor, isTransforming, windUp }: Figure): Aura[] {
  const auras = actor.statuses.flatMap(({ name }) => {
    const colour = content.statuses.find(name)?.colour;
    return STATUS_AURAS[name] ?? (colour ? rising(colourOf(colour)) : []);
  });
  if (!isEnemy(actor)) return actor.shield > 0 ? [...auras, bubble] : auras;

  if (isTransforming) return [collapsing, ...auras];

  const states = STATE_NAMES.filter((name) => hasState(actor, EnemyState[name]));
  return [
    ...(PHASE_AURAS[actor.phase] ?? []),
    ...(seen.allies.includes(actor) ? [befriended] : []),
    ...(actor.escort ? [escorting] : []),
    ...(actor.armour ? [ARMOUR_AURAS[actor.armour.state]] : []),
    ...states.map((name) => STATE_AURAS[name]),
    ...(windUp === undefined ? [] : [windingUp]),
    ...auras,
  ];
}
