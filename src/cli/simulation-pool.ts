import { extname } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { Tinypool } from 'tinypool';
import type { RunPlan, RunResult } from '../balance/bot-run.ts';
import { type Content, entriesOf } from '../content/content.ts';
import { simulateRun } from './simulation-run.ts';

/** `.ts` in a checkout, and `.js` once built. */
const EXTENSION = extname(import.meta.url);

/** Plays every plan on so many threads. The results are in the plans' order, whoever played them. */
export async function playAll(
  content: Content,
  plans: readonly RunPlan[],
  { jobs, replays }: { jobs: number; replays?: string },
  onPlayed: () => void,
): Promise<RunResult[]> {
  const counted = (result: RunResult) => {
    onPlayed();
    return result;
  };

  const threads = Math.min(jobs, plans.length);
  if (threads <= 1) {
    const results: RunResult[] = [];
    for (const plan of plans) {
      results.push(counted(await simulateRun(content, plan, replays)));
      // Timers, such as a progress bar's, get their turn between runs.
      await setImmediate();
    }
    return results;
  }

  const pool = new Tinypool({
    filename: new URL(`./simulation-worker${EXTENSION}`, import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
    workerData: { entries: entriesOf(content), packs: content.packs, replays },
    execArgv: EXTENSION === '.ts' ? typeScriptLoader() : [],
  });

  try {
    return await Promise.all(plans.map((plan) => pool.run(plan).then(counted)));
  } finally {
    await pool.destroy();
  }
}

/** A worker thread does not inherit the loader that lets the main thread read TypeScript. */
function typeScriptLoader(): string[] {
  const source = `import { register } from ${JSON.stringify(import.meta.resolve('tsx/esm/api'))}; register();`;
  return ['--import', `data:text/javascript,${encodeURIComponent(source)}`];
}
