import { LIMITS } from '../../formats/limits.ts';
import { extensionOf } from '../../formats/paths.ts';
import { WorkBudget } from '../../formats/work-budget.ts';
import type { Written } from '../checks/conform-context.ts';
import { FORMAT_VERSION } from '../format-version.ts';
import type { Kind } from '../kinds.ts';
import type { PackSource } from '../pack-source.ts';
import type { Problem } from '../problem.ts';
import { dataIn } from '../reading/data-file.ts';
import type { ReadContext } from '../reading/pack.ts';
import { unwrapPack } from '../reading/pack-files.ts';
import { Report } from '../report.ts';
import { writtenSchemaOf } from '../schemas/pack.ts';
import { tablesIn } from '../sheets/tables.ts';
import { writeSheet, writeWorkbook } from '../sheets/write-sheet.ts';
import type { EntryLists } from './entry-lists.ts';
import type { Library } from './library.ts';
import { TableEditor } from './table-editor.ts';
import { overlaid } from './values.ts';

/** The column "extends" is how a sheet says that its rows leave out what they inherit. */
const ALWAYS_WRITTEN = ['id', 'extends'];

export interface AppliedSheet {
  /** The draft's whole lists, of the kinds that the sheet holds. Null when any problem is an error. */
  lists: EntryLists | null;
  /** With a notice for each change. */
  problems: Problem[];
}

export function draftAsCsv(library: Library, kind: Kind): string {
  return writeSheet(kind, rowsOf(library, kind), ALWAYS_WRITTEN);
}

export function draftAsWorkbook(library: Library, kind: Kind): Promise<Uint8Array> {
  return writeWorkbook(kind, rowsOf(library, kind), ALWAYS_WRITTEN);
}

export function isLoneSheet({ paths }: PackSource): boolean {
  return paths.length === 1 && paths.every((path) => ['csv', 'tsv', 'xlsx'].includes(extensionOf(path)));
}

/** Changes the draft where a cell differs from it, and nowhere else. An absent row or column changes nothing. */
export async function applySheet(
  library: Library,
  source: PackSource,
  options: Pick<ReadContext, 'kind' | 'encoding'> = {},
): Promise<AppliedSheet> {
  const report = new Report();
  const file = { pack: source.name, path: String(source.paths[0]), version: FORMAT_VERSION };
  const context: ReadContext = {
    ...options,
    report,
    budget: new WorkBudget(LIMITS.values, 'This spreadsheet'),
    unreadable: { kinds: new Set(), ids: new Set() },
    isSingleFile: true,
  };
  const lists: EntryLists = {};

  try {
    const { paths, read } = await unwrapPack(source);
    const data = await dataIn(await read(paths[0] ?? file.path), file, context);

    for (const table of await tablesIn(data, file, context)) {
      const { kind } = table;
      lists[kind] = await new TableEditor(table, library, context).applyTo(
        lists[kind] ?? library.draft.lists[kind],
      );
    }
  } catch (error) {
    report.failure(file, error);
  }

  // Nothing has changed if there is an error, so the notices that say otherwise are left out.
  const problems = report.problems().filter(({ severity }) => !report.hasErrors || severity !== 'notice');
  return { lists: report.hasErrors ? null : lists, problems };
}

/** What each entry says itself, in the shipped packs and the draft together. */
function rowsOf(library: Library, kind: Kind): Written[] {
  const schema = writtenSchemaOf(kind);
  return library.all(kind).map(({ id, shipped, own }) => ({ ...overlaid(shipped, own, schema), id }));
}
