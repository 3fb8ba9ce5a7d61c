import type { Upgrade } from '../../content/schemas/progress.ts';
import type { Game } from '../game.ts';

/** What the player's ranks add to one of a run's choices. */
export function widening({ content, run }: Game, choice: keyof Upgrade['widens']): number {
  let sum = 0;
  for (const { id, widens } of content.upgrades.all) sum += widens[choice] * (run.start.upgrades[id] ?? 0);
  return sum;
}
