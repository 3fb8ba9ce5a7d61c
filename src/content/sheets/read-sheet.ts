import { FormatError } from '../../formats/format-error.ts';
import { LIMITS } from '../../formats/limits.ts';
import { foldKey, type Located, quoted, type SourceFile } from '../../formats/located.ts';
import { stemOf } from '../../formats/paths.ts';
import { isComment, isIdHeading, type Sheet, type SheetCell, type SheetRow } from '../../formats/sheet.ts';
import { WorkBudget } from '../../formats/work-budget.ts';
import { foldId } from '../ids.ts';
import type { Kind } from '../kinds.ts';
import { guessKind, knownKindNamed } from '../reading/kind-of.ts';
import type { EntryList, ReadContext } from '../reading/pack.ts';
import { readCell } from './cells.ts';
import type { Column } from './columns.ts';
import { type Header, readHeader } from './header.ts';

const NO_HEADER = 'No row of this sheet has a heading "id", so it holds no table of entries';

interface Table {
  sheet: Sheet;
  header: SheetRow;
}

/** The entries in the text of a CSV or TSV file, or in the bytes of a workbook. */
export async function readSheets(
  data: string | Uint8Array,
  file: SourceFile,
  context: ReadContext,
): Promise<EntryList[]> {
  const tables = (await sheetsIn(data)).flatMap((sheet) => {
    const header = sheet.rows.find(({ cells }) => cells.some(({ text }) => isIdHeading(text)));
    return header ? [{ sheet, header }] : [];
  });

  const named = context.kind ?? knownKindNamed(stemOf(file.path), file);
  if (tables.length === 0 && (named || context.isSingleFile)) throw new FormatError(`${NO_HEADER}.`);
  if (tables.length === 0) context.report.warning({ file }, `${NO_HEADER}, and is ignored.`);

  // A tab that is named for a kind holds that kind. Failing any, the first table is the one that is meant.
  const tabs = tables.filter(({ sheet }) => knownKindNamed(sheet.name ?? '', file));
  const chosen = tabs.length > 0 ? tabs : tables.slice(0, 1);
  for (const { sheet } of tables.filter((table) => !chosen.includes(table))) {
    context.report.warning(
      { file },
      `The tab ${quoted(sheet.name ?? '')} is ignored, as it is not named for a kind.`,
    );
  }

  const lists: EntryList[] = [];
  for (const table of chosen) {
    const keys = new Set(table.header.cells.map(({ text }) => foldKey(text.split('.')[0] ?? '')));
    const kind =
      knownKindNamed(table.sheet.name ?? '', file) ?? named ?? guessKind(keys, file, context.report);
    lists.push(
      await readTable(table, kind, { ...file, hasDecimalCommas: table.sheet.hasDecimalCommas }, context),
    );
  }
  return lists;
}

async function sheetsIn(data: string | Uint8Array): Promise<Sheet[]> {
  const budget = new WorkBudget(LIMITS.values, 'This spreadsheet');

  if (typeof data === 'string') return [(await import('../../formats/csv.ts')).parseCsv(data, budget)];
  return (await import('../../formats/xlsx.ts')).parseXlsx(data, budget);
}

async function readTable(
  table: Table,
  kind: Kind,
  file: SourceFile,
  context: ReadContext,
): Promise<EntryList> {
  const header = readHeader(table.header, kind, file, context.report);
  const entries: Located[] = [];
  const list: Located = { file, line: table.header.line, column: 1, key: kind, value: entries };

  for (const row of table.sheet.rows) {
    if (row.line <= table.header.line || isSkippedRow(row, table.header)) continue;

    const entry: Located = {
      file,
      line: row.line,
      column: 1,
      parent: list,
      key: entries.length,
      value: new Map(),
    };
    const isSound =
      checkWidth(row, table.header, entry, context) && (await readRow(row, header, entry, context));

    const id = row.cells.find(({ column }) => header.get(column)?.heading === 'id')?.text;
    if (!isSound && id) context.unreadable.ids.add(foldId(id));
    if (entry.value instanceof Map && entry.value.size > 0) entries.push(entry);
    if (context.budget.needsPause) await context.budget.pause();
  }
  return { kind, entries };
}

/** A comment, or the header again where two tables were pasted together. */
function isSkippedRow({ cells }: SheetRow, header: SheetRow): boolean {
  const idColumn = header.cells.find(({ text }) => isIdHeading(text))?.column;
  const lead = cells.find(({ column }) => column === idColumn) ?? cells[0];
  const repeats = (cell: SheetCell, index: number) => cell.text.trim() === header.cells[index]?.text.trim();

  if (lead && isComment(lead.text.trim())) return true;
  return cells.length === header.cells.length && cells.length > 1 && cells.every(repeats);
}

/** A row with too many cells has them under the wrong headings, so none can be used. */
function checkWidth(
  { cells, width = 0 }: SheetRow,
  header: SheetRow,
  entry: Located,
  { report }: ReadContext,
): boolean {
  const expected = header.width ?? Number.POSITIVE_INFINITY;
  const last = cells.at(-1)?.column ?? 0;

  if (last > expected) {
    const advice = 'Put double quotes around a cell that holds the delimiter.';
    report.error(
      { ...entry, column: last },
      `This row has ${last} cells, and the header has ${expected}. ${advice}`,
    );
  } else if (header.width && width < (header.cells.at(-1)?.column ?? 0)) {
    report.warning(
      entry,
      `This row ends after ${width} of the header's ${expected} cells. The rest count as empty.`,
    );
  }
  return last <= expected;
}

/** False if a cell was at fault. */
async function readRow(
  row: SheetRow,
  header: Header,
  entry: Located,
  context: ReadContext,
): Promise<boolean> {
  let isSound = true;

  for (const cell of row.cells) {
    const column = header.get(cell.column);
    const location = { file: entry.file, line: cell.line, column: cell.column };
    if (!header.has(cell.column))
      context.report.warning(location, 'This cell has no heading, and is ignored.');
    if (!column) continue;

    const node = makeRoom(entry, column, cell);
    context.budget.spend();

    if (node) await readCell(cell, column.shape, node, context);
    else context.report.error(location, `${quoted(column.heading)} is also set by another cell of this row.`);
    if (!node || node.value === null) isSound = false;
  }
  return isSound;
}

/** An empty node at the column's path, unless another cell has taken that place. */
function makeRoom(entry: Located, { path }: Column, { line, column }: SheetCell): Located | undefined {
  let parent = entry;

  for (const [depth, key] of path.entries()) {
    const isLast = depth === path.length - 1;
    const fields = parent.value;
    if (!(fields instanceof Map) || (isLast && fields.has(foldKey(key)))) return undefined;

    parent = fields.get(foldKey(key)) ?? {
      file: entry.file,
      line,
      column,
      value: isLast ? null : new Map(),
      parent,
      key,
    };
    fields.set(foldKey(key), parent);
  }
  return parent;
}
