export interface Moment {
  tick: number;
  nowMs: number;
}

/** After one stop, the picture runs for at least this long, so that a flurry of hits cannot freeze it. */
const LEAST_RUN_MS = 120;

/** The picture's clock, which a hit holds still for a few frames. The rules never wait for it. */
export class HitStop {
  private stop = { tick: 0, until: Number.NEGATIVE_INFINITY };
  private lostMs = 0;

  /** Effects lose the time for good. Actors catch up with the rules at once. */
  shown({ tick, nowMs }: Moment): Moment {
    const { stop, lostMs } = this;
    return nowMs < stop.until
      ? { tick: stop.tick, nowMs: stop.until - lostMs }
      : { tick, nowMs: nowMs - lostMs };
  }

  hold({ tick, nowMs }: Moment, durationMs: number): void {
    if (durationMs === 0 || nowMs < this.stop.until + LEAST_RUN_MS) return;

    this.stop = { tick, until: nowMs + durationMs };
    this.lostMs += durationMs;
  }
}
