import { sameCell } from '../../core/cell.ts';
import { ahead, type Direction, directionToward, OPPOSITE } from '../../core/direction.ts';
import { lineFrom } from '../../world/areas.ts';
import { contains } from '../../world/rect.ts';
import { foesOf, isAlive, isHero } from '../actors/actor.ts';
import { moveTo, SHOVE_TICKS, swapPlaces } from '../actors/motion.ts';
import { release, startCooldown } from '../actors/timing.ts';
import { drag, push, standsFast } from '../combat/push.ts';
import { arenaOf } from '../floor/arena.ts';
import { canEnter } from '../floor/ground.ts';
import { endStatusesThat, giveStatus } from '../statuses/statuses.ts';
import { touch } from '../tiles/changes.ts';
import { bears, isChasm } from '../tiles/footing.ts';
import { provoke } from '../traits/trait.ts';
import { agentOf, type EffectRule, type Occasion } from './effect.ts';

const DASH_TICKS = 12;

/** With nobody else to be pushed away from, the target is thrown backward. */
function awayFromUser({ user, target }: Occasion): Direction {
  return user && user !== target ? directionToward(user, target) : OPPOSITE[target.facing];
}

export const knockback: EffectRule<'knockback'> = {
  apply: (game, { cells }, occasion) =>
    push(game, occasion.target, awayFromUser(occasion), cells, occasion.user),
};

export const pull: EffectRule<'pull'> = {
  apply(game, { cells }, occasion) {
    drag(game, occasion.target, OPPOSITE[awayFromUser(occasion)], cells, occasion.user);
  },
};

export const swap: EffectRule<'swap'> = {
  apply(game, _effect, { user, target }) {
    if (!user || user === target || !isAlive(user) || !isAlive(target) || standsFast(game, target, user))
      return;
    if (bears(game, user, target) && bears(game, target, user))
      swapPlaces(game, user, target, 'shove', SHOVE_TICKS);
  },
};

export const dash: EffectRule<'dash'> = {
  once: true,
  apply(game, { cells, crashSeconds }, occasion) {
    const user = agentOf(occasion);
    if (!isAlive(user)) return;

    const direction = cells < 0 ? OPPOSITE[user.facing] : user.facing;
    const line = lineFrom(game.cache.grid, user, direction, Math.abs(cells));
    const arena = !isHero(user) && arenaOf(game, user);
    const brink = line.findIndex((cell) => !bears(game, user, cell) || (arena && !contains(arena, cell)));
    const end = (brink < 0 ? line : line.slice(0, brink)).findLast((cell) => canEnter(game, user, cell));
    const isSlowed = foesOf(game, user).some((foe) => line.some((cell) => sameCell(cell, foe)));
    if (end) moveTo(game, user, end, 'step', DASH_TICKS);

    const beyond = ahead(user, direction);
    if (crashSeconds === 0 || bears(game, user, beyond) || !isAlive(user)) return;

    // It has done this to itself, so nothing wards it off.
    endStatusesThat(game, user, (kind) => kind.firm);
    if (isChasm(game, beyond)) drag(game, user, direction, 1, null);
    if (!isSlowed) provoke(game, user, { by: 'crash', tiles: game.cache.tiles.at(beyond) });
    touch(game, beyond, 'crash');
    giveStatus(game, user, 'stun', crashSeconds);
  },
};

export const again: EffectRule<'again'> = {
  once: true,
  apply(game, _effect, occasion) {
    const user = agentOf(occasion);

    release(game, user);
    startCooldown(game, user, 'blow', 0);
  },
};
