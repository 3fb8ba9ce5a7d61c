import { ticksIn } from '../../core/ticks.ts';
import { hasAnyType, wakingActors } from '../actors/actor.ts';
import { hurt } from '../combat/damage.ts';
import { scaled } from '../enemies/spawn.ts';
import { terrainAt } from '../floor/ground.ts';
import { emit } from '../game.ts';
import { layPatches } from './patches.ts';
import type { TerrainTable } from './terrain-rule.ts';

/** Five cells of corridor at the most, which even a hero with a shut lantern crosses within a beat. */
const PATCH_RADIUS = 2;

/** Charged floor sparks on a steady beat, and hurts whoever is on it then. */
export const charged: TerrainTable['charged'] = ({ coverage, beat, damage, spares }) => {
  const period = ticksIn(beat);

  return {
    lay: (site) => layPatches(site, 'charged', coverage, PATCH_RADIUS),

    beat: ({ run }) => ({ at: run.tick - (run.tick % period) + period, period }),

    onTick(game) {
      if (game.run.tick % period !== 0) return;

      emit(game, { type: 'floorSparked' });
      for (const actor of wakingActors(game)) {
        const isExposed = terrainAt(game.run.floor, actor) === 'charged' && !hasAnyType(game, actor, spares);
        if (isExposed) hurt(game, actor, scaled(game, damage), { kind: 'spark' });
      }
    },
  };
};
