// Plays a dungeon that branches at each of its tiers, and prints how often it is won, how long that takes, and how much two runs differ.

import { parseArgs } from 'node:util';
import { plansOf } from '../src/balance/batch.ts';
import { playRun } from '../src/balance/bot-run.ts';
import { percent } from '../src/balance/wording.ts';
import { shippedPacks } from '../src/cli/disk-packs.ts';
import { resultOrFail } from '../src/cli/errors.ts';
import { loadContent } from '../src/content/load.ts';
import { secondsIn } from '../src/core/ticks.ts';
import { BOT_NAMES } from '../src/pilot/bots/index.ts';
import { withMeetings } from '../src/records/progress/bestiary.ts';

const { values } = parseArgs({
  options: {
    dungeon: { type: 'string', default: 'descent' },
    bot: { type: 'string', default: 'careful' },
    tiers: { type: 'string', default: '0,1,2,3,4,5' },
    runs: { type: 'string', default: '100' },
    seed: { type: 'string', default: 'descent' },
  },
});

const loaded = await loadContent(await shippedPacks());
const content = resultOrFail(loaded.problems, loaded.content);
const { dungeon, seed } = values;
const bot = BOT_NAMES.find((name) => name === values.bot);
if (!bot) throw new Error(`There is no bot "${values.bot}". Choose from ${BOT_NAMES.join(', ')}.`);

for (const tier of values.tiers.split(',').map(Number)) {
  const runs = plansOf({ dungeon, bot, seed, tier, runs: Number(values.runs) }).map((plan) => {
    const run = playRun(content, plan);
    const met = new Set(Object.keys(withMeetings({}, run.tracked.metrics)));
    return { ...run.result(), met };
  });
  const won = runs.filter(({ outcome }) => outcome === 'cleared');
  const minutes = won.map(({ ticks }) => secondsIn(ticks) / 60).sort((a, b) => a - b);
  const shared = won
    .flatMap(({ met }, index) => won.slice(0, index).map((other) => shareInBoth(met, other.met)))
    .sort((a, b) => a - b);
  const ends = runs.filter(({ outcome }) => outcome === 'died').map(({ floor }) => floor);

  console.log(
    [
      `tier ${tier}: ${percent(won.length / runs.length)} won`,
      `minutes ${[0.1, 0.5, 0.9].map((share) => quantile(minutes, share).toFixed(1)).join(' / ')}`,
      `monsters met in both ${percent(quantile(shared, 0.5))}`,
      `deaths by floor ${Array.from({ length: content.dungeons.get(dungeon).floors }, (_, above) => ends.filter((floor) => floor === above + 1).length).join(' ')}`,
      `stuck ${
        runs
          .filter(({ outcome }) => outcome === 'stuck')
          .map((run) => run.seed)
          .join(' ') || 'none'
      }`,
    ].join('; '),
  );
}

function shareInBoth(one: Set<string>, other: Set<string>): number {
  return [...one].filter((id) => other.has(id)).length / new Set([...one, ...other]).size;
}

function quantile(sorted: readonly number[], share: number): number {
  return sorted[Math.floor(share * sorted.length)] ?? Number.NaN;
}
