import { type Direction, OPPOSITE, SIDES } from '../../core/direction.ts';
import { monsterOf } from '../actors/actor.ts';
import { hold, ticksFor } from '../actors/timing.ts';
import type { Game } from '../game.ts';
import type { Creature } from '../run.ts';

/** True if it now faces that way and is free to act. A slow turner makes a quarter turn, and is held for a while. */
export function turnTo(game: Game, creature: Creature, direction: Direction): boolean {
  if (creature.facing === direction) return true;

  const { slowTurning } = monsterOf(game, creature).traits;
  if (!slowTurning) {
    creature.facing = direction;
    return true;
  }

  // The wait comes before the turn, so that whoever has got round it has that long at its side.
  const { tick } = game.run;
  const turnsAt = creature.readyAt.turn;

  if (turnsAt === undefined || tick > turnsAt + TURN_LAPSES) {
    const ticks = ticksFor(game, creature, slowTurning.seconds);
    creature.readyAt.turn = tick + ticks;
    hold(game, creature, ticks);
  } else if (tick >= turnsAt) {
    creature.facing = direction === OPPOSITE[creature.facing] ? SIDES[creature.facing][0] : direction;
    delete creature.readyAt.turn;
    hold(game, creature, 1);
  }
  return false;
}

/** A turn that it has waited for, and then not made within so many ticks, is forgotten. */
const TURN_LAPSES = 12;
