import { writeCsv } from '../../formats/csv.ts';
import type { Written } from '../checks/conform-context.ts';
import { valueAt } from '../editing/values.ts';
import type { Kind } from '../kinds.ts';
import { writeCell } from './cells.ts';
import { type Column, columnsOf } from './columns.ts';

/** A workbook's cell has a type, so these are safe as text with no guard. */
const NEEDLESS_GUARD = /^'(?=([=+\-@].*\S|0\d+)$)/;

/** CSV with a column for each field that any of the entries has, and for the headings in `always`. */
export function writeSheet(kind: Kind, entries: readonly Written[], always?: readonly string[]): string {
  return writeCsv(gridOf(kind, entries, cellOf, always));
}

/** As `writeSheet`, with numbers and flags that a spreadsheet can reckon with. */
export async function writeWorkbook(
  kind: Kind,
  entries: readonly Written[],
  always?: readonly string[],
): Promise<Uint8Array> {
  const typedCellOf = (entry: Written, column: Column) => {
    const value = valueAt(entry, column.path);
    const isTyped = typeof value === 'number' || typeof value === 'boolean';
    return isTyped ? value : cellOf(entry, column).replace(NEEDLESS_GUARD, '');
  };

  const { writeXlsx } = await import('../../formats/write-xlsx.ts');
  return writeXlsx(kind, gridOf(kind, entries, typedCellOf, always));
}

export function cellOf(entry: Written, { path, shape }: Column): string {
  const value = valueAt(entry, path);
  const isSpreadOverColumns = 'fields' in shape && Object.keys(value ?? {}).length > 0;

  return value === undefined || isSpreadOverColumns ? '' : writeCell(value, shape);
}

function gridOf<Cell>(
  kind: Kind,
  entries: readonly Written[],
  write: (entry: Written, column: Column) => Cell,
  always: readonly string[] = ['id'],
): (Cell | string)[][] {
  const columns = columnsOf(kind).filter(
    (column) => always.includes(column.heading) || entries.some((entry) => cellOf(entry, column) !== ''),
  );
  const rows = entries.map((entry) => columns.map((column) => write(entry, column)));

  return [columns.map(({ heading }) => heading), ...rows];
}
