import type { ActionName } from '../../../content/schemas/behaviors.ts';
import type { Game } from '../../game.ts';
import type { Creature } from '../../run.ts';
import { support, useSkill } from './casting.ts';
import { backOff, chase, flank, lineUp, standGround } from './hunting.ts';
import { goHome, guard, patrol, roam } from './routine.ts';
import { investigate, search } from './searching.ts';
import { seekLight } from './seeking.ts';

/** An action gives false, and changes nothing that matters, when it cannot be done. */
export const ACTIONS: Record<ActionName, (game: Game, creature: Creature) => boolean> = {
  patrol,
  roam,
  guard,
  goHome,
  investigate,
  search,
  chase,
  flank,
  lineUp,
  backOff,
  standGround,
  useSkill,
  support,
  seekLight,
};
