import { expect, it } from 'vitest';
import { contentWith, packOf } from '../../../test/support/content.ts';
import { inFolder, SPRITE_FOLDER } from '../../../test/support/users-art.ts';
import { formatProblem } from '../problem.ts';
import { spriteOf } from '../schemas/monsters.ts';
import { checkPictures } from './picture-files.ts';

const PATCH = { 'monsters.json': [{ id: 'goblin_scout', spriteFolder: 'Blob' }] };

it("takes a monster's spriteFolder only when a pack has pictures in it", async () => {
  const spriteWith = async (files) =>
    spriteOf(
      (await contentWith({ ...PATCH, ...inFolder('sprites/blob', files) })).monsters.get('goblin_scout'),
    );

  expect(await spriteWith(SPRITE_FOLDER)).toBe('blob');
  expect(await spriteWith({})).toBe('goblin');
  expect(await spriteWith({ 'credits.txt': '' })).toBe('goblin');
});

it('warns of each fallback in a sprite folder, and of nothing in a whole one', async () => {
  const { 'AnimData.xml': _xml, 'Hurt-Anim.png': _hurt, ...rest } = SPRITE_FOLDER;
  const pack = packOf({ ...inFolder('sprites/0001', SPRITE_FOLDER), ...inFolder('sprites/0002', rest) });

  expect((await checkPictures([pack])).map(formatProblem)).toEqual([
    expect.stringContaining('test/sprites/0002/AnimData.xml:1:1: warning: This file is missing.'),
    expect.stringContaining('warning: There is no picture for Hurt'),
  ]);
});
