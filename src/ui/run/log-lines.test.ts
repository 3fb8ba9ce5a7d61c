import { expect, it } from 'vitest';
import { speaking } from '../../../test/support/languages.ts';
import { lastLines } from './log-lines.tsx';

it('counts a line that comes again at once, and not one that comes again later', async () => {
  const log = [5, 7, 5, 5, 5].map((level, id) => ({ id, event: { type: 'levelGained', level } }));
  const lines = lastLines(log, 3, await speaking('en'));

  expect(lines.map(({ id, times }) => [id, times])).toEqual([
    [0, 1],
    [1, 1],
    [4, 3],
  ]);
});
