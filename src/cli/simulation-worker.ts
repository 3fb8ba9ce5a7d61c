import { Tinypool } from 'tinypool';
import type { RunPlan, RunResult } from '../balance/bot-run.ts';
import { cataloguesOf, type Entries, type PackInfo } from '../content/content.ts';
import { simulateRun } from './simulation-run.ts';

// The packs are named in a run's start, and so are part of its hash.
const { entries, packs, replays }: { entries: Entries; packs: PackInfo[]; replays?: string } =
  Tinypool.workerData;
const content = { ...cataloguesOf(entries), packs };

export default function play(plan: RunPlan): Promise<RunResult> {
  return simulateRun(content, plan, replays);
}
