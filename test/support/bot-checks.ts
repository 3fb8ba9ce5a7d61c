import { playRun } from '../../src/balance/bot-run.ts';
import { shipped } from './content.ts';

export const DUNGEONS = shipped.dungeons.all.map(({ id }) => id);

/** A run with the invariants, and so the budget, checked at every tick. It throws if anything spawns in sight. */
export function playChecked(plan, content = shipped) {
  return playRun(content, plan, {
    invariants: true,
    afterTick(_run, events) {
      for (const { type, origin, who } of events) {
        if (type === 'enemySpawned' && origin === 'director' && who.seen) {
          throw new Error(`${who.monster} spawned in sight`);
        }
      }
    },
  });
}
