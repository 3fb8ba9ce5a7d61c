import { setImmediate } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { plansOf } from '../../src/balance/batch.ts';
import { DUNGEONS, playChecked } from '../../test/support/bot-checks.ts';
import { shipped } from '../../test/support/content.ts';

/** `SOAK_SHARE=0.01` plays a hundredth of the runs. */
const SHARE = Number(process.env.SOAK_SHARE ?? 1);
const RUNS_A_BOT = 2000;
const HEROES = shipped.heroes.all.map(({ id }) => id);

/** An endless run is five times as long as the others. */
const weightOf = (dungeon) => (shipped.dungeons.get(dungeon).endless ? 1 : 5);

export function shareOf(allRuns, dungeon) {
  const allWeights = DUNGEONS.reduce((sum, id) => sum + weightOf(id), 0);
  return Math.ceil((allRuns * SHARE * weightOf(dungeon)) / allWeights);
}

/** Any crash, broken invariant or spawn in sight throws, naming its run. `check` gets each dungeon's results. */
export function soakBot(bot, check = (_results) => {}) {
  it.each(DUNGEONS)(`${bot} breaks nothing in %s, with any hero`, async (dungeon) => {
    const plans = plansOf({ dungeon, bot, seed: `soak/${bot}`, runs: shareOf(RUNS_A_BOT, dungeon) });
    const results = [];

    for (const [index, plan] of plans.entries()) {
      results.push(playChecked({ ...plan, hero: HEROES[index % HEROES.length] }).result());
      // The test runner needs a turn now and then, or it takes the worker for dead.
      await setImmediate();
    }
    expect(results.some(({ encounters }) => encounters > 0)).toBe(true);
    check(results);
  });
}
