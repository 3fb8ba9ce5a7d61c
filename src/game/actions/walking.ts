import { ahead } from '../../core/direction.ts';
import { heroClassOf, isHero } from '../actors/actor.ts';
import { moveTo, swapPlaces } from '../actors/motion.ts';
import { hold, ticksFor } from '../actors/timing.ts';
import { creatureAt, enemyAt } from '../floor/ground.ts';
import { makeNoise } from '../floor/noise.ts';
import { type Game, rulesOf } from '../game.ts';
import { perk } from '../hero/relics.ts';
import { hasStatusThat } from '../queries/numbers.ts';
import { reactsTo, touch } from '../tiles/changes.ts';
import { bears, canWalk, speedInto } from '../tiles/footing.ts';
import type { Action } from './action.ts';

/** A slow step is a short slide and then a rest, so that the picture is never long on the wrong cell. */
const LONGEST_SLIDE = 30;

export const move: Action<'move'> = {
  handOver(game, hero, { direction }) {
    const { floor } = game.run;
    const to = ahead(hero, direction);
    if (enemyAt(game, to)) return { type: 'strike' };

    if (floor.keys > 0 && reactsTo(game, to, 'key')) {
      floor.keys--;
      touch(game, to, 'key');
    }
    return reactsTo(game, to, 'search') && !game.run.hero.shuttered
      ? { type: 'strike' }
      : { type: 'step', direction, pace: heroPace(game) };
  },
};

/** Onto a friend's cell it changes places with them. */
export const step: Action<'step'> = {
  dodges: true,

  refusal(game, actor, { direction }) {
    const to = ahead(actor, direction);

    if (!bears(game, actor, to)) return reactsTo(game, to, 'key') ? 'locked' : 'wall';
    if (hasStatusThat(game.cache.design, actor, (kind) => kind.roots)) return 'rooted';
    return isHero(actor) && !canWalk(game, actor, direction) ? 'current' : undefined;
  },

  resolve(game, actor, { direction, pace }) {
    const to = ahead(actor, direction);
    const ticks = ticksFor(game, actor, 1 / (pace * speedInto(game, actor, to)));
    const slide = isHero(actor) ? ticks : Math.min(ticks, LONGEST_SLIDE);
    const friend = creatureAt(game, to);

    actor.facing = direction;
    // A monster may break off the slow end of its step, to strike or to turn to a noise.
    if (isHero(actor)) hold(game, actor, ticks);
    else actor.busyUntil = game.run.tick + ticks;

    if (friend) {
      friend.busyUntil = Math.max(friend.busyUntil, game.run.tick + slide);
      swapPlaces(game, actor, friend, 'step', slide);
    } else {
      moveTo(game, actor, to, 'step', slide);
    }
    if (isHero(actor)) makeFootfall(game);
  },
};

/** In cells a second, on plain floor. */
export function heroPace(game: Game): number {
  const { shuttered } = game.run.hero;
  const lantern = shuttered ? (perk(game, 'shutteredSpeed') ?? rulesOf(game).hero.shutteredSpeed) : 1;

  return heroClassOf(game).speed * lantern;
}

export function makeFootfall(game: Game): void {
  const { hero } = game.run;
  const { shuttered, walking } = rulesOf(game).noise;
  const underfoot = game.cache.tiles.at(hero).map((tile) => tile.noise);

  makeNoise(game, hero, Math.max(hero.shuttered ? shuttered : walking, ...underfoot));
}
