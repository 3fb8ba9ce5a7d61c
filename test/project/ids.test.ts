import { expect, it } from 'vitest';
import { shipped } from '../support/content.ts';
import { readFiles } from '../support/files.ts';

/** The command line's help gives examples. */
const EXEMPT = /\.test\.tsx?$|^cli\//;

it('has no id of a shipped monster, skill or dungeon under src/', () => {
  // An id of one word may also be a plain word, such as "spark".
  const ids = [shipped.monsters, shipped.skills, shipped.dungeons]
    .flatMap(({ all }) => all.map(({ id }) => id))
    .filter((id) => id.includes('_'));
  const anyId = new RegExp(`\\b(${ids.join('|')})\\b`, 'g');

  const found = Object.entries(readFiles('src'))
    .filter(([path]) => !EXEMPT.test(path))
    .flatMap(([path, bytes]) =>
      (String(Buffer.from(bytes)).match(anyId) ?? []).map((id) => `${path}: ${id}`),
    );

  expect(ids).toContain('beach_cave');
  expect(found).toEqual([]);
});
