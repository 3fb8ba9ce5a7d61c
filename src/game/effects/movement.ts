import { ahead, type Direction, directionToward, OPPOSITE } from '../../core/direction.ts';
import { lineFrom } from '../../world/areas.ts';
import { isAlive } from '../actors/actor.ts';
import { canBeShoved, moveTo, SHOVE_TICKS, shove, swapPlaces } from '../actors/motion.ts';
import { isFree } from '../floor/ground.ts';
import { giveStatus } from '../statuses/statuses.ts';
import { terrainAt } from '../tiles/footing.ts';
import { agentOf, type EffectRule, type Occasion } from './effect.ts';

const DASH_TICKS = 12;

/** With nobody else to be pushed away from, the target is thrown backward. */
function awayFromUser({ user, target }: Occasion): Direction {
  return user && user !== target ? directionToward(user, target) : OPPOSITE[target.facing];
}

export const knockback: EffectRule<'knockback'> = {
  apply: (game, { cells }, occasion) => shove(game, occasion.target, awayFromUser(occasion), cells),
};

export const pull: EffectRule<'pull'> = {
  apply: (game, { cells }, occasion) => shove(game, occasion.target, OPPOSITE[awayFromUser(occasion)], cells),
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
  apply(game, { cells, crashSeconds }, occasion) {
    const user = agentOf(occasion);
    if (!isAlive(user)) return;

    const direction = cells < 0 ? OPPOSITE[user.facing] : user.facing;
    const end = lineFrom(game.cache.grid, user, direction, Math.abs(cells)).findLast((cell) =>
      isFree(game, cell),
    );
    if (end) moveTo(game, user, end, 'step', DASH_TICKS);

    const crashed = terrainAt(game, ahead(user, direction)) === 'wall';
    if (crashed && crashSeconds > 0) giveStatus(game, user, 'stun', crashSeconds);
  },
};
