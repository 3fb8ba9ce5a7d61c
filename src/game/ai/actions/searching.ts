import { type Cell, isAdjacent } from '../../../core/cell.ts';
import { ticksIn } from '../../../core/ticks.ts';
import { openWays } from '../../../world/areas.ts';
import { isFree } from '../../floor/ground.ts';
import { type Game, rulesOf } from '../../game.ts';
import type { Creature } from '../../run.ts';
import { calmDown, GLANCES } from '../awareness.ts';
import { bide, stepToward } from '../walking.ts';

/** Walks to the noise that it heard, and looks round. */
export function investigate(game: Game, creature: Creature): boolean {
  return lookInto(game, creature, creature.mind.noise);
}

/** Walks to where it last knew the hero to be, and looks round. */
export function search(game: Game, creature: Creature): boolean {
  return lookInto(game, creature, creature.mind.lastKnown);
}

/** Turns to the next open way, clockwise. */
export function lookAnotherWay(game: Game, creature: Creature): void {
  const ways = openWays(game.cache.grid, creature);
  creature.facing = ways[(ways.indexOf(creature.facing) + 1) % ways.length] ?? creature.facing;
}

function lookInto(game: Game, creature: Creature, place: Cell | null): boolean {
  const { mind } = creature;
  if (!place || mind.awareness === 'alert') return false;

  // Several may come to one noise, and only one of them can stand on it.
  const hasArrived = mind.glances < GLANCES || (isAdjacent(creature, place) && !isFree(game, place));
  if (!hasArrived && stepToward(game, creature, place, 'walk')) return true;

  if (mind.glances === 0) {
    calmDown(game, creature);
    return false;
  }

  if (mind.glances < GLANCES) lookAnotherWay(game, creature);
  mind.glances--;
  bide(game, creature, ticksIn(rulesOf(game).enemies.searchTime / GLANCES));
  return true;
}
