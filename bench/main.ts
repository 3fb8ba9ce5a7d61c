import { cpus } from 'node:os';
import { Argument, Command } from 'commander';
import { meetsTarget, type Result } from './harness.ts';
import { measureMaze } from './rows/maze.ts';
import { measureOnePath } from './rows/one-path.ts';
import { measureRepeatedPaths } from './rows/repeated-paths.ts';
import { measureSight } from './rows/sight.ts';
import { tableOf } from './table.ts';

const ROWS: Record<string, () => Result[] | Promise<Result[]>> = {
  maze: measureMaze,
  sight: measureSight,
  'one-path': measureOnePath,
  'repeated-paths': measureRepeatedPaths,
  simulation: async () => (await import('./rows/simulation.ts')).measureSimulation(),
  crowd: async () => (await import('./rows/crowd.ts')).measureCrowd(),
  wildfire: async () => (await import('./rows/wildfire.ts')).measureWildfire(),
  packs: async () => (await import('./rows/packs.ts')).measurePacks(),
  // Loaded last, so that a bundler and a browser driver do not weigh on the heap of the timed rows.
  download: async () => (await import('./rows/download.ts')).measureDownload(),
  frames: async () => (await import('./rows/frames.ts')).measureFrames(),
  blaze: async () => (await import('./rows/blaze.ts')).measureBlaze(),
  darkness: async () => (await import('./rows/darkness.ts')).measureDarkness(),
  memory: async () => (await import('./rows/memory.ts')).measureMemory(),
};

const command = new Command('npm run bench --')
  .description('Measures Mazelight beside its peers, in one process.')
  .addArgument(new Argument('[rows...]', 'only these rows').choices(Object.keys(ROWS)))
  .option('--json', 'print JSON instead of a table')
  .parse();

const results: Result[] = [];

for (const [name, measure] of Object.entries(ROWS)) {
  if (command.args.length > 0 && !command.args.includes(name)) continue;

  console.error(`Measuring ${name}…`);
  try {
    results.push(...(await measure()));
  } catch (error) {
    // One row that cannot be measured should not cost the others.
    console.error(`${name} could not be measured:`, error);
    process.exitCode = 1;
  }
}

const machine = { node: process.versions.node, processor: cpus()[0]?.model ?? 'an unknown processor' };

if (command.opts().json) {
  const judged = results.map((result) => ({ ...result, met: meetsTarget(result) }));
  console.log(JSON.stringify({ ...machine, results: judged }, null, 2));
} else {
  console.log(`${tableOf(results)}\n\nNode ${machine.node} on ${machine.processor}`);
}
