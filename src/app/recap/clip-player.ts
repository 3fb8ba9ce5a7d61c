import type { Catalogues } from '../../content/content.ts';
import { TICKS_PER_SECOND } from '../../core/ticks.ts';
import type { GameEvent } from '../../game/events.ts';
import { perceive } from '../../game/perceive.ts';
import type { Perception } from '../../game/perception.ts';
import { type Clip, momentsOf } from '../../records/replays/last-moments.ts';
import type { Moment } from '../../records/replays/rerun.ts';

/** The end of a clip is what it is shown for, so its last ticks go by slowly. */
const SLOW = { ticks: 1.5 * TICKS_PER_SECOND, pace: 0.45 };
/** How long the last picture stays before the clip is over. */
const LINGER_SECONDS = 1.2;
const LONGEST_FRAME_SECONDS = 0.25;

/** One showing of a clip. */
export class ClipPlayer {
  seen: Perception;
  /** In ticks, with the part of the next one that has passed. */
  time: number;
  private readonly moments: Generator<Moment>;
  private readonly lastTick: number;
  private lingered = 0;

  constructor(content: Catalogues, clip: Clip) {
    this.moments = momentsOf(content, clip);
    this.lastTick = clip.lastTick;
    this.seen = perceive(this.moments.next().value.game);
    this.time = this.seen.tick;
  }

  get isOver(): boolean {
    return this.lingered >= LINGER_SECONDS;
  }

  frame(seconds: number): GameEvent[] {
    const passed = Math.min(seconds, LONGEST_FRAME_SECONDS);
    const pace = this.lastTick - this.time > SLOW.ticks ? 1 : SLOW.pace;

    if (this.time === this.lastTick) this.lingered += passed;
    return this.goTo(this.time + passed * pace * TICKS_PER_SECOND);
  }

  /** Only forward. Gives what happened on the way. */
  goTo(time: number): GameEvent[] {
    const events: GameEvent[] = [];
    this.time = Math.min(time, this.lastTick);

    while (this.seen.tick < Math.floor(this.time)) {
      const next = this.moments.next();
      if (next.done) break;

      events.push(...next.value.events);
      this.seen = perceive(next.value.game);
    }
    return events;
  }
}
