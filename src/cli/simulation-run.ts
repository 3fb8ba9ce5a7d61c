import { join } from 'node:path';
import { playRun, type RunPlan, type RunResult } from '../balance/bot-run.ts';
import type { Catalogues } from '../content/content.ts';
import { filmAfterwards } from '../records/replays/afterwards.ts';
import { replayFileName, writeReplay } from '../records/replays/replay-file.ts';
import { writeAtomically } from './output.ts';

/** Plays one run, and writes its replay if there is a folder for it. */
export async function simulateRun(content: Catalogues, plan: RunPlan, replays?: string): Promise<RunResult> {
  const run = playRun(content, plan);

  if (replays !== undefined) {
    const path = join(replays, replayFileName(plan.dungeon, plan.bot, plan.seed));
    await writeAtomically(path, writeReplay(filmAfterwards(run.tracked)));
  }
  return run.result();
}
