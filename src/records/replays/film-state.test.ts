import { expect, it } from 'vitest';
import { shipped } from '../../../test/support/content.ts';
import { playerRunAt } from '../../../test/support/player-runs.ts';
import { copyOf } from '../../core/copy.ts';
import { patchBetween, patched } from '../../formats/patch.ts';
import { perceive } from '../../game/perceive.ts';
import { stateOf, uncheckedPerception } from './film-state.ts';

const seen = perceive(playerRunAt(shipped, 'classic_maze', ({ enemies }) => enemies.length > 0).tracked.game);
const [enemy] = seen.enemies;

it('carries a field that it has never heard of, with the entries in it', () => {
  const pets = [{ ...enemy, statuses: [{ name: 'soaked', endsAt: 9, strength: 1 }] }];
  const states = [[], pets, [], pets].map((each) => stateOf({ ...seen, pets: each }));
  const filmed = states.reduce(
    (state, next, index) => patched(state, copyOf(patchBetween(states[index - 1] ?? {}, next))),
    {},
  );

  expect(JSON.stringify(filmed)).not.toContain(enemy.monster.displayName);
  expect(uncheckedPerception(filmed, shipped).pets).toMatchObject([
    { id: enemy.id, monster: enemy.monster, watching: enemy.watching, statuses: pets[0].statuses },
  ]);
});

it('sees a change that the rules made in place', () => {
  const lamps = [{ x: 1, y: 1, lit: false }];
  const before = stateOf({ ...seen, lamps });
  lamps[0].lit = true;

  expect(patchBetween(before, stateOf({ ...seen, lamps }))).toEqual({ lamps });
});
