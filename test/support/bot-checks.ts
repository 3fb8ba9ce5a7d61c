import { playRun } from '../../src/balance/bot-run.ts';
import { hashOf } from '../../src/core/hash.ts';
import { resumeRun, startRun } from '../../src/game/start.ts';
import { step } from '../../src/game/step.ts';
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

/** Plays a run's commands again, saving through JSON and resuming with fresh caches before each. */
export function twinHashOf({ tracked: { start, commands, game: control } }) {
  let game = startRun(shipped, start);

  for (const { tick, command } of commands) {
    while (game.run.tick < tick && game.run.outcome === 'playing' && !game.run.prompt) step(game);
    game = resumeRun(shipped, JSON.parse(JSON.stringify(game.run)));
    step(game, command);
  }
  while (game.run.tick < control.run.tick && game.run.outcome === 'playing' && !game.run.prompt) step(game);

  return hashOf(game.run);
}
