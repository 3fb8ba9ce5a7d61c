import { writeCsv } from '../../formats/csv.ts';
import type { Written } from '../checks/conform-context.ts';
import type { Kind } from '../kinds.ts';
import { writeCell } from './cells.ts';
import { type Column, columnsOf } from './columns.ts';

/** CSV with a column for each field that any of the entries has. */
export function writeSheet(kind: Kind, entries: readonly Written[]): string {
  const isUsed = (column: Column) =>
    column.heading === 'id' || entries.some((entry) => cellOf(entry, column) !== '');
  const columns = columnsOf(kind).filter(isUsed);
  const rows = entries.map((entry) => columns.map((column) => cellOf(entry, column)));

  return writeCsv([columns.map(({ heading }) => heading), ...rows]);
}

function cellOf(entry: Written, { path, shape }: Column): string {
  const value = path.reduce<unknown>((object, key) => (object as Written | undefined)?.[key], entry);
  const isSpreadOverColumns = 'fields' in shape && Object.keys(value ?? {}).length > 0;

  return value === undefined || isSpreadOverColumns ? '' : writeCell(value, shape);
}
