import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { playRun, type RunPlan, type RunResult } from '../balance/bot-run.ts';
import type { Catalogues } from '../content/content.ts';
import { hashOf } from '../core/hash.ts';
import { filmAfterwards } from '../records/replays/afterwards.ts';
import { readReplay, replayFileName, writeReplay } from '../records/replays/replay-file.ts';
import { writeAtomically } from './output.ts';

const DIGEST_LENGTH = 8;

/** Plays one run, and writes its replay if there is a folder for it. */
export async function simulateRun(content: Catalogues, plan: RunPlan, replays?: string): Promise<RunResult> {
  const run = playRun(content, plan);

  if (replays !== undefined) {
    await writeAtomically(await replayPath(replays, plan), writeReplay(filmAfterwards(run.tracked)));
  }
  return run.result();
}

/** The usual name drops a seed's symbols, a long seed's start, the hero and the tier. A digest tells such runs apart. */
async function replayPath(folder: string, plan: RunPlan): Promise<string> {
  const { dungeon, bot, seed } = plan;
  const usual = replayFileName(dungeon, bot, seed);
  const isCutShort = !usual.includes(`-${bot}-`);
  if (!isCutShort && !(await holdsAnotherRun(join(folder, usual), plan))) return join(folder, usual);

  return join(folder, replayFileName(dungeon, bot, seed, hashOf(plan).slice(0, DIGEST_LENGTH)));
}

async function holdsAnotherRun(path: string, plan: RunPlan): Promise<boolean> {
  const start = await readFile(path)
    .then((bytes) => readReplay(bytes).start)
    .catch(() => undefined);

  const choicesOf = ({ dungeon, seed, hero, tier = 0 }: Omit<RunPlan, 'bot'>) =>
    hashOf([dungeon, seed, hero, tier]);
  return start !== undefined && choicesOf(start) !== choicesOf(plan);
}
