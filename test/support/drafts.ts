import fc from 'fast-check';
import { listsOf } from '../../src/content/editing/entry-lists.ts';
import { Library } from '../../src/content/editing/library.ts';
import { withValue } from '../../src/content/editing/values.ts';
import { columnsOf } from '../../src/content/sheets/columns.ts';
import { emptyDraft, withEntry } from '../../src/workshop/draft/draft.ts';
import { anyName, arbitrary } from './arbitraries.ts';
import { shippedSources } from './content.ts';

export const shippedLists = await Promise.all(shippedSources.map(listsOf));
export const EMPTY_DRAFT = emptyDraft(['core', 'mystery']);

export const libraryOf = (draft) => new Library(shippedLists, draft);

/** Patches, linked copies and new entries, with removals, wrong values and unknown keys among their fields. */
export function anyDraft(kind) {
  const shippedIds = libraryOf(EMPTY_DRAFT)
    .all(kind)
    .map(({ id }) => id);
  const columns = columnsOf(kind).filter(({ heading }) => !['id', 'extends'].includes(heading));

  const field = fc
    .constantFrom(...columns)
    .chain(({ path, shape }) =>
      fc.tuple(
        fc.constant(path),
        fc.oneof(
          { weight: 4, arbitrary: arbitrary(shape.core, 4) },
          fc.constant(false),
          fc.constantFrom('[oops', -1.5),
        ),
      ),
    );
  const origin = fc.oneof(
    fc.record({ id: fc.constantFrom(...shippedIds) }),
    fc.record({ id: fc.constantFrom('heir', '007', '상속'), extends: fc.constantFrom(...shippedIds) }),
    fc.record({ id: fc.constantFrom('fresh', '=new'), luck: anyName }),
  );

  return fc
    .array(fc.tuple(origin, fc.array(field, { minLength: 1, maxLength: 6 })), { maxLength: 5 })
    .map((entries) =>
      entries.reduce((draft, [{ id, ...own }, fields]) => {
        const written = fields.reduce((whole, [path, value]) => withValue(whole, path, value), own);
        return withEntry(draft, { kind, id }, written);
      }, EMPTY_DRAFT),
    );
}
