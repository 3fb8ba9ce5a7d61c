import type { GameEvent } from '../../game/events.ts';
import { perceive } from '../../game/perceive.ts';
import type { TrackedRun } from '../tracked-run.ts';
import { type Cast, castOf, FILM_VERSION } from './film.ts';
import type { StoredFrame } from './film-schema.ts';
import { FilmWriter } from './film-writer.ts';
import { type Conditions, conditionsOf, obstacleTo, type Replay } from './replay.ts';
import { type Checkpoint, checkpointOf, endingOf, type TimedCommand } from './script.ts';

/** What a save knows of its run's replay. The footage is stored beside it, so the save does not grow. */
export interface ResumePoint extends Conditions, Pick<Replay, 'flaw'> {
  id: string;
  /** How many pieces of footage there have been. */
  pieces: number;
}

/** Both tracks of a stretch of a run. */
export interface Tracks {
  commands: TimedCommand[];
  checkpoints: Checkpoint[];
  frames: StoredFrame[];
}

/** The pieces from `first` to `last`, as JSON, which may be compressed. */
export interface ReplayChunk {
  first: number;
  last: number;
  footage: string | Uint8Array;
}

/** All of a replay but its footage. */
export interface ReplayHeader extends ResumePoint, Pick<Replay, 'start' | 'end'> {
  /** `version` is what it takes to read every chunk. A segment that an older game filmed keeps its own. */
  film: { version: number; cast: Cast };
}

/** Records a run as it is played, and holds only what has happened since it was last cut. */
export class Recorder {
  private readonly tracked: TrackedRun;
  private readonly writer = new FilmWriter();
  private readonly checkpoints: Checkpoint[] = [];
  private mark: ResumePoint;
  private tick: number;

  /** `from` is the resume point of a saved run, or else an id that no other recording has. */
  constructor(tracked: TrackedRun, from: ResumePoint | string) {
    const { game, opening } = tracked;
    const isNew = opening.length > 0;

    this.tracked = tracked;
    this.tick = isNew ? -1 : game.run.tick;
    this.mark =
      typeof from === 'string'
        ? { id: from, pieces: 0, flaw: isNew ? null : 'incomplete', ...conditionsOf(game.content) }
        : { ...from, flaw: from.flaw ?? (obstacleTo(from, game.content) && 'changed') };

    this.note(opening);
    tracked.onStep = (events) => this.note(events);
  }

  get resumePoint(): ResumePoint {
    return this.mark;
  }

  /** Hands over the next piece, if anything has happened. */
  cut(): ReplayChunk | undefined {
    const footage: Tracks = {
      commands: this.tracked.commands.splice(0),
      checkpoints: this.checkpoints.splice(0),
      frames: this.writer.frames.splice(0),
    };
    if (Object.values(footage).every((list) => list.length === 0)) return undefined;

    const { pieces } = this.mark;
    this.mark = { ...this.mark, pieces: pieces + 1 };
    return { first: pieces, last: pieces, footage: JSON.stringify(footage) };
  }

  /** Ask after the last cut. */
  header(): ReplayHeader {
    const { game, start } = this.tracked;
    const film = { version: FILM_VERSION, cast: castOf(game.content) };

    return { ...this.mark, start, end: endingOf(game.run), film };
  }

  private note(events: readonly GameEvent[]): void {
    const { game } = this.tracked;
    const checkpoint = checkpointOf(game.run, this.tick);

    if (checkpoint) this.checkpoints.push(checkpoint);
    this.tick = game.run.tick;
    this.writer.film(perceive(game), events);
  }
}
