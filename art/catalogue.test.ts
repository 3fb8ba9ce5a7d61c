import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { catalogue } from './catalogue.ts';
import { outOfDate, withoutSource } from './png-files.ts';

const root = fileURLToPath(new URL('..', import.meta.url));
const artworks = catalogue();

describe('the pictures in packs/', () => {
  it('match their sources (if not, run `npm run art`)', () => {
    expect(outOfDate(root, artworks).map(({ path }) => path)).toEqual([]);
  });

  it('all have a source', () => {
    expect(withoutSource(root, artworks)).toEqual([]);
  });

  it('have only one source each', () => {
    const paths = artworks.map(({ path }) => path);
    expect(paths).toEqual([...new Set(paths)]);
  });
});
