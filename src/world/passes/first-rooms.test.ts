import { expect, it } from 'vitest';
import { shipped } from '../../../test/support/content.ts';
import { planOf, walkFrom } from '../../../test/support/floor-checks.ts';

const { firstRooms } = shipped.dungeons.get('tiny_woods');
const SEEDS = Array.from({ length: 30 }, (_, index) => `first-${index}`);

function roomsAsMet(floor, seed) {
  const plan = planOf(shipped, 'tiny_woods', floor, seed);
  const steps = walkFrom(plan, plan.maze.start);
  const stepsTo = ({ doors }) =>
    Math.min(...doors.map(({ x, y }) => steps.get(y * plan.maze.grid.width + x)));

  return plan.rooms
    .toSorted((a, b) => stepsTo(a) - stepsTo(b))
    .map(({ id }) => id)
    .filter((id) => firstRooms.includes(id));
}

it("gives a dungeon's first floor the rooms that it names, nearly always in their order", {
  tags: 'slow',
}, () => {
  const met = SEEDS.map((seed) => roomsAsMet(1, seed));

  for (const rooms of met) expect(rooms.toSorted()).toEqual(firstRooms.toSorted());
  expect(met.filter((rooms) => rooms.join() === firstRooms.join()).length).toBeGreaterThan(
    0.85 * SEEDS.length,
  );
});

it('deals them to no other floor', () => {
  expect(SEEDS.slice(0, 8).flatMap((seed) => roomsAsMet(2, seed))).toEqual([]);
});
