import type { ActionTable } from './action.ts';
import { blow, cast, skill, sting, strike } from './attacking.ts';
import { item, toss } from './items.ts';
import { teleport, vault } from './leaping.ts';
import { shove } from './shoving.ts';
import { descend, shutter, wait } from './tending.ts';
import { move, step } from './walking.ts';

export const ACTIONS: ActionTable = {
  // Whoever gives a command that names a direction has turned that way already.
  face: {},
  move,
  step,
  vault,
  teleport,
  strike,
  shove,
  blow,
  sting,
  skill,
  cast,
  item,
  throw: toss,
  shutter,
  wait,
  descend,
};
