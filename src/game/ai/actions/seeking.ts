import { cellAt } from '../../../core/grid.ts';
import { leastBy } from '../../../core/numbers.ts';
import { fellowsOf, hasTrait } from '../../actors/actor.ts';
import type { Game } from '../../game.ts';
import type { Creature } from '../../run.ts';
import { alert } from '../awareness.ts';
import { around, targetOf } from '../targets.ts';
import { bide, stepToward } from '../walking.ts';

const HELP_STEPS = 16;
const SHOUT_STEPS = 3;
const LIGHT_STEPS = 14;

/** Runs to the nearest friend who knows of nothing, unless its target is in the way, and raises the alarm there. */
export function runForHelp(game: Game, runner: Creature): boolean {
  const field = game.cache.scratch.measureFrom(runner, HELP_STEPS);
  const fromTarget = around(game, targetOf(game, runner));
  const friends = fellowsOf(game, runner).filter(
    (other) =>
      !other.dormant &&
      !other.mind.wary &&
      !hasTrait(game, other, 'disguised') &&
      field.stepsTo(other) < fromTarget.stepsTo(other),
  );
  const friend = leastBy(friends, (other) => field.stepsTo(other));
  if (!friend) return false;

  // It does not give up the chase on the way.
  runner.mind.lastSawAt = game.run.tick;
  if (field.stepsTo(friend) > SHOUT_STEPS) return stepToward(game, runner, friend, 'chase');

  alert(game, friend);
  return false;
}

/** Goes to the nearest lamp or fire, and stays by it. */
export function seekLight(game: Game, creature: Creature): boolean {
  const { tiles, scratch, grid } = game.cache;
  if (tiles.lights.size === 0) return false;

  const field = scratch.measureFrom(creature, LIGHT_STEPS);
  const nearest = field.reachedIndices().find((index) => tiles.lights.has(index));
  if (nearest === undefined) return false;

  const light = cellAt(grid, nearest);
  if (field.stepsTo(light) <= 2 || !stepToward(game, creature, light, 'walk')) bide(game, creature, 30);
  return true;
}
