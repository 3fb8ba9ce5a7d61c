import { setImmediate } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { plansOf } from '../src/balance/batch.ts';
import { BOT_NAMES } from '../src/pilot/bots/index.ts';
import { DUNGEONS, playChecked, twinHashOf } from '../test/support/bot-checks.ts';
import { shipped } from '../test/support/content.ts';

/** `SOAK_SHARE=0.01` plays a hundredth of the runs. */
const SHARE = Number(process.env.SOAK_SHARE ?? 1);
const ALL_RUNS = 10_000;
const HEROES = shipped.heroes.all.map(({ id }) => id);

/** Any crash, broken invariant or spawn in sight throws, naming its run. */
async function playAll(batch, heroes = [undefined]) {
  const results = [];

  for (const [index, plan] of plansOf({ ...batch, runs: Math.ceil(batch.runs * SHARE) }).entries()) {
    results.push(playChecked({ ...plan, hero: heroes[index % heroes.length] }).result());
    // The test runner needs a turn now and then, or it takes the worker for dead.
    await setImmediate();
  }
  return results;
}

const stuckIn = (results) => results.filter(({ outcome }) => outcome === 'stuck').map(({ seed }) => seed);

describe.each(DUNGEONS)('%s', (dungeon) => {
  it('200 careful runs keep the budget, see nothing spawn, and are never stuck', async () => {
    const results = await playAll({ dungeon, bot: 'careful', seed: 'soak', runs: 200 });
    const { endless, floors } = shipped.dungeons.get(dungeon);
    const cleared = results.filter(({ outcome, floor }) =>
      endless ? floor > floors : outcome === 'cleared',
    );

    expect(stuckIn(results)).toEqual([]);
    expect(cleared.length).toBeGreaterThan(0);
  });

  it("a twin that is saved and resumed at every command ends with the control's hash", () => {
    const control = playChecked({ dungeon, bot: 'careful', seed: 'twin' });
    expect(twinHashOf(control)).toBe(control.result().hash);
  });

  it.each(BOT_NAMES)(
    'its share of 10,000 runs, by the %s bot with every hero, breaks nothing',
    async (bot) => {
      const runs = Math.ceil(ALL_RUNS / DUNGEONS.length / BOT_NAMES.length);
      const results = await playAll({ dungeon, bot, seed: `soak/${bot}`, runs }, HEROES);

      expect(results.some(({ encounters }) => encounters > 0)).toBe(true);
      if (bot === 'careful') expect(stuckIn(results)).toEqual([]);
    },
  );
});
