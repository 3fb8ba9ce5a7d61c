// The gauge that brings the hunter. Time fills it, and so do alarms and loud noise.
import { ticksIn } from '../../core/ticks.ts';
import { type Game, rulesOf } from '../game.ts';
import type { Perception } from '../perception.ts';

/** Null on a floor that has no hunter. */
export function huntGauge(game: Game): Perception['hunt'] {
  const { hunt } = game.run.floor;
  if (!game.cache.design.hunter || !hunt) return null;

  return { dueAt: hunt.dueAt, span: ticksIn(rulesOf(game).hunt.time), came: hunt.came };
}

export function hastenHunt({ run: { floor } }: Game, seconds: number): void {
  if (floor.hunt && !floor.hunt.came) floor.hunt.dueAt -= ticksIn(seconds);
}
