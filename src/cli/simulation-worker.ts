import { Tinypool } from 'tinypool';
import { playRun, type RunPlan, type RunResult } from '../balance/bot-run.ts';
import { cataloguesOf, type Entries, type PackInfo } from '../content/content.ts';

// The packs are named in a run's start, and so are part of its hash.
const { entries, packs }: { entries: Entries; packs: PackInfo[] } = Tinypool.workerData;
const content = { ...cataloguesOf(entries), packs };

export default function play(plan: RunPlan): RunResult {
  return playRun(content, plan).result();
}
