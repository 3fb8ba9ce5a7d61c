import { mkdir } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import progress from 'cli-progress';
import { Command, InvalidArgumentError, Option } from 'commander';
import { type Batch, plansOf, type Shard } from '../../balance/batch.ts';
import { reportOf } from '../../balance/report.ts';
import type { Catalogue } from '../../content/catalogue.ts';
import type { Content } from '../../content/content.ts';
import { loadContent } from '../../content/load.ts';
import { didYouMean } from '../../content/near-miss.ts';
import { plainStart, tierProblem } from '../../game/start.ts';
import { BOT_NAMES, type BotName } from '../../pilot/bots/index.ts';
import { shippedPacksAnd } from '../disk-packs.ts';
import { resultOrFail, UsageError } from '../errors.ts';
import { cannotWrite, notice, writeAtomically, writeResult } from '../output.ts';
import { encodingOption, packOption } from '../pack-options.ts';
import { type Simulation, simulationAsJson, simulationAsText } from '../simulation-formats.ts';
import { playAll } from '../simulation-pool.ts';

interface Flags {
  dungeon: string;
  bot: BotName;
  hero?: string;
  tier?: number;
  runs: number;
  seed: string;
  pack?: string[];
  encoding?: string;
  jobs?: number;
  shard?: Shard;
  replays?: string;
  report?: string;
  json?: boolean;
}

const DEFAULT_RUNS = 100;
/** Fixed, so that shards on different machines, and a pack before and after a change, play the same mazes. */
const DEFAULT_SEED = 'simulate';
const MOST_RUNS = 1_000_000;
const MOST_JOBS = 256;
/** A log cannot redraw a line, so it gets a new one this often. */
const LOG_MILLISECONDS = 10_000;

const HELP = `
Example:
  mazelight simulate --dungeon beach_cave --runs 200 --report beach.html`;

export function simulateCommand(): Command {
  return new Command('simulate')
    .description('let a bot play a dungeon many times, locked or not, and say how it went')
    .requiredOption('--dungeon <id>', 'which dungeon')
    .addOption(new Option('--bot <name>', 'who plays').choices(BOT_NAMES).default('careful'))
    .option('--hero <id>', 'which hero (default: the first)')
    .option('--tier <number>', 'which tier, in a dungeon that has them (default: 0)', parseTier)
    .option('--runs <count>', 'how many runs, in all shards together', countUpTo(MOST_RUNS), DEFAULT_RUNS)
    .option('--seed <text>', 'the runs have the seeds <text>/0, <text>/1 and so on', DEFAULT_SEED)
    .addOption(packOption())
    .addOption(encodingOption())
    .option('--jobs <count>', 'how many threads (default: one for each core)', countUpTo(MOST_JOBS))
    .option('--shard <I/N>', 'play only part I of N, counted from 1', parseShard)
    .option('--replays <folder>', 'also write the replay of each run')
    .option('--report <file>', 'also write a page of charts, as HTML')
    .option('--json', 'print every run as JSON')
    .addHelpText('after', HELP)
    .action(simulate);
}

async function simulate(flags: Flags): Promise<void> {
  const loaded = await loadContent(await shippedPacksAnd(flags.pack), { encoding: flags.encoding });
  const content = resultOrFail(loaded.problems, loaded.content);
  const simulation = await play(content, batchOf(content, flags), flags);

  // The result comes first, so that it is not lost with a report that cannot be written.
  await writeResult(flags.json ? simulationAsJson(simulation) : simulationAsText(content, simulation));
  if (flags.report === undefined) return;

  await writeAtomically(flags.report, reportOf(content, simulation.batch, simulation.results));
  notice(`The report is in ${flags.report}.`);
}

function batchOf(content: Content, { dungeon, bot, hero, tier, runs, seed, shard }: Flags): Batch {
  requireEntry('dungeon', dungeon, content.dungeons);
  if (hero !== undefined) requireEntry('hero', hero, content.heroes);

  const problem = tierProblem(content.dungeons.get(dungeon), tier ?? 0);
  if (problem) throw new UsageError(problem);

  return { dungeon, bot, tier, runs, seed, shard, hero: plainStart(content, { dungeon, seed, hero }).hero };
}

function requireEntry(kind: string, id: string, catalogue: Pick<Catalogue<{ id: string }>, 'all'>): void {
  const ids = catalogue.all.map((entry) => entry.id);
  if (ids.includes(id)) return;

  throw new UsageError(
    `There is no ${kind} "${id}".${didYouMean(id, ids) || ` Choose from ${ids.join(', ')}.`}`,
  );
}

async function play(
  content: Content,
  batch: Batch,
  { jobs = availableParallelism(), replays }: Flags,
): Promise<Simulation> {
  if (replays !== undefined) await makeFolder(replays);

  const plans = plansOf(batch);
  const began = performance.now();
  const bar = new progress.SingleBar(
    {
      format: '{bar} {value} of {total} runs',
      stream: process.stderr,
      clearOnComplete: true,
      linewrap: null,
      noTTYOutput: true,
      notTTYSchedule: LOG_MILLISECONDS,
    },
    progress.Presets.shades_classic,
  );

  bar.start(plans.length, 0);
  try {
    const results = await playAll(content, plans, { jobs, replays }, () => bar.increment());
    return { batch, results, wallSeconds: Math.round(performance.now() - began) / 1000 };
  } finally {
    bar.stop();
  }
}

async function makeFolder(path: string): Promise<void> {
  try {
    await mkdir(path, { recursive: true });
  } catch (cause) {
    throw cannotWrite(path, cause);
  }
}

function countUpTo(most: number): (text: string) => number {
  return (text) => {
    const count = /^\s*\d+\s*$/.test(text) ? Number(text) : 0;
    if (count >= 1 && count <= most) return count;

    throw new InvalidArgumentError(`Give a whole number from 1 to ${most}.`);
  };
}

function parseTier(text: string): number {
  if (/^\s*\d+\s*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number, from 0.');
}

function parseShard(text: string): Shard {
  const [, number = 0, of = 0] = /^(\d+)\/(\d+)$/.exec(text.trim())?.map(Number) ?? [];
  if (number >= 1 && number <= of && of <= MOST_RUNS) return { number, of };

  throw new InvalidArgumentError('Give a part and the number of parts, counted from 1, as in 2/4.');
}
