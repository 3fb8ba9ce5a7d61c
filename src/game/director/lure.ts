import { distanceSquared } from '../../core/cell.ts';
import { ahead, OPPOSITE } from '../../core/direction.ts';
import { leastBy } from '../../core/numbers.ts';
import { ticksIn } from '../../core/ticks.ts';
import { isFree } from '../floor/ground.ts';
import { type Game, rulesOf } from '../game.ts';
import { hasRoomForBody } from './budget.ts';
import { spawnEnemy } from './spawn.ts';

/** They come from so many steps away, which is within earshot, so there is time to shut the lantern. */
const LURE_STEPS = 9;
const MOST_ABOUT = 3;

/** A lantern that is never shut has a price. What it draws gives no reward. */
export function drawToLight(game: Game, ticks: number): void {
  const { hero, floor, tick } = game.run;
  const { design, map, aroundHero } = game.cache;
  const monster = design.drawnToLight;
  if (!monster) return;

  if (!hero.shuttered) floor.glow += ticks;
  else if (tick >= (hero.readyAt.flash ?? 0)) floor.glow = 0;
  if (hero.shuttered || floor.glow < ticksIn(rulesOf(game).lantern.lureTime) || !hasRoomForBody(game)) return;
  if (floor.enemies.filter((enemy) => enemy.monster === monster && !enemy.dormant).length > MOST_ABOUT)
    return;

  const field = aroundHero.stepsFrom(hero);
  const unseen = field
    .reachedCells()
    .filter((cell) => field.stepsTo(cell) === LURE_STEPS && !map.isInLine(cell) && isFree(game, cell));
  // From behind, where the light has been.
  const at = leastBy(unseen, (cell) => distanceSquared(cell, ahead(hero, OPPOSITE[hero.facing], LURE_STEPS)));
  if (!at) return;

  floor.glow = 0;
  spawnEnemy(game, { monster, at, origin: 'summoned' });
}
