import { ticksIn } from '../../core/ticks.ts';
import type { Armour } from '../../game/perception.ts';
import { COLOURS } from '../colours.ts';
import { around, shifted } from '../space.ts';
import { arch, cycle } from '../timing.ts';
import { isEnemy } from './cast.ts';
import { type Aura, drawRim, drawSilhouette, radiusOf } from './stances.ts';

const PLATES = 6;
const DIAL_DOTS = 48;

/** Steel all over, in a turning ring of shields. Loosened, half of them are gone and the rest rattle. */
function plated(isLoose: boolean): Aura {
  return {
    behind: (frame, figure) => {
      drawRim(frame, figure, COLOURS.ink, 2);
      drawRim(frame, figure, COLOURS.frost);
    },
    before: (frame, figure) => {
      const { brush, ambientMs } = frame;
      drawSilhouette(frame, figure, 0, 0, COLOURS.dull, isLoose ? 0.1 : 0.3);

      for (let plate = 0; plate < PLATES; plate += isLoose ? 2 : 1) {
        const rattle = isLoose ? 4 * arch(cycle(ambientMs, 220, plate / PLATES)) : 0;
        const at = around(figure.chest, plate / PLATES + ambientMs / 9000, radiusOf(figure) - 3 + rattle);
        brush.stamp(brush.shapes.badge('buckler'), at, { tint: isLoose ? COLOURS.ember : COLOURS.frost });
      }
    },
  };
}

/** Gold, in a dial that runs down, over a star for each hit that is left. */
const laidOpen: Aura = {
  behind: (frame, figure) => {
    frame.brush.stamp(frame.brush.shapes.disc(radiusOf(figure)), figure.chest, {
      tint: COLOURS.abyss,
      alpha: 0.6,
    });
    drawRim(frame, figure, COLOURS.spark, 2);
  },
  before: (frame, figure) => {
    const { brush, ambientMs, tick } = frame;
    const { actor, chest, ground } = figure;
    if (!isEnemy(actor) || !actor.armour) return;

    const { since, hitsLeft } = actor.armour;
    const left = 1 - (tick - since) / ticksIn(actor.monster.traits.armour?.openTime ?? 1);
    drawSilhouette(frame, figure, 0, 0, COLOURS.spark, 0.25 * arch(cycle(ambientMs, 500)));

    for (let dot = 0; dot < left * DIAL_DOTS; dot++)
      brush.dot(around(chest, 0.75 + dot / DIAL_DOTS, radiusOf(figure)), 3, COLOURS.spark);
    for (let hit = 0; hit < hitsLeft; hit++) {
      const at = shifted(ground, (hit - (hitsLeft - 1) / 2) * 10, 9);
      brush.stamp(brush.shapes.badge('burst'), at, { tint: COLOURS.spark });
    }
  },
};

export const ARMOUR_AURAS: Record<Armour['state'], Aura> = {
  shut: plated(false),
  loose: plated(true),
  open: laidOpen,
};
