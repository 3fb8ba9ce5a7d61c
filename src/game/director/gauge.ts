// The gauge that brings the hunter. Time fills it, and so do alarms, loud noise and a siege.
import { secondsIn, ticksIn } from '../../core/ticks.ts';
import { distanceFrom } from '../../world/rect.ts';
import { type Game, rulesOf } from '../game.ts';
import type { Perception } from '../perception.ts';

/** Null on a floor that has no hunter. */
export function huntGauge(game: Game): Perception['hunt'] {
  const { hunt, enemies } = game.run.floor;
  const { hunter } = game.cache.design;
  if (!hunter || !hunt) return null;

  const slain = hunt.came && !enemies.some(({ monster }) => monster === hunter);
  return { dueAt: hunt.dueAt, span: ticksIn(rulesOf(game).hunt.time), came: hunt.came, slain };
}

export function hastenHunt({ run: { floor } }: Game, seconds: number): void {
  if (floor.hunt && !floor.hunt.came) floor.hunt.dueAt -= ticksIn(seconds);
}

/** Guards who are kept waiting call for it. */
export function noteSiege(game: Game, ticks: number): void {
  const { hero, floor } = game.run;
  const isBesieged = floor.enemies.some(
    ({ mind }) => mind.room && mind.awareness === 'alert' && distanceFrom(mind.room, hero) > 1,
  );

  if (isBesieged) hastenHunt(game, secondsIn(ticks) * rulesOf(game).hunt.siege);
}
