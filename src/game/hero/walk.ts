import { ahead, type Direction } from '../../core/direction.ts';
import { heroClassOf } from '../actors/actor.ts';
import { moveTo } from '../actors/motion.ts';
import { hold, ticksFor } from '../actors/timing.ts';
import { terrainAt } from '../floor/ground.ts';
import { makeNoise } from '../floor/noise.ts';
import { canWalk } from '../floor/one-way.ts';
import { type Game, refuse, rulesOf } from '../game.ts';
import { terrainOf } from '../terrain/terrain-rule.ts';
import { perk } from './relics.ts';

export function walk(game: Game, direction: Direction): void {
  const { hero, floor } = game.run;
  const to = ahead(hero, direction);

  if (!canWalk(floor, hero, direction)) {
    refuse(game, terrainAt(floor, to) === 'wall' ? 'wall' : 'current');
    return;
  }

  const ticks = stepTicks(game, terrainOf(game).speedInto?.(game, hero, to));
  hold(game, hero, ticks);
  moveTo(game, hero, to, 'step', ticks);
  makeFootfall(game);
}

/** How long the hero's step takes, on ground that multiplies speed by `footing`. */
export function stepTicks(game: Game, footing = 1): number {
  const { hero } = game.run;
  const lantern = hero.shuttered ? (perk(game, 'shutteredSpeed') ?? rulesOf(game).hero.shutteredSpeed) : 1;

  return ticksFor(game, hero, 1 / (heroClassOf(game).speed * lantern * footing));
}

export function makeFootfall(game: Game): void {
  const { hero } = game.run;
  const { shuttered, walking } = rulesOf(game).noise;
  const underfoot = terrainOf(game).footfall?.(game, hero) ?? 0;

  makeNoise(game, hero, Math.max(hero.shuttered ? shuttered : walking, underfoot));
}
