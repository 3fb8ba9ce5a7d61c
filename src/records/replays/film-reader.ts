import type { Catalogues } from '../../content/content.ts';
import type { GameEvent } from '../../game/events.ts';
import type { Perception } from '../../game/perception.ts';
import { addToLog, type LogEntry } from '../tracked-run.ts';
import { segmentAt } from './film.ts';
import type { StoredFrame } from './film-schema.ts';
import { ReplayError } from './replay-error.ts';
import { SegmentReader } from './segment-reader.ts';

export interface FloorStart {
  floor: number;
  tick: number;
}

interface Segment extends FloorStart {
  version: number;
  frames: { tick: number; frame: StoredFrame }[];
}

/** Where a reader is in its film. */
interface Position {
  segment: Segment;
  reader: SegmentReader;
  framesRead: number;
  tick: number;
  seen?: Omit<Perception, 'tick'>;
  log: LogEntry[];
}

/** Gives what was perceived at any tick of a film. Going back costs at most one floor's frames. */
export class FilmReader {
  readonly floors: readonly FloorStart[];
  readonly firstTick: number;
  private readonly content: Catalogues;
  private readonly segments: readonly Segment[];
  private position: Position;

  /** `content` must have every entry that the film names, if only as a stand-in. */
  constructor(content: Catalogues, frames: readonly StoredFrame[]) {
    const segments = segmentsOf(frames);
    const [first] = segments;
    if (!first) throw new ReplayError('damaged');

    this.content = content;
    this.segments = segments;
    this.floors = segments.filter(({ floor }, index) => floor !== segments[index - 1]?.floor);
    this.firstTick = first.tick;
    this.position = this.startOf(first);
  }

  /** `events` are those of this floor since the tick that was shown before. */
  show(tick: number): { seen: Perception; events: GameEvent[]; log: readonly LogEntry[] } {
    const shown = Math.max(tick, this.firstTick);
    const segment = this.segments.findLast((each) => each.tick <= shown) ?? this.position.segment;
    if (segment !== this.position.segment || shown < this.position.tick)
      this.position = this.startOf(segment);

    try {
      const { position } = this;
      const events = readUpTo(position, shown);

      position.seen ??= position.reader.perception();
      return { seen: { ...position.seen, tick: shown }, events, log: position.log };
    } catch (error) {
      throw new ReplayError('damaged', error);
    }
  }

  private startOf(segment: Segment): Position {
    return {
      segment,
      reader: new SegmentReader(this.content, segment.version),
      framesRead: 0,
      tick: segment.tick,
      log: [],
    };
  }
}

function readUpTo(position: Position, tick: number): GameEvent[] {
  const { segment, reader, log } = position;
  const happened: GameEvent[] = [];
  position.tick = tick;

  for (let next = segment.frames[position.framesRead]; next && next.tick <= tick; ) {
    const events = reader.read(next.frame);

    addToLog(log, next.tick, events);
    happened.push(...events);
    position.seen = undefined;
    next = segment.frames[++position.framesRead];
  }
  return happened;
}

function segmentsOf(frames: readonly StoredFrame[]): Segment[] {
  const segments: Segment[] = [];
  let tick = 0;

  for (const frame of frames) {
    const start = segmentAt(frame);
    if (start) segments.push({ ...start, frames: [] });

    tick = start?.tick ?? tick + frame.wait;
    segments.at(-1)?.frames.push({ tick, frame });
  }
  return segments;
}
