import Papa from 'papaparse';
import { type Dialect, guessDialect } from './compat/csv-guesses.ts';
import { FormatError } from './format-error.ts';
import { LIMITS } from './limits.ts';
import { refuseIfOutside, type Sheet, type SheetRow } from './sheet.ts';
import type { WorkBudget } from './work-budget.ts';

const BYTE_ORDER_MARK = '\uFEFF';

/** Reads CSV or TSV. */
export function parseCsv(whole: string, budget: WorkBudget): Sheet {
  refuseIfFullOfQuotes(whole);
  const { text, ...dialect } = guessDialect(withoutBlankEnd(whole));

  const rows = rowsIn(text, dialect, budget);
  return { rows, hasDecimalCommas: usesDecimalCommas(rows, dialect.delimiter) };
}

/** Without its byte order mark, Excel would read the file in the machine's own encoding. */
export function writeCsv(rows: string[][]): string {
  return `${BYTE_ORDER_MARK}${Papa.unparse(rows, { newline: '\r\n' })}\r\n`;
}

function rowsIn(text: string, dialect: Dialect, budget: WorkBudget): SheetRow[] {
  const rows: SheetRow[] = [];
  let line = 0;

  const step = ({ data, errors, meta }: Papa.ParseStepResult<string[]>) => {
    line += 1;
    refuseIfOutside({ line, column: data.findLastIndex((cell) => cell !== '') + 1 });
    if (errors.length > 0) {
      const advice = 'A cell that starts with one must end with one, and any inside it must be doubled.';
      throw new FormatError(`A double quote is out of place in this row. ${advice}`, {
        line,
        column: data.length,
      });
    }

    // Splitting at LF copes with mixed line ends, but leaves the CR of a CRLF on a last cell that has no quotes.
    const hasLooseReturn = /(^|[^"])\r\n$/.test(text.slice(Math.max(0, meta.cursor - 3), meta.cursor));
    if (hasLooseReturn) data.push(String(data.pop()).replace(/\r$/, ''));

    const cells = data
      .slice(0, LIMITS.sheetColumns)
      .flatMap((cell, index) => (cell.trim() ? { line, column: index + 1, text: cell } : []));
    budget.spend(cells.length);
    if (cells.length > 0) rows.push({ line, cells, width: data.length });
  };

  Papa.parse<string[]>(text, { ...dialect, fastMode: false, step });
  return rows;
}

/** Excel saves every row that was ever formatted, sometimes a million of them. */
function withoutBlankEnd(text: string): string {
  let end = text.length;
  while (end > 0 && ',;\t\r\n '.includes(text.charAt(end - 1))) end -= 1;

  const restOfLine = text.slice(end).search(/[\r\n]/);
  return restOfLine === -1 ? text : text.slice(0, end + restOfLine);
}

/** The parser keeps a record of every stray quote in a row before it hands the row over. */
function refuseIfFullOfQuotes(text: string): void {
  let runs = 0;

  for (let at = text.indexOf('"'); at !== -1; at = text.indexOf('"', at + 1)) {
    if (text[at + 1] === '"') at += 1;
    else runs += 1;
  }
  if (runs > 2 * LIMITS.values)
    throw new FormatError('This holds more quoted cells than the limit on values allows.');
}

/** Numbers that can be read only one way say how to read the others. Failing those, semicolons suggest commas. */
function usesDecimalCommas(rows: readonly SheetRow[], delimiter: string): boolean {
  const marks = new Set<string | undefined>();

  for (const { cells } of rows) {
    for (const { text } of cells) marks.add(/^-?\d+([.,])(\d{1,2}|\d{4,}) ?%?$/.exec(text.trim())?.[1]);
  }
  return marks.has(',') || (delimiter === ';' && !marks.has('.'));
}
