import type { Catalogues } from '../../content/content.ts';
import { copyOf } from '../../core/copy.ts';
import { ticksIn } from '../../core/ticks.ts';
import type { Command } from '../../game/commands.ts';
import type { Game } from '../../game/game.ts';
import type { Run } from '../../game/run.ts';
import { resumeRun } from '../../game/start.ts';
import { type Moment, playOn } from './rerun.ts';
import type { TimedCommand } from './script.ts';

/** A stretch of a run, which can be played any number of times. */
export interface Clip {
  from: Run;
  commands: readonly TimedCommand[];
  lastTick: number;
}

/** How far back a run can be taken. */
export const REWIND_TICKS = ticksIn(10);
/** Copying a run costs about as much as a frame, so it is done only this often. */
const COPY_TICKS = ticksIn(5);

/** The last seconds of a run on its present floor, kept as it is played. */
export class LastMoments {
  private readonly game: Game;
  private stretches: { from: Run; commands: TimedCommand[] }[] = [];

  constructor(game: Game) {
    this.game = game;
  }

  /** Call it just before each step. */
  note(command: Command | undefined): void {
    const { run } = this.game;
    const last = this.stretches.at(-1)?.from;

    if (last?.floor.mazeNumber !== run.floor.mazeNumber) {
      this.stretches = [{ from: copyOf(run), commands: [] }];
    } else if (run.tick - last.tick >= COPY_TICKS) {
      const recent = this.stretches.filter(({ from }) => run.tick - from.tick < REWIND_TICKS + COPY_TICKS);
      this.stretches = [...recent, { from: copyOf(run), commands: [] }];
    }
    if (command) this.stretches.at(-1)?.commands.push({ tick: run.tick, command });
  }

  /** The last `ticks`, or as many as there have been. */
  clip(ticks: number): Clip {
    const { content, run } = this.game;
    const from = this.stretches[0]?.from ?? run;
    const whole = { from, commands: this.stretches.flatMap(({ commands }) => commands), lastTick: run.tick };

    return trimmed(content, whole, run.tick - ticks);
  }
}

/** Each moment is of one game, which changes in place. The first is the clip's beginning. */
export function momentsOf(content: Catalogues, { from, commands, lastTick }: Clip): Generator<Moment> {
  return playOn(resumeRun(content, copyOf(from)), commands, lastTick);
}

/** The same clip, beginning at `tick`. */
export function trimmed(content: Catalogues, clip: Clip, tick: number): Clip {
  for (const { game } of momentsOf(content, clip)) {
    const { run } = game;
    if (run.tick >= tick)
      return { ...clip, from: run, commands: clip.commands.filter((each) => each.tick >= run.tick) };
  }
  return clip;
}
