import type { Catalogues } from '../content/content.ts';
import { copyOf } from '../core/copy.ts';
import type { Command } from '../game/commands.ts';
import type { GameEvent } from '../game/events.ts';
import { type Game, takeEvents } from '../game/game.ts';
import { perceive } from '../game/perceive.ts';
import type { Run, Start } from '../game/run.ts';
import { resumeRun, startRun } from '../game/start.ts';
import { step } from '../game/step.ts';
import { chartFloor, emptyMetrics, type Metrics, measure } from './metrics.ts';
import type { TimedCommand } from './replays/script.ts';

export interface LogEntry {
  /** Counts up through the whole run. */
  id: number;
  tick: number;
  event: GameEvent;
}

interface Records {
  start: Start;
  metrics: Metrics;
  log: LogEntry[];
}

export interface TrackedRunSnapshot extends Records {
  run: Run;
}

const LOG_LENGTH = 200;

/** These happen all the time, and would push everything worth reading out of the log. */
const UNLOGGED = new Set<GameEvent['type']>([
  'moved',
  'noise',
  'sightUpdated',
  'fogRevealed',
  'budgetChanged',
  'floorSparked',
  'struck',
  'lunged',
]);

/** Only after one of these can the floor change. */
const LEAVING = new Set<Command['type']>(['descend', 'choose', 'test']);

/** A run, with everything that is noted down as it is played. */
export class TrackedRun {
  readonly game: Game;
  readonly start: Start;
  readonly metrics: Metrics;
  /** Since it began or resumed, less those that a recorder has taken away. */
  readonly commands: TimedCommand[] = [];
  /** The latest events, oldest first. It is changed in place. */
  readonly log: LogEntry[];
  /** What happened as the run began, already measured and logged. A resumed run has none. */
  readonly opening: readonly GameEvent[];
  /** A recorder listens here. */
  onStep: ((events: readonly GameEvent[]) => void) | undefined;
  private readonly look = () => perceive(this.game);

  static begin(content: Catalogues, start: Start): TrackedRun {
    const game = startRun(content, copyOf(start));
    return new TrackedRun(game, { start, metrics: emptyMetrics(), log: [] }, takeEvents(game));
  }

  static resume(content: Catalogues, snapshot: TrackedRunSnapshot): TrackedRun {
    const { run, ...records } = copyOf(snapshot);
    return new TrackedRun(resumeRun(content, run), records, []);
  }

  private constructor(game: Game, records: Records, opening: readonly GameEvent[]) {
    this.game = game;
    this.start = records.start;
    this.metrics = records.metrics;
    this.log = records.log;
    this.opening = opening;
    this.note(opening);
  }

  /** One tick. */
  advance(command?: Command): GameEvent[] {
    if (command) {
      this.commands.push({ tick: this.game.run.tick, command });
      if (LEAVING.has(command.type)) chartFloor(this.metrics, perceive(this.game));
    }

    const events = step(this.game, command);
    this.note(events);
    this.onStep?.(events);
    return events;
  }

  /** A copy, which later play leaves alone. */
  snapshot(): TrackedRunSnapshot {
    const { start, metrics, log } = this;
    return copyOf({ run: this.game.run, start, metrics, log });
  }

  private note(events: readonly GameEvent[]): void {
    const { tick } = this.game.run;
    measure(this.metrics, events, tick, this.look, this.game.content);
    addToLog(this.log, tick, events);
  }
}

export function addToLog(log: LogEntry[], tick: number, events: readonly GameEvent[]): void {
  for (const event of events) {
    if (UNLOGGED.has(event.type)) continue;

    log.push({ id: (log.at(-1)?.id ?? 0) + 1, tick, event });
    if (log.length > LOG_LENGTH) log.shift();
  }
}
