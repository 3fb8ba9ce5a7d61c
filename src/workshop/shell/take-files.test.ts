import { expect, it } from 'vitest';
import { openWorkshop, pngOf, spriteOf } from '../../../test/support/workshop.ts';
import { withEntry } from '../draft/draft.ts';
import { atPackPaths } from '../draft/pictures.ts';
import { takeFiles } from './take-files.ts';

const GOBLIN = { kind: 'monsters', id: 'goblin_scout' };
const ARCHER = { kind: 'monsters', id: 'skeleton_archer' };

const picture = (name, red = 200) => new File([pngOf(red)], name);

it('keeps both of two files that are opened at once', async () => {
  const workshop = openWorkshop();
  await Promise.all(['rat.png', 'bat.png'].map((name) => takeFiles(workshop, [picture(name)])));

  expect([...workshop.draft.assets.keys()].sort()).toEqual(['sprites/bat.png', 'sprites/rat.png']);
});

it('keeps what is typed while a picture is being read', async () => {
  const workshop = openWorkshop();
  const taking = takeFiles(workshop, [picture('gob.png')], GOBLIN);

  workshop.history.change(withEntry(workshop.draft, GOBLIN, { displayName: 'Gob' }));
  await taking;

  expect(workshop.draft.lists.monsters).toEqual([{ id: GOBLIN.id, displayName: 'Gob', sprite: 'gob' }]);
});

it("gives an entry its picture without touching another's of the same name", async () => {
  const workshop = openWorkshop();
  await takeFiles(workshop, [picture('image.png', 1)], GOBLIN);
  await takeFiles(workshop, [picture('Image.png', 2)], ARCHER);
  await takeFiles(workshop, [picture('image.png', 3)], GOBLIN);

  expect([spriteOf(workshop, GOBLIN), spriteOf(workshop, ARCHER)]).toEqual([[...pngOf(3)], [...pngOf(2)]]);
  expect(workshop.draft.assets.size).toBe(2);
});

it('does not let the picture of one entry replace a shipped one', async () => {
  const workshop = openWorkshop();
  const { sprite } = workshop.library.value.find(ARCHER).fields;
  await takeFiles(workshop, [picture(`${sprite}.png`)], GOBLIN);

  expect([...workshop.draft.assets.keys()]).toEqual([`sprites/${sprite}_2.png`]);
});

it('says so when a picture that is added by its name replaces one of the draft', async () => {
  const workshop = openWorkshop();
  await takeFiles(workshop, [picture('rat.png', 1)]);
  await takeFiles(workshop, [picture('rat.png', 1)]);
  expect(workshop.alert.value).toBeNull();

  await takeFiles(workshop, [picture('rat.png', 2)]);
  expect(workshop.alert.value.problems).toMatchObject([
    { message: expect.stringMatching(/takes the place/) },
  ]);
});

it('keeps pictures of one name from two folders apart', () => {
  const files = new Map(['rat/idle.png', 'bat/idle.png'].map((path) => [path, pngOf(1)]));

  expect([...atPackPaths('art', files, openWorkshop().draft, () => false).keys()]).toEqual([
    'sprites/idle.png',
    'sprites/idle_2.png',
  ]);
});

it.each([1, 12, 30])('refuses a picture that lacks its last %i bytes', async (lost) => {
  const workshop = openWorkshop();
  await takeFiles(workshop, [new File([pngOf(1).subarray(0, -lost)], 'rat.png')], GOBLIN);

  expect(workshop.draft.assets.size).toBe(0);
  expect(workshop.alert.value.problems).toMatchObject([{ message: expect.stringMatching(/cut short/) }]);
});
