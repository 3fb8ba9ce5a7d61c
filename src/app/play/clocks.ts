import { TICKS_PER_SECOND } from '../../core/ticks.ts';
import type { Command } from '../../game/commands.ts';

/** What a clock drives. */
export interface ClockHost {
  /** A menu, a prompt or the end of the run holds time still. */
  isStopped(): boolean;
  awaitsCommand(): boolean;
  /** Asked only when the hero is free to act. What it gives is always used. */
  nextCommand(): Command | null;
  /** Asked while the hero is busy: a dodge that the rules take at once. What it gives is always used. */
  commandCuttingIn(): Command | null;
  /** In turns: the hero is still busy, but a new threat has given the player a choice. */
  isInterrupted(): boolean;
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
  protected readonly host: ClockHost;
  protected abstract readonly pace: number;
  private owed = 0;

  constructor(host: ClockHost) {
    this.host = host;
  }

  /** How far time has gone toward the next tick, from 0 to 1, so that the picture is smooth on any display. */
  get fraction(): number {
    return this.resting ? 0 : Math.max(0, this.owed);
  }

  /** Runs the ticks that a frame of so many seconds is worth. */
  frame(seconds: number, speed: number): void {
    if (this.host.isStopped()) return;

    this.owed += Math.min(seconds, LONGEST_FRAME_SECONDS) * TICKS_PER_SECOND * speed * this.pace;
    while (this.owed >= 1 - ROUNDING) {
      const ticked = !this.host.isStopped() && this.tick();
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
    const command = this.host.awaitsCommand() ? this.host.nextCommand() : this.host.commandCuttingIn();
    this.host.advance(command ?? undefined);
    return true;
  }
}

/** Ticks run only while the hero is busy. */
export class TurnClock extends Clock {
  protected readonly pace = TURN_PACE;

  protected get resting(): boolean {
    return this.host.awaitsCommand() || this.host.isInterrupted();
  }

  protected tick(): boolean {
    const command = this.host.awaitsCommand() ? this.host.nextCommand() : this.host.commandCuttingIn();
    if (!command && this.resting) return false;

    this.host.advance(command ?? undefined);
    return true;
  }
}
