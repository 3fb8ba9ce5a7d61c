import type { TreeNode } from '../../content/schemas/behaviors.ts';
import { treeOf } from '../../content/schemas/monsters.ts';
import { isAlly, monsterOf } from '../actors/actor.ts';
import type { Game } from '../game.ts';
import type { Creature } from '../run.ts';
import { holdRoom } from './actions/guarding.ts';
import { ACTIONS } from './actions/table.ts';
import { allHold } from './conditions.ts';
import { stepsToTarget } from './targets.ts';
import { bide, stepToward } from './walking.ts';

/** How near an ally with nobody to fight keeps to the hero. */
const HEEL_STEPS = 2;

/** Reads the creature's tree from its root, and does the first thing that it can. */
export function decide(game: Game, creature: Creature): void {
  const isAtEase = isAlly(creature) && creature.mind.awareness !== 'alert';
  const branch = isAtEase
    ? follow(game, creature)
    : (holdRoom(game, creature) ?? tryNode(game, creature, { use: treeOf(monsterOf(game, creature)) }));

  creature.mind.branch = branch ?? [];
  if (creature.busyUntil <= game.run.tick) bide(game, creature);
}

function follow(game: Game, ally: Creature): string[] {
  if (stepsToTarget(game, ally) > HEEL_STEPS) stepToward(game, ally, game.run.hero, 'chase');
  return ['follow'];
}

/** The names on the way down to the action that was taken, or null if none could be. */
function tryNode(game: Game, creature: Creature, node: TreeNode): string[] | null {
  if (node.when && !allHold(game, creature, node.when)) return null;

  const branch = descend(game, creature, node);
  const name = node.name ?? node.use;
  return branch && name ? [name, ...branch] : branch;
}

function descend(game: Game, creature: Creature, node: TreeNode): string[] | null {
  if (node.do) return ACTIONS[node.do](game, creature) ? [node.do] : null;
  if (node.use) return tryNode(game, creature, game.content.behaviors.get(node.use).root);

  for (const child of node.first ?? []) {
    const branch = tryNode(game, creature, child);
    if (branch) return branch;
  }
  return null;
}
