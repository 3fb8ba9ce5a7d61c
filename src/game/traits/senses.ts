// Traits about what a monster makes out, and what the light does to it.
import { sameCell, withinRadius } from '../../core/cell.ts';
import { ticksIn } from '../../core/ticks.ts';
import { hold, interrupt } from '../actors/timing.ts';
import { alert } from '../ai/awareness.ts';
import { stepsFromHero } from '../floor/ground.ts';
import { isLit } from '../light/light.ts';
import type { Trait } from './trait.ts';

/** A blind monster remembers a noise for this long. */
const ECHO_TICKS = ticksIn(1.5);

export const blind: Trait<'blind'> = {
  makesOutHero({ game, enemy, config }) {
    const { hero, floor, tick } = game.run;
    const { lastNoise } = floor;
    const isFresh = lastNoise !== null && tick - lastNoise.at <= ECHO_TICKS;
    const isHeard = isFresh && (sameCell(lastNoise, hero) || enemy.mind.awareness === 'alert');
    const isFelt = enemy.mind.awareness === 'alert' && withinRadius(enemy, hero, 1);

    return isFelt || (isHeard && stepsFromHero(game, enemy) <= config.hearing);
  },
};

export const lightSeeking: Trait<'lightSeeking'> = {
  makesOutHero: ({ game }) => isLit(game, game.run.hero),

  // Round a corner, too, it comes for the lantern's glow.
  onTick({ game, enemy, config }) {
    if (!game.run.hero.shuttered && stepsFromHero(game, enemy) <= config.steps) alert(game, enemy, false);
  },
};

export const stony: Trait<'stony'> = {
  makesOutHero: ({ game, enemy }) => !isLit(game, enemy) && withinRadius(enemy, game.run.hero, 6),
  damageFactor: ({ game, enemy, config }) => (isLit(game, enemy) ? config.damageShare : 1),

  onTick({ game, enemy }) {
    if (!isLit(game, enemy)) return;

    interrupt(game, enemy);
    hold(game, enemy, 2);
  },
};

export const shadowy: Trait<'shadowy'> = {
  makesOutHero: ({ game, enemy }) => withinRadius(enemy, game.run.hero, 5),
  turnsAway: ({ game, enemy }) => (isLit(game, enemy) ? undefined : 'dark'),
  isHidden: ({ game, enemy }) => !isLit(game, enemy) && !withinRadius(enemy, game.run.hero, 1),
};

export const disguised: Trait<'disguised'> = {
  makesOutHero: ({ enemy }) => (enemy.mind.wary ? undefined : false),
  isHidden: ({ enemy }) => !enemy.mind.wary,

  onTick({ game, enemy }) {
    if (enemy.mind.wary) return;

    if (stepsFromHero(game, enemy) <= 1) alert(game, enemy, false);
    else hold(game, enemy, 2);
  },
};

/** Nothing but the dark shakes it off, and that only from afar. Its escorts come with it. */
export const hunting: Trait<'hunting'> = {
  onTick({ game, enemy, config }) {
    if (game.run.hero.shuttered && stepsFromHero(game, enemy) > config.steps) return;

    for (const other of game.run.floor.enemies) {
      if (other === enemy || other.master === enemy.id) alert(game, other, false);
    }
  },
};
