import { TICKS_PER_SECOND } from '../../core/ticks.ts';
import type { Command } from '../../game/commands.ts';

/** What a clock drives. */
export interface Clockwork {
  /** A menu, a prompt or the end of the run holds time still. */
  isStopped(): boolean;
  awaitsCommand(): boolean;
  /** Asked only when the hero is free to act. What it gives is always used. */
  nextCommand(): Command | null;
  /** One tick. */
  advance(command?: Command): void;
}

/** Time beyond this in one frame is a stall, and is dropped: the player could not have reacted to it. */
const LONGEST_FRAME_SECONDS = 0.125;

/** An action in turns plays out this much faster than in real time. */
export const TURN_PACE = 1.6;

/** Frames of 1/240 s add up to a hair under a tick, which must not leave it for the frame after. */
const ROUNDING = 1e-6;

/** Turns frames of any length into whole ticks. */
export abstract class Clock {
  protected readonly works: Clockwork;
  protected abstract readonly pace: number;
  private owed = 0;

  constructor(works: Clockwork) {
    this.works = works;
  }

  /** How far time has gone toward the next tick, from 0 to 1, so that the picture is smooth on any display. */
  get fraction(): number {
    return this.resting ? 0 : Math.max(0, this.owed);
  }

  /** Runs the ticks that a frame of so many seconds is worth. */
  frame(seconds: number, speed: number): void {
    if (this.works.isStopped()) return;

    this.owed += Math.min(seconds, LONGEST_FRAME_SECONDS) * TICKS_PER_SECOND * speed * this.pace;
    while (this.owed >= 1 - ROUNDING) {
      const ticked = !this.works.isStopped() && this.tick();
      this.owed = ticked ? this.owed - 1 : 0;
    }
  }

  protected abstract get resting(): boolean;

  /** False when time must wait. */
  protected abstract tick(): boolean;
}

/** Ticks follow the wall clock. */
export class RealTimeClock extends Clock {
  protected readonly pace = 1;

  protected get resting(): boolean {
    return false;
  }

  protected tick(): boolean {
    const command = this.works.awaitsCommand() ? this.works.nextCommand() : null;
    this.works.advance(command ?? undefined);
    return true;
  }
}

/** Ticks run only while the hero is busy. */
export class TurnClock extends Clock {
  protected readonly pace = TURN_PACE;

  protected get resting(): boolean {
    return this.works.awaitsCommand();
  }

  protected tick(): boolean {
    const command = this.works.awaitsCommand() ? this.works.nextCommand() : undefined;
    if (command === null) return false;

    this.works.advance(command);
    return true;
  }
}
