import fc from 'fast-check';
import { expect } from 'vitest';
import { draftAsCsv, draftAsWorkbook } from '../../src/content/editing/draft-sheets.ts';
import { writeCell } from '../../src/content/sheets/cells.ts';
import { columnsOf } from '../../src/content/sheets/columns.ts';
import { parseCsv, writeCsv } from '../../src/formats/csv.ts';
import { WorkBudget } from '../../src/formats/work-budget.ts';
import { writeXlsx } from '../../src/formats/write-xlsx.ts';
import { parseXlsx } from '../../src/formats/xlsx.ts';
import { openSheet } from '../../src/workshop/draft/open-sheet.ts';
import { arbitrary } from './arbitraries.ts';
import { packOf } from './content.ts';
import { anyDraft, libraryOf, shippedLists } from './drafts.ts';

const endless = () => new WorkBudget(Number.POSITIVE_INFINITY, '');

/** Each row as its cells by heading, with an empty text for an empty cell. */
function recordsOf({ rows: [header, ...rows] }) {
  const textAt = (row, number) => row.cells.find(({ column }) => column === number)?.text ?? '';
  return rows.map((row) =>
    Object.fromEntries(header.cells.map(({ text, column }) => [text, textAt(row, column)])),
  );
}

export function gridOf(records) {
  const headings = [...new Set(records.flatMap(Object.keys))];
  return [headings, ...records.map((record) => headings.map((heading) => record[heading] ?? ''))];
}

export const csvRecords = (text) => recordsOf(parseCsv(text.slice(1), endless()));

export const FORMATS = {
  csv: {
    exported: async (draft, kind) => csvRecords(draftAsCsv(libraryOf(draft), kind)),
    saved: async (records) => writeCsv(gridOf(records)),
  },
  xlsx: {
    exported: async (draft, kind) =>
      recordsOf((await parseXlsx(await draftAsWorkbook(libraryOf(draft), kind), endless()))[0]),
    saved: (records) => writeXlsx('Sheet1', gridOf(records)),
  },
};

export const open = (draft, name, data) => openSheet(shippedLists, draft, packOf({ [name]: data }));

/** Exports random drafts, edits random cells, opens the sheets again, and compares every cell. */
export async function checkSheetEdits(kind, extension, numRuns) {
  const { exported, saved } = FORMATS[extension];
  const columns = columnsOf(kind).filter(({ heading }) => heading !== 'id');
  const edit = fc.constantFrom(...columns.filter(({ shape }) => !('fields' in shape))).chain((column) =>
    fc.record({
      // The draft's new entries are the first rows.
      row: fc.oneof(fc.nat(2), fc.nat()),
      column: fc.constant(column),
      text: fc.oneof(
        arbitrary(column.shape.core, 4).map((value) =>
          writeCell(typeof value === 'number' ? Number(value.toPrecision(12)) : value, column.shape),
        ),
        fc.constant(''),
      ),
    }),
  );

  const property = fc.asyncProperty(
    anyDraft(kind),
    fc.array(edit, { maxLength: 8 }),
    async (draft, edits) => {
      const before = await exported(draft, kind);
      const sheet = structuredClone(before);
      for (const { row, column, text } of edits) sheet[row % sheet.length][column.heading] = text;

      const opened = await open(draft, `${kind}.${extension}`, await saved(sheet));
      expect(opened.problems.filter(({ severity }) => severity === 'error')).toEqual([]);
      const [was, is] = await Promise.all(
        [draft, opened.draft].map((each) => FORMATS.csv.exported(each, kind)),
      );
      expect(is.map(({ id }) => id)).toEqual(was.map(({ id }) => id));

      const library = libraryOf(opened.draft);
      for (const [row, card] of libraryOf(draft).all(kind).entries()) {
        const isEdited = (heading) => (sheet[row][heading] ?? '') !== (before[row][heading] ?? '');
        const edited = columns.map(({ heading }) => heading).filter(isEdited);
        const { own } = library.find(card);

        if (edited.length === 0) expect(own).toEqual(card.own);
        else expect(own.luck).toBe(card.own.luck);

        for (const column of edited.length > 0 ? columns : []) {
          const [old, typed] = [was[row], sheet[row]].map((record) => record[column.heading] ?? '');
          const allowed = isEdited(column.heading)
            ? afterEdit(column, old, typed, opened.problems)
            : afterNone(column, was[row], edited);

          if (allowed)
            expect(allowed, `${card.id} ${column.heading}`).toContain(is[row][column.heading] ?? '');
        }
      }
    },
  );
  await fc.assert(property, { seed: 17, numRuns, endOnFailure: true });
}

/** What an edited cell may hold next time. An emptied one shows how its field was taken away, or was warned of. */
function afterEdit({ heading, shape }, old, typed, problems) {
  if (typed !== '') return [typed];

  const isRefused = problems.some(({ message }) => message.startsWith(`"${heading}" cannot be empty`));
  const removals = ['', 'false', '[]', JSON.stringify(shape.fallback)];
  return isRefused ? [...removals, old] : removals;
}

/** Any other cell stays, unless its object as a whole comes or goes through an edit of one of its fields. */
function afterNone({ heading, path }, record, edited) {
  const hasEditWithin = (object) => edited.some((each) => each.startsWith(`${object}.`));
  const objects = path.slice(0, -1).map((_, depth) => path.slice(0, depth + 1).join('.'));

  if (objects.some((object) => record[object] && record[object] !== '{}' && hasEditWithin(object)))
    return undefined;
  return [record[heading] ?? '', ...(hasEditWithin(heading) ? ['', 'false'] : [])];
}
