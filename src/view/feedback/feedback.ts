import { HERO_ID } from '../../game/actors/actor.ts';
import type { GameEvent, Who } from '../../game/events.ts';
import { scatter } from '../noise.ts';
import type { Cast } from '../scene/cast.ts';
import type { Frame } from '../scene/frame.ts';
import { CELL, middleOf, type Point, shifted } from '../space.ts';
import { progress } from '../timing.ts';
import type { Effect, Layer } from './effects.ts';
import { respond } from './responses.ts';

const SHAKE_MS = 190;
const JOLT_MS = 30;

/** Captions that leave one head within this time are stacked. */
const STACK_MS = 260;
const STACK_SPACING = 10;

/** An enemy's captions start above its "?" or "!". */
const ICON_ROOM = 12;

/** A replay that seeks can bring thousands of events at once. Only the latest are worth showing. */
const MOST_EFFECTS = 160;

/** The passing effects of what has just happened. They run on the wall clock, so they finish between turns. */
export class Feedback {
  private playing: { effect: Effect; startsAt: number }[] = [];
  private stacked: { id: number; at: number }[] = [];
  private quake = { strength: 0, startsAt: 0 };

  /** How long the latest events ask the picture to stand still. */
  stopMs = 0;

  start(events: readonly GameEvent[], frame: Frame, cast: Cast): void {
    const { nowMs } = frame;
    this.stopMs = 0;
    const cue = {
      frame,
      cast,
      play: (...effects: Effect[]) => {
        for (const effect of effects)
          this.playing.push({ effect, startsAt: nowMs + Math.max(0, effect.delayMs ?? 0) });
      },
      shake: (strength: number) => {
        if (strength >= this.strengthAt(nowMs)) this.quake = { strength, startsAt: nowMs };
      },
      stop: (durationMs: number) => {
        this.stopMs = Math.max(this.stopMs, durationMs);
      },
      above: (who: Pick<Who, 'id' | 'x' | 'y'>) => this.above(who, cast, nowMs),
    };

    for (const event of events) respond(event, cue);
    this.playing = this.playing
      .filter(({ effect, startsAt }) => nowMs < startsAt + effect.durationMs)
      .slice(-MOST_EFFECTS);
  }

  /** How far the picture is jolted, in pixels of art. */
  shakeAt(nowMs: number): Point {
    const jolt = (axis: number) =>
      (scatter(Math.floor(nowMs / JOLT_MS), axis) * 2 - 1) * this.strengthAt(nowMs);
    return { x: jolt(0), y: jolt(1) };
  }

  draw(frame: Frame, layer: Layer): void {
    for (const { effect, startsAt } of this.playing) {
      const isDue = frame.nowMs >= startsAt && (effect.layer ?? 'air') === layer;
      if (isDue) effect.draw(frame, progress(frame.nowMs - startsAt, 0, effect.durationMs));
    }
  }

  private strengthAt(nowMs: number): number {
    return this.quake.strength * (1 - progress(nowMs - this.quake.startsAt, 0, SHAKE_MS));
  }

  private above(who: Pick<Who, 'id' | 'x' | 'y'>, cast: Cast, nowMs: number): Point {
    this.stacked = this.stacked.filter(({ at }) => nowMs < at + STACK_MS);
    const beneath = this.stacked.filter(({ id }) => id === who.id).length;
    this.stacked.push({ id: who.id, at: nowMs });

    const head = cast.figureOf(who.id)?.head ?? shifted(middleOf(who), 0, -CELL / 2);
    const aside = isJustBelow(head, cast.figureOf(HERO_ID)?.head) ? CELL : 0;
    return shifted(head, aside, -(who.id === HERO_ID ? 3 : ICON_ROOM) - beneath * STACK_SPACING);
  }
}

/** Captions that rose straight up from there would hide the hero. */
function isJustBelow({ x, y }: Point, hero: Point | undefined): boolean {
  return hero !== undefined && Math.abs(x - hero.x) < CELL / 2 && y > hero.y && y < hero.y + 2.5 * CELL;
}
