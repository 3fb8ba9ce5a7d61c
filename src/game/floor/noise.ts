import { type Cell, cellOf } from '../../core/cell.ts';
import { hear } from '../ai/awareness.ts';
import { hastenHunt } from '../director/gauge.ts';
import { emit, type Game, rulesOf } from '../game.ts';

/** A noise goes round corners, so many steps, and never through a wall. Only a loud one passes a door. */
export function makeNoise(game: Game, at: Cell, steps: number): void {
  if (steps <= 0) return;

  const { floor, tick } = game.run;
  const { tiles, scratch } = game.cache;
  const { loud, loudSteps } = rulesOf(game).hunt;
  const isMuffled = steps < loudSteps && tiles.present.some((tile) => tile.muffles);
  const spread = scratch.measureFrom(
    at,
    steps,
    isMuffled ? (index) => tiles.atIndex(index).some((tile) => tile.muffles) : undefined,
  );

  if (steps >= loudSteps) hastenHunt(game, loud);
  floor.lastNoise = { x: at.x, y: at.y, at: tick };
  emit(game, { type: 'noise', at: cellOf(at), steps, cells: spread.reachedIndices() });

  for (const enemy of floor.enemies) {
    if (spread.stepsTo(enemy) <= steps) hear(game, enemy, at, spread.towardOrigin(enemy));
  }
}
