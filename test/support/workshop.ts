import { checkDraft } from '../../src/workshop/draft/check.ts';
import { Workshop } from '../../src/workshop/workshop.ts';
import { shipped, shippedSources } from './content.ts';
import { EMPTY_DRAFT, shippedLists } from './drafts.ts';
import { paintPng } from './users-art.ts';

const untouched = await checkDraft(shippedSources, EMPTY_DRAFT);

/** As the page makes it, but with no check of the draft until it has changed. */
export const openWorkshop = (draft = EMPTY_DRAFT) =>
  new Workshop({ sources: shippedSources, content: shipped, lists: shippedLists }, { ...untouched, draft });

export const pngOf = (red) => paintPng(4, 4, () => [red, 0, 0]);

/** The bytes of the draft's picture that an entry shows. */
export function spriteOf(workshop, address) {
  const bytes = workshop.draft.assets.get(
    `sprites/${workshop.library.value.find(address).fields.sprite}.png`,
  );
  return bytes && [...bytes];
}
