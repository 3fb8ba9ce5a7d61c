import { expect, it } from 'vitest';
import { shipped } from '../../../test/support/content.ts';
import { emblemsOf } from './dungeon-facts.ts';

it('gives two dungeons with the same first dweller different emblems', () => {
  const dungeons = ['old_crypt', 'classic_maze', 'endless'].map((id) => shipped.dungeons.get(id));

  expect([...emblemsOf(shipped, dungeons)]).toEqual([
    ['old_crypt', 'goblin'],
    ['classic_maze', 'skeleton'],
  ]);
});
