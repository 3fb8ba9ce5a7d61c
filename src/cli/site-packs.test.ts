import { strFromU8, unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { packOf } from '../../test/support/content.ts';
import { readPackIndex } from '../formats/site-index.ts';
import { packsIn, siteFiles } from './site-packs.ts';

it('lists the base pack first', async () => {
  expect((await packsIn('packs')).map(({ name }) => name)).toEqual(['core', 'mystery']);
});

it('gives each file loose, named in the index, and again in the bundle', async () => {
  const files = siteFiles([packOf({ 'a.json': 'one', 'sprites/b c.png': 'two' }, 'mine')]);
  const textOf = async (path) => strFromU8(await files.get(path)());
  const bundle = unzipSync(await files.get('packs.zip')());

  expect(readPackIndex(await textOf('packs/index.json'))).toEqual({
    packs: [{ folder: 'mine', files: ['a.json', 'sprites/b c.png'] }],
  });
  expect(await textOf('packs/mine/sprites/b c.png')).toBe('two');
  expect(Object.keys(bundle)).toEqual(['index.json', 'mine/a.json', 'mine/sprites/b c.png']);
  expect(strFromU8(bundle['mine/a.json'])).toBe('one');
});
