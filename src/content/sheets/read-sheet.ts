import { foldKey, type Located, quoted, type SourceFile } from '../../formats/located.ts';
import { FORMULA_ERROR, isComment, type SheetCell, type SheetRow } from '../../formats/sheet.ts';
import { foldId } from '../ids.ts';
import { KINDS_WITH_DEFAULT } from '../merging/inherit.ts';
import type { EntryList, ReadContext } from '../reading/pack.ts';
import { forgivesFailure, readCell } from './cells.ts';
import type { Column } from './columns.ts';
import type { Header } from './header.ts';
import { type Table, tablesIn } from './tables.ts';

const SUMMARY_LABEL =
  /^((grand |sub-?)?totals?|sum|average|avg|mean|median|합계|총계|소계|평균|summe|gesamt|ergebnis)\s*:?$/i;
const NO_ID = '"id" is missing. If this row holds units or a note, put # in its id cell.';
const FIGURE = /^[-+\d\s.,%]*$|^#/;

/** The entries in the text of a CSV or TSV file, or in the bytes of a workbook. */
export async function readSheets(
  data: string | Uint8Array,
  file: SourceFile,
  context: ReadContext,
): Promise<EntryList[]> {
  const lists: EntryList[] = [];

  for (const table of await tablesIn(data, file, context)) {
    lists.push({ kind: table.kind, entries: await readRows(table, entryRowsOf(table, context), context) });
  }
  return lists;
}

/** Without comments, sums, and the header again where two tables were pasted together. */
export function entryRowsOf(table: Table, context: ReadContext): SheetRow[] {
  const { file, headerRow } = table;
  const repeats = (cell: SheetCell, index: number) =>
    cell.text.trim() === headerRow.cells[index]?.text.trim();

  return table.rows.filter((row) => {
    const { cells, line } = row;
    const lead = idCellOf(row, table.header) ?? cells[0];
    const label = lead?.text.trim() ?? '';

    if (isSummary(row, lead, table)) {
      context.report.notice({ file, line }, `The row ${quoted(label)} sums up the table, and is no entry.`);
      return false;
    }
    if (label.startsWith('#') && FORMULA_ERROR.test(label))
      return !forgivesFailure(label, { file, line, column: lead?.column }, context);

    const isHeader = cells.length === headerRow.cells.length && cells.length > 1 && cells.every(repeats);
    return !isHeader && !isComment(label);
  });
}

export function idCellOf({ cells }: SheetRow, header: Header): SheetCell | undefined {
  return cells.find(({ column }) => header.get(column)?.heading === 'id');
}

/** A label such as "Total", and only figures. Of a kind with a default, that much could be a whole entry. */
function isSummary({ cells }: SheetRow, lead: SheetCell | undefined, { kind, header }: Table): boolean {
  if (KINDS_WITH_DEFAULT.includes(kind) || !SUMMARY_LABEL.test(lead?.text.trim() ?? '')) return false;
  return cells.every((cell) => cell === lead || !header.get(cell.column) || FIGURE.test(cell.text));
}

export async function readRows(
  table: Table,
  rows: readonly SheetRow[],
  context: ReadContext,
): Promise<Located[]> {
  const { kind, file, header, headerRow } = table;
  const entries: Located[] = [];
  const list: Located = { file, line: headerRow.line, column: 1, key: kind, value: entries };

  for (const row of rows) {
    const entry: Located = {
      file,
      line: row.line,
      column: 1,
      parent: list,
      key: entries.length,
      value: new Map(),
    };
    const isSound =
      checkWidth(row, headerRow, entry, context) && (await readRow(row, header, entry, context));

    const id = idCellOf(row, header)?.text;
    if (!isSound && id) context.unreadable.ids.add(foldId(id));

    const isFilled = entry.value instanceof Map && entry.value.size > 0;
    if (isFilled && id === undefined) context.report.error({ ...entry, parent: entry, key: 'id' }, NO_ID);
    else if (isFilled) entries.push(entry);
    if (context.budget.needsPause) await context.budget.pause();
  }
  return entries;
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
