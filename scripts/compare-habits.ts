// Plays the careful bot with one habit changed at a time, and prints what each change costs.
import { parseArgs } from 'node:util';
import { plansOf } from '../src/balance/batch.ts';
import { playRun, type RunPlan, type RunResult } from '../src/balance/bot-run.ts';
import { MEASURE_NAMES, MEASURES, measureAsText, measuresOf } from '../src/balance/measures.ts';
import { summarise } from '../src/balance/statistics.ts';
import { percent } from '../src/balance/wording.ts';
import { shippedPacks } from '../src/cli/disk-packs.ts';
import { resultOrFail } from '../src/cli/errors.ts';
import { loadContent } from '../src/content/load.ts';
import { BOT_NAMES } from '../src/pilot/bots/index.ts';

type Player = Partial<Pick<RunPlan, 'bot' | 'habits'>>;

const PLAYERS: Record<string, Player> = {
  careful: {},
  backing: { habits: { answers: 'backing' } },
  open: { habits: { lantern: 'open' } },
  'flash-only': { habits: { lantern: 'flashOnly' } },
  'no-hazards': { habits: { shoves: 'harmless' } },
  'no-shoves': { habits: { shoves: 'none' } },
  corridor: { habits: { ground: 'corridor' } },
  'careful-0': { habits: { reaction: 0 } },
  'backing-0': { habits: { reaction: 0, answers: 'backing' } },
  'corridor-0': { habits: { reaction: 0, ground: 'corridor' } },
  novice: { bot: 'novice' },
  brawler: { bot: 'brawler' },
};

const { values } = parseArgs({
  options: {
    dungeons: { type: 'string', default: 'beach_cave,old_crypt' },
    players: { type: 'string', default: Object.keys(PLAYERS).join() },
    base: { type: 'string', default: 'careful' },
    runs: { type: 'string', default: '100' },
    seed: { type: 'string', default: 'habits' },
    'whole-runs': { type: 'boolean', default: false },
  },
});

const loaded = await loadContent(await shippedPacks());
const content = resultOrFail(loaded.problems, loaded.content);
const runs = Number(values.runs);
const names = values.players.split(',');
const base = BOT_NAMES.find((name) => name === values.base);
const stranger = names.find((name) => !Object.hasOwn(PLAYERS, name));

if (stranger !== undefined)
  throw new Error(`There is no player "${stranger}". Choose from ${Object.keys(PLAYERS).join(', ')}.`);
if (!base) throw new Error(`There is no bot "${values.base}". Choose from ${BOT_NAMES.join(', ')}.`);
if (!Number.isInteger(runs) || runs < 1)
  throw new Error(`--runs needs a whole number above 0, not "${values.runs}".`);

for (const dungeon of values.dungeons.split(',')) {
  console.log(`${content.dungeons.get(dungeon).name}: ${runs} runs each of ${base}, seed "${values.seed}"`);

  const played = new Map(names.map((name) => [name, play(dungeon, { bot: base, ...PLAYERS[name] })]));
  const rows = Object.entries(rowsOf(played));
  const width = Math.max(...rows.map(([label]) => label.length));

  for (const [label, cells] of [['', names] as const, ...rows]) {
    console.log(
      label.padEnd(width),
      ...cells.map((cell, column) => cell.padStart(Math.max(7, names[column]?.length ?? 0))),
    );
  }
  console.log();
}

function play(dungeon: string, player: Player & Pick<RunPlan, 'bot'>): RunResult[] {
  return plansOf({ dungeon, seed: values.seed, runs, ...player }).map((plan) =>
    playRun(content, plan, { until: (run) => !values['whole-runs'] && run.counts.reachedBoss }).result(),
  );
}

function rowsOf(played: Map<string, RunResult[]>): Record<string, string[]> {
  const measured = new Map([...played].map(([name, results]) => [name, measuresOf(results)]));
  const row = (cell: (name: string, results: RunResult[]) => string) =>
    [...played].map(([name, results]) => cell(name, results));

  // A player with no delay is held against the careful bot with none.
  const timesCareful = (name: string) => {
    const own = measured.get(name)?.damagePerFloor;
    const base = measured.get(name.endsWith('-0') ? 'careful-0' : 'careful')?.damagePerFloor;
    return own && base ? `×${(own / base).toFixed(2)}` : '-';
  };

  return {
    'Damage a floor, against careful': row(timesCareful),
    ...Object.fromEntries(
      MEASURE_NAMES.map((measure) => [
        MEASURES[measure].label,
        row((name) => measureAsText(measure, measured.get(name)?.[measure] ?? null)),
      ]),
    ),
    ...(values['whole-runs'] && {
      'Win rate': row((_, results) => percent(summarise(results).winRate.share)),
    }),
    Stuck: row((_, results) =>
      String(
        results.filter(
          ({ outcome, counts }) => outcome === 'stuck' && (values['whole-runs'] || !counts.reachedBoss),
        ).length,
      ),
    ),
  };
}
