import { expect, it } from 'vitest';
import { shipped, shippedSources } from '../../../test/support/content.ts';
import { paintPng } from '../../../test/support/users-art.ts';
import { listsOf } from '../../content/editing/entry-lists.ts';
import { checkDraft } from '../draft/check.ts';
import { emptyDraft, withEntry } from '../draft/draft.ts';
import { Workshop } from '../workshop.ts';
import { takeFiles } from './take-files.ts';

const GOBLIN = { kind: 'monsters', id: 'goblin_scout' };

const lists = await Promise.all(shippedSources.map(listsOf));
const untouched = await checkDraft(shippedSources, emptyDraft(['core']));

const openWorkshop = () => new Workshop({ sources: shippedSources, content: shipped, lists }, untouched);
const picture = (name) => new File([paintPng(4, 4, () => [200, 0, 0])], name);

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
