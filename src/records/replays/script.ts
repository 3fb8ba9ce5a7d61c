import { hashOf } from '../../core/hash.ts';
import { ticksIn } from '../../core/ticks.ts';
import type { Command } from '../../game/commands.ts';
import type { Outcome } from '../../game/perception.ts';
import type { Run, Start } from '../../game/run.ts';

/** `tick` is the run's tick just before the step that took the command. */
export interface TimedCommand {
  tick: number;
  command: Command;
}

/** The hash of the run as it came to this tick. */
export interface Checkpoint {
  tick: number;
  hash: string;
}

/** A bot's run that was given up on ends as `playing`. */
export interface Ending extends Checkpoint {
  outcome: Outcome;
}

/** All that is needed to play a run again, and to tell whether it went the same way. */
export interface Script {
  start: Start;
  commands: TimedCommand[];
  checkpoints: Checkpoint[];
  end: Ending;
}

/** It is part of the file format: a replay that lacks a checkpoint does not verify. */
export const CHECKPOINT_TICKS = ticksIn(5);

/** The checkpoint that is due, if the run has just come to one from `tickBefore`. */
export function checkpointOf(run: Run, tickBefore: number): Checkpoint | undefined {
  const due = run.tick !== tickBefore && run.tick % CHECKPOINT_TICKS === 0;
  return due ? { tick: run.tick, hash: hashOf(run) } : undefined;
}

export function endingOf(run: Run): Ending {
  return { tick: run.tick, outcome: run.outcome, hash: hashOf(run) };
}
