import type { Catalogues } from '../../content/content.ts';
import type { GameEvent } from '../../game/events.ts';
import { type Game, takeEvents } from '../../game/game.ts';
import { startRun } from '../../game/start.ts';
import { step } from '../../game/step.ts';
import { CHECKPOINT_TICKS, checkpointOf, endingOf, type Script, type TimedCommand } from './script.ts';

export interface Moment {
  game: Game;
  events: GameEvent[];
  /** -1 at the opening, which comes first. */
  tickBefore: number;
}

/** Plays the commands again, each at its tick, until the run ends or they can take it no further. */
export function rerun(
  content: Catalogues,
  { start, commands }: Pick<Script, 'start' | 'commands'>,
  lastTick: number,
): Generator<Moment> {
  return playOn(startRun(content, start), commands, lastTick);
}

export function* playOn(game: Game, commands: readonly TimedCommand[], lastTick: number): Generator<Moment> {
  const { run } = game;
  yield { game, events: takeEvents(game), tickBefore: -1 };

  for (let taken = 0; run.outcome === 'playing'; ) {
    const next = commands[taken];
    const command = next && next.tick <= run.tick ? next.command : undefined;
    if (!command && (run.prompt || run.tick >= lastTick)) return;

    const tickBefore = run.tick;
    if (command) taken++;
    yield { game, events: step(game, command), tickBefore };
  }
}

/**
 * Yields each moment, so that a caller can film it or take a break. Returns the tick of the first checkpoint that
 * differs, or null if none does.
 */
export function* check(content: Catalogues, script: Script): Generator<Moment, number | null> {
  const { checkpoints, end } = script;
  let passed = 0;
  let game: Game | undefined;
  const firstBadTick = () => Math.min(passed * CHECKPOINT_TICKS, end.tick);

  try {
    for (const moment of rerun(content, script, end.tick)) {
      game = moment.game;
      const found = checkpointOf(game.run, moment.tickBefore);
      if (found && found.hash !== checkpoints[passed]?.hash) return firstBadTick();

      if (found) passed++;
      yield moment;
    }
  } catch {
    // The rules know no such command or start, so this is not the run that was recorded.
    return firstBadTick();
  }

  const reached = game && endingOf(game.run);
  const same = reached?.hash === end.hash && reached.tick === end.tick && reached.outcome === end.outcome;
  return same ? null : firstBadTick();
}

export function firstBadTickOf(content: Catalogues, script: Script): number | null {
  const checking = check(content, script);

  for (;;) {
    const next = checking.next();
    if (next.done) return next.value;
  }
}
