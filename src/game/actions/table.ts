import type { ActionTable } from './action.ts';
import { blow, cast, skill, strike } from './attacking.ts';
import { teleport, vault } from './leaping.ts';
import { descend, item, shutter, wait } from './tending.ts';
import { move, step } from './walking.ts';

export const ACTIONS: ActionTable = {
  // Whoever gives a command that names a direction has turned that way already.
  face: {},
  move,
  step,
  vault,
  teleport,
  strike,
  blow,
  skill,
  cast,
  item,
  shutter,
  wait,
  descend,
};
