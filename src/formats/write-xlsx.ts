import writeXlsxFile from 'write-excel-file/universal';

export type CellValue = string | number | boolean;

/** What XML cannot hold or would change, and text that looks like the escape for it. */
const NEEDS_ESCAPE = /(?![\t\n])[\p{Cc}\p{Cs}\uFDD0-\uFDEF\uFFFD-\uFFFF]|_(?=x[\da-f]{4}_)/giu;

const NARROWEST = 8;
const WIDEST = 40;

/** A workbook of one tab, whose first row and column stay in view. */
export async function writeXlsx(name: string, rows: readonly (readonly CellValue[])[]): Promise<Uint8Array> {
  const cells = rows.map((row, index) =>
    row.map((value) => ({ ...cellOf(value), ...(index === 0 && { fontWeight: 'bold' as const }) })),
  );
  const columns = (rows[0] ?? []).map((_, column) => {
    const longest = rows.reduce((most, row) => Math.max(most, String(row[column]).length), NARROWEST);
    return { width: Math.min(longest, WIDEST) + 2 };
  });

  const file = writeXlsxFile(cells, { sheet: name, columns, stickyRowsCount: 1, stickyColumnsCount: 1 });
  return new Uint8Array(await (await file.toBlob()).arrayBuffer());
}

/** Text is formatted as text, so that what is typed over it does not become a date or a formula. */
function cellOf(value: CellValue) {
  if (typeof value !== 'string' || value === '') return { value };

  // The library loses a word such as `constructor`, which its table seems to hold already. Reading trims the space.
  const text = value in Object.prototype ? `${value} ` : value.replace(NEEDS_ESCAPE, escaped);
  return { value: text, type: String, format: '@' };
}

function escaped(character: string): string {
  return `_x${character.charCodeAt(0).toString(16).padStart(4, '0')}_`;
}
