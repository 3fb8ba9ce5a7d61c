import { expect, it } from 'vitest';
import { HitStop } from './hit-stop.ts';

it('holds the picture, and then goes on from where it stood', () => {
  const clock = new HitStop();
  clock.hold({ tick: 60, nowMs: 1000 }, 50);

  expect(clock.shown({ tick: 62, nowMs: 1040 })).toEqual({ tick: 60, nowMs: 1000 });
  expect(clock.shown({ tick: 64, nowMs: 1060 })).toEqual({ tick: 64, nowMs: 1010 });
});

it('lets the picture run for most of a flurry of hits', () => {
  const clock = new HitStop();
  for (let nowMs = 0; nowMs < 1000; nowMs += 10) clock.hold({ tick: 0, nowMs }, 85);

  expect(clock.shown({ tick: 0, nowMs: 1000 }).nowMs).toBeGreaterThan(500);
});
