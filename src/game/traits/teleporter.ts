import { type Cell, distanceSquared } from '../../core/cell.ts';
import { leastBy } from '../../core/numbers.ts';
import { ticksIn } from '../../core/ticks.ts';
import { perform } from '../actions/action.ts';
import { seesTarget } from '../ai/senses.ts';
import { around, isInLine, targetOf } from '../ai/targets.ts';
import { mayGo } from '../ai/walking.ts';
import { clearState, EnemyState, hasState, setState } from '../enemy-state.ts';
import { isFree } from '../floor/ground.ts';
import type { Bearer, Trait } from './trait.ts';

type Memory = { readyAt: number };

export const teleporter: Trait<'teleporter', Memory> = {
  slot: { readyAt: 0 },

  onTick(bearer) {
    const { game, enemy, config, slot } = bearer;
    const { tick } = game.run;

    if (hasState(enemy, EnemyState.TELEPORTING)) {
      if (enemy.windUp) return;

      clearState(enemy, EnemyState.TELEPORTING);
      slot.readyAt = tick + ticksIn(config.cooldown);
    } else if (tick >= slot.readyAt && tick >= enemy.busyUntil && seesTarget(game, enemy)) {
      const to = farSideOfTarget(bearer);
      if (!to) return;

      setState(enemy, EnemyState.TELEPORTING);
      perform(game, enemy, { type: 'teleport', to, seconds: config.windUp });
    }
  },
};

/** Of the free cells in its target's sight at its favourite distance, the one farthest from where it is. */
function farSideOfTarget({ game, enemy, config }: Bearer<'teleporter', Memory>): Cell | undefined {
  const target = targetOf(game, enemy);
  const field = around(game, target);
  const landings = field
    .reachedCells()
    .filter(
      (cell) => field.stepsTo(cell) === config.steps && isInLine(game, target, cell) && isFree(game, cell),
    );

  return leastBy(
    landings.filter((cell) => mayGo(game, enemy, cell)),
    (cell) => -distanceSquared(cell, enemy),
  );
}
