// The slowest bots have a file each, so that they run side by side.
import { expect, it } from 'vitest';
import { DUNGEONS, playChecked, twinHashOf } from '../../test/support/bot-checks.ts';
import { soakBot } from '../support/bot-runs.ts';

soakBot('careful', (results) => {
  expect(results.filter(({ outcome }) => outcome === 'stuck').map(({ seed }) => seed)).toEqual([]);
  expect(results.map(({ outcome }) => outcome)).toContain('cleared');
});

it.each(DUNGEONS)(
  "a twin that is saved and resumed at every command ends with the control's hash: %s",
  (dungeon) => {
    const control = playChecked({ dungeon, bot: 'careful', seed: 'twin' });
    expect(twinHashOf(control)).toBe(control.result().hash);
  },
);
