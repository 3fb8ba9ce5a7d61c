import type { TreeNode } from '../../content/schemas/behaviors.ts';
import { treeOf } from '../../content/schemas/monsters.ts';
import { monsterOf } from '../actors/actor.ts';
import type { Game } from '../game.ts';
import type { Enemy } from '../run.ts';
import { ACTIONS } from './actions/table.ts';
import { allHold } from './conditions.ts';
import { bide } from './walking.ts';

/** Reads the enemy's tree from its root, and does the first thing that it can. */
export function decide(game: Game, enemy: Enemy): void {
  const branch = tryNode(game, enemy, { use: treeOf(monsterOf(game, enemy)) });

  enemy.mind.branch = branch ?? [];
  if (enemy.busyUntil <= game.run.tick) bide(game, enemy);
}

/** The names on the way down to the action that was taken, or null if none could be. */
function tryNode(game: Game, enemy: Enemy, node: TreeNode): string[] | null {
  if (node.when && !allHold(game, enemy, node.when)) return null;

  const branch = descend(game, enemy, node);
  const name = node.name ?? node.use;
  return branch && name ? [name, ...branch] : branch;
}

function descend(game: Game, enemy: Enemy, node: TreeNode): string[] | null {
  if (node.do) return ACTIONS[node.do](game, enemy) ? [node.do] : null;
  if (node.use) return tryNode(game, enemy, game.content.behaviors.get(node.use).root);

  for (const child of node.first ?? []) {
    const branch = tryNode(game, enemy, child);
    if (branch) return branch;
  }
  return null;
}
