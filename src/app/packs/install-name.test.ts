import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { bytesOf } from '../../../test/support/content.ts';
import { installName } from './install-name.ts';

function zip(name, id) {
  const bytes = zipSync({ 'pack.json': bytesOf(JSON.stringify({ id })), 'monsters.json': bytesOf('[]') });
  return { name, files: new Map([[name, bytes]]) };
}
const loneFile = { name: 'monsters.json', files: new Map([['monsters.json', bytesOf('[]')]]) };

it.each([
  ['a new version in place of the old', zip('a.zip', 'salt'), [zip('a.zip', 'salt')], 'a.zip'],
  ['a lone file in place of the old', loneFile, [loneFile], 'monsters.json'],
  ['another pack beside one of its name', zip('a.zip', 'bats'), [zip('a.zip', 'salt')], 'a (2).zip'],
  [
    'its next version in its place',
    zip('a.zip', 'bats'),
    [zip('a.zip', 'salt'), zip('a (2).zip', 'bats')],
    'a (2).zip',
  ],
  [
    'packs of release 0.1.0 side by side',
    zip('my_pack.zip', 'my_pack'),
    [zip('my_pack.zip', 'my_pack')],
    'my_pack (2).zip',
  ],
])('installs %s', async (_, pack, installed, name) => {
  expect(await installName(pack, installed)).toBe(name);
});
