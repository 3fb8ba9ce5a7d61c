import { type Cell, isAdjacent } from '../../../core/cell.ts';
import { ticksIn } from '../../../core/ticks.ts';
import { openWays } from '../../../world/areas.ts';
import { isFree } from '../../floor/ground.ts';
import { type Game, rulesOf } from '../../game.ts';
import type { Enemy } from '../../run.ts';
import { calmDown, GLANCES } from '../awareness.ts';
import { bide, stepToward } from '../walking.ts';

/** Walks to the noise that it heard, and looks round. */
export function investigate(game: Game, enemy: Enemy): boolean {
  return lookInto(game, enemy, enemy.mind.noise);
}

/** Walks to where it last knew the hero to be, and looks round. */
export function search(game: Game, enemy: Enemy): boolean {
  return lookInto(game, enemy, enemy.mind.lastKnown);
}

/** Turns to the next open way, clockwise. */
export function lookAnotherWay(game: Game, enemy: Enemy): void {
  const ways = openWays(game.cache.grid, enemy);
  enemy.facing = ways[(ways.indexOf(enemy.facing) + 1) % ways.length] ?? enemy.facing;
}

function lookInto(game: Game, enemy: Enemy, place: Cell | null): boolean {
  const { mind } = enemy;
  if (!place || mind.awareness === 'alert') return false;

  // Several may come to one noise, and only one of them can stand on it.
  const hasArrived = mind.glances < GLANCES || (isAdjacent(enemy, place) && !isFree(game, place));
  if (!hasArrived && stepToward(game, enemy, place, 'walk')) return true;

  if (mind.glances === 0) {
    calmDown(game, enemy);
    return false;
  }

  if (mind.glances < GLANCES) lookAnotherWay(game, enemy);
  mind.glances--;
  bide(game, enemy, ticksIn(rulesOf(game).enemies.searchTime / GLANCES));
  return true;
}
