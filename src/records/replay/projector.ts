import type { Catalogues } from '../../content/content.ts';
import type { GameEvent } from '../../game/events.ts';
import type { Perception } from '../../game/perception.ts';
import { addToLog, type LogEntry } from '../playthrough.ts';
import type { Frame } from './film.ts';
import { ReelReader } from './reel-reader.ts';
import { ReplayError } from './replay-error.ts';

export interface FloorStart {
  floor: number;
  tick: number;
}

interface Reel extends FloorStart {
  frames: { tick: number; frame: Frame }[];
}

/** Where a projector is in its film. */
interface Position {
  reel: Reel;
  reader: ReelReader;
  framesRead: number;
  tick: number;
  seen?: Omit<Perception, 'tick'>;
  log: LogEntry[];
}

/** Gives what was perceived at any tick of a film. Going back costs at most one floor's frames. */
export class Projector {
  readonly floors: readonly FloorStart[];
  readonly firstTick: number;
  private readonly content: Catalogues;
  private readonly reels: readonly Reel[];
  private position: Position;

  /** `content` must have every entry that the film names, if only as a stand-in. */
  constructor(content: Catalogues, frames: readonly Frame[]) {
    const reels = reelsOf(frames);
    const [first] = reels;
    if (!first) throw new ReplayError('damaged');

    this.content = content;
    this.reels = reels;
    this.floors = reels.filter(({ floor }, index) => floor !== reels[index - 1]?.floor);
    this.firstTick = first.tick;
    this.position = this.startOf(first);
  }

  /** `events` are those of this floor since the tick that was shown before. */
  show(tick: number): { seen: Perception; events: GameEvent[]; log: readonly LogEntry[] } {
    const shown = Math.max(tick, this.firstTick);
    const reel = this.reels.findLast((each) => each.tick <= shown) ?? this.position.reel;
    if (reel !== this.position.reel || shown < this.position.tick) this.position = this.startOf(reel);

    try {
      const { position } = this;
      const events = readUpTo(position, shown);

      position.seen ??= position.reader.perception();
      return { seen: { ...position.seen, tick: shown }, events, log: position.log };
    } catch (error) {
      throw new ReplayError('damaged', error);
    }
  }

  private startOf(reel: Reel): Position {
    return { reel, reader: new ReelReader(this.content), framesRead: 0, tick: reel.tick, log: [] };
  }
}

function readUpTo(position: Position, tick: number): GameEvent[] {
  const { reel, reader, log } = position;
  const happened: GameEvent[] = [];
  position.tick = tick;

  for (let next = reel.frames[position.framesRead]; next && next.tick <= tick; ) {
    const events = reader.read(next.frame);

    addToLog(log, next.tick, events);
    happened.push(...events);
    position.seen = undefined;
    next = reel.frames[++position.framesRead];
  }
  return happened;
}

function reelsOf(frames: readonly Frame[]): Reel[] {
  const reels: Reel[] = [];
  let tick = 0;

  for (const frame of frames) {
    if (frame.reel) reels.push({ ...frame.reel, frames: [] });

    tick = frame.reel?.tick ?? tick + frame.wait;
    reels.at(-1)?.frames.push({ tick, frame });
  }
  return reels;
}
