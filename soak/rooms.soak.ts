import { expect, it } from 'vitest';
import { shipped } from '../test/support/content.ts';
import { checkedFloors } from '../test/support/floor-checks.ts';

it('leaves the stairs and every unsealed prize in reach on 10,000 floors, which use every room', () => {
  const used = new Set();
  let short = 0;

  for (const { rooms } of checkedFloors(10_000)) {
    for (const { id } of rooms) used.add(id);
    if (rooms.length < 3) short++;
  }
  expect(shipped.rooms.all.map(({ id }) => id).filter((id) => !used.has(id))).toEqual([]);
  expect(short).toBe(0);
});
