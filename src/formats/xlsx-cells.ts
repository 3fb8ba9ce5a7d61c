import type { Position } from './located.ts';
import { formulaFault, refuseIfOutside, type SheetCell, type SheetRow } from './sheet.ts';
import type { WorkBudget } from './work-budget.ts';
import { visitXml } from './xml.ts';

export type NumberStyle = 'plain' | 'percent' | 'date';

/** What the tabs of a workbook share. */
export interface Workbook {
  strings: readonly string[];
  styles: readonly NumberStyle[];
}

interface RawCell extends Position {
  type: string;
  style: number;
  value: string;
  /** Its own text, which some programs write beside a copy in `value`. */
  inline: string;
  hasFormula: boolean;
}

/** Excel shows this many, and hides the error of binary arithmetic behind them. */
const SHOWN_DIGITS = 15;
const BLANK = { type: '', style: 0, value: '', inline: '', hasFormula: false };

const LETTERS = 26;
const BEFORE_A = 'A'.charCodeAt(0) - 1;

const DATE_FAULT =
  'The spreadsheet has made a date of this cell. Format it as text or a number, and type it again.';
const FORMULA_FAULT =
  'This formula has no saved result. Open the workbook in a spreadsheet program, and save it.';

export function rowsOfWorksheet(xml: string, workbook: Workbook, budget: WorkBudget): SheetRow[] {
  const rows: SheetRow[] = [];
  let raw: RawCell = { ...BLANK, line: 0, column: 0 };

  visitXml(xml, {
    open(name, attribute) {
      if (name === 'row') raw = { ...raw, line: Number(attribute('r')) || raw.line + 1, column: 0 };
      if (name === 'f') raw.hasFormula = true;
      if (name !== 'c') return;

      const position = positionOf(attribute('r')) ?? { line: raw.line, column: raw.column + 1 };
      raw = { ...BLANK, ...position, type: attribute('t') ?? 'n', style: Number(attribute('s') ?? 0) };
    },
    text(text, parents) {
      if (parents.at(-1) === 'v') raw.value += text;
      else if (isCellText(parents)) raw.inline += text;
    },
    close(name) {
      const cell = name === 'c' ? cellOf(raw, workbook) : undefined;
      if (!cell || (cell.text.trim() === '' && !cell.fault)) return;

      refuseIfOutside({ line: cell.line, column: cell.column });
      budget.spendOn(cell.text);
      if (rows.at(-1)?.line !== cell.line) rows.push({ line: cell.line, cells: [] });
      rows.at(-1)?.cells.push(cell);
    },
  });
  return rows;
}

/** Japanese workbooks keep a pronunciation guide beside the text itself. */
export function isCellText(parents: readonly string[]): boolean {
  return parents.at(-1) === 't' && parents.at(-2) !== 'rPh';
}

function positionOf(address = ''): Position | undefined {
  const [, letters, line] = /^([A-Z]{1,7})(\d{1,9})$/.exec(address) ?? [];
  if (letters === undefined) return undefined;

  const column = [...letters].reduce((sum, letter) => sum * LETTERS + letter.charCodeAt(0) - BEFORE_A, 0);
  return { line: Number(line), column };
}

function cellOf(raw: RawCell, workbook: Workbook): SheetCell {
  const { line, column, type, style, hasFormula } = raw;
  const value = type === 'inlineStr' ? raw.inline || raw.value : raw.value || raw.inline;
  const holding = (text: string, fault?: string) => ({ line, column, text, fault });
  if (value === '') return holding('', hasFormula && type !== 'str' ? FORMULA_FAULT : undefined);

  const numberStyle = workbook.styles[style];
  if (type === 'd' || (type === 'n' && numberStyle === 'date')) return holding(value, DATE_FAULT);
  if (type === 'n')
    return holding(numberStyle === 'percent' ? `${shown(Number(value) * 100)}%` : shown(Number(value)));
  if (type === 'b') return holding(String(value === '1'));
  if (type === 'e') return holding(value, formulaFault(value));

  const text = type === 's' ? workbook.strings[Number(value)] : value;
  return text === undefined
    ? holding('', 'The text of this cell is missing from the workbook.')
    : holding(unescaped(text));
}

function shown(number: number): string {
  return String(Number(number.toPrecision(SHOWN_DIGITS)));
}

/** Characters that XML cannot hold are written as in `_x000D_`. */
function unescaped(text: string): string {
  return text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(Number(`0x${code}`)));
}
