import { type Cell, cellOf } from '../../core/cell.ts';
import { hear } from '../ai/awareness.ts';
import { emit, type Game } from '../game.ts';

/** A noise goes round corners, so many steps, and never through a wall. */
export function makeNoise(game: Game, at: Cell, steps: number): void {
  if (steps <= 0) return;

  const { floor, tick } = game.run;
  const spread = game.cache.scratch.measureFrom(at, steps);

  floor.lastNoise = { x: at.x, y: at.y, at: tick };
  emit(game, { type: 'noise', at: cellOf(at), steps, cells: spread.reachedIndices() });

  for (const enemy of floor.enemies) {
    if (spread.stepsTo(enemy) <= steps) hear(game, enemy, at, spread.towardOrigin(enemy));
  }
}
