import { ahead, type Direction, directionToward, OPPOSITE } from '../../core/direction.ts';
import { lineFrom } from '../../world/areas.ts';
import { isAlive } from '../actors/actor.ts';
import { canBeShoved, moveTo, SHOVE_TICKS, shove, swapPlaces } from '../actors/motion.ts';
import { stun } from '../actors/statuses.ts';
import { isFree, terrainAt } from '../floor/ground.ts';
import { agentOf, type EffectRule, type Scene } from './effect.ts';

const DASH_TICKS = 12;

/** With nobody else to be pushed away from, the target is thrown backward. */
function awayFromUser({ user, target }: Scene): Direction {
  return user && user !== target ? directionToward(user, target) : OPPOSITE[target.facing];
}

export const knockback: EffectRule<'knockback'> = {
  apply: (game, { cells }, scene) => shove(game, scene.target, awayFromUser(scene), cells),
};

export const pull: EffectRule<'pull'> = {
  apply: (game, { cells }, scene) => shove(game, scene.target, OPPOSITE[awayFromUser(scene)], cells),
};

export const swap: EffectRule<'swap'> = {
  apply(game, _effect, { user, target }) {
    if (user && user !== target && isAlive(user) && canBeShoved(target)) {
      swapPlaces(game, user, target, 'shove', SHOVE_TICKS);
    }
  },
};

export const dash: EffectRule<'dash'> = {
  once: true,
  apply(game, { cells, crashSeconds }, scene) {
    const user = agentOf(scene);
    if (!isAlive(user)) return;

    const direction = cells < 0 ? OPPOSITE[user.facing] : user.facing;
    const end = lineFrom(game.cache.grid, user, direction, Math.abs(cells)).findLast((cell) =>
      isFree(game, cell),
    );
    if (end) moveTo(game, user, end, 'step', DASH_TICKS);

    const crashed = terrainAt(game.run.floor, ahead(user, direction)) === 'wall';
    if (crashed && crashSeconds > 0) stun(game, user, crashSeconds);
  },
};
