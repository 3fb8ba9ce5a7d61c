import { describe, expect, it } from 'vitest';
import type { Motion } from '../../game/perception.ts';
import { middleOf } from '../space.ts';
import { positionOf } from './motion.ts';

function positionAt(kind: Motion['kind'], tick: number) {
  return positionOf({ x: 3, y: 1, motion: { kind, from: { x: 1, y: 1 }, startsAt: 10, endsAt: 20 } }, tick);
}

describe('a picture', () => {
  it('slides evenly to the cell that its actor has taken', () => {
    const places = [10, 15, 20, 99].map((tick) => positionAt('step', tick).at);
    expect(places).toEqual([1, 2, 3, 3].map((x) => middleOf({ x, y: 1 })));
  });

  it('leaves the floor in a vault, and lands', () => {
    expect([10, 15, 20].map((tick) => positionAt('vault', tick).lift > 0)).toEqual([false, true, false]);
  });

  it('does not cross the cells between in a jump', () => {
    expect(positionAt('jump', 11).at).toEqual(middleOf({ x: 3, y: 1 }));
  });
});
