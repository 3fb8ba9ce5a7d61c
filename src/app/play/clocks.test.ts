/** @module-tag slow */
import { describe, expect, it } from 'vitest';
import { shipped } from '../../../test/support/content.ts';
import { hashOf } from '../../core/hash.ts';
import { perceive } from '../../game/perceive.ts';
import { plainStart } from '../../game/start.ts';
import { awaitsCommand } from '../../game/step.ts';
import { BOTS } from '../../pilot/bots/index.ts';
import { TrackedRun } from '../../records/tracked-run.ts';
import { RealTimeClock, TURN_PACE, TurnClock } from './clocks.ts';

/** Counts ticks. Each command keeps its hero busy for `busyTicks`. */
function counter({ commands = 0, busyTicks = 15 } = {}) {
  const works = {
    ticks: 0,
    freeAt: 0,
    stopAt: Number.POSITIVE_INFINITY,
    isStopped: () => works.ticks >= works.stopAt,
    awaitsCommand: () => works.ticks >= works.freeAt,
    nextCommand: () => (commands-- > 0 ? { type: 'wait' } : null),
    commandCuttingIn: () => null,
    isInterrupted: () => false,
    advance(command) {
      if (command) works.freeAt = works.ticks + busyTicks;
      works.ticks++;
    },
  };
  return works;
}

function runFrames(clock, { hertz = 60, seconds = 1, speed = 1 } = {}) {
  for (let frame = 0; frame < hertz * seconds; frame++) clock.frame(1 / hertz, speed);
}

describe('real time', () => {
  it.each([30, 60, 75, 144, 240])('runs 60 ticks a second at %i Hz', (hertz) => {
    const works = counter();
    runFrames(new RealTimeClock(works), { hertz, seconds: 10 });
    expect(works.ticks).toBe(600);
  });

  it('follows the game speed', () => {
    const works = counter();
    runFrames(new RealTimeClock(works), { speed: 0.5 });
    expect(works.ticks).toBe(30);
  });

  it('does not catch up after a stall', () => {
    const works = counter();
    const clock = new RealTimeClock(works);

    clock.frame(5, 1);
    expect(works.ticks).toBe(7);
    runFrames(clock);
    expect(works.ticks).toBe(67);
  });

  it('stops in mid-frame, and owes nothing for the time that it stood', () => {
    const works = counter();
    const clock = new RealTimeClock(works);

    works.stopAt = 2;
    clock.frame(0.1, 1);
    runFrames(clock);
    expect(works.ticks).toBe(2);

    works.stopAt = Number.POSITIVE_INFINITY;
    clock.frame(1 / 60, 1);
    expect(works.ticks).toBe(3);
  });

  it('tells how far the next tick has come', () => {
    const clock = new RealTimeClock(counter());
    clock.frame(1 / 240, 1);
    expect(clock.fraction).toBeCloseTo(0.25);
  });
});

describe('turns', () => {
  it.each([30, 60, 240])('runs only while the hero is busy, at %i Hz', (hertz) => {
    const works = counter({ commands: 3 });
    const clock = new TurnClock(works);

    runFrames(clock, { hertz, seconds: 5 });
    expect(works.ticks).toBe(45);
    expect(clock.fraction).toBe(0);
  });

  it.each([30, 240])('plays an action out at its own pace, at %i Hz', (hertz) => {
    const works = counter({ commands: 1, busyTicks: 1000 });
    runFrames(new TurnClock(works), { hertz });
    expect(works.ticks).toBe(60 * TURN_PACE);
  });
});

describe('the two clocks', () => {
  const MOST_TICKS = 20_000;

  /** Plays through a clock, and answers prompts between frames as the interface does. */
  function drive(Clock, hertz, seed, decide) {
    const tracked = TrackedRun.begin(shipped, plainStart(shipped, { dungeon: 'beach_cave', seed }));
    const { game } = tracked;
    const isOver = () => game.run.outcome !== 'playing' || game.run.tick >= MOST_TICKS;
    const clock = new Clock({
      isStopped: () => isOver() || game.run.prompt !== null,
      awaitsCommand: () => awaitsCommand(game),
      nextCommand: () => decide(game),
      commandCuttingIn: () => null,
      isInterrupted: () => false,
      advance: (command) => tracked.advance(command),
    });

    for (let frame = 1; !isOver() && frame < MOST_TICKS * 10; frame++) {
      if (game.run.prompt) tracked.advance(decide(game));
      clock.frame(frame % 500 === 0 ? 5 : 1 / hertz, 1);
    }
    return tracked;
  }

  it.each(['one', 'two'])('give the same run for the same commands on the same ticks (seed %s)', (seed) => {
    const bot = BOTS.careful(shipped, seed);
    const inTurns = drive(TurnClock, 144, seed, (game) => bot.decide(perceive(game)) ?? { type: 'wait' });

    const script = [...inTurns.commands];
    const follow = ({ run }) => (script[0]?.tick === run.tick ? script.shift().command : null);
    const inRealTime = drive(RealTimeClock, 30, seed, follow);

    expect(inTurns.commands.length).toBeGreaterThan(100);
    expect(script).toEqual([]);
    expect(hashOf(inRealTime.game.run)).toBe(hashOf(inTurns.game.run));
  });
});
