import { FormatError } from './format-error.ts';
import { LIMITS, withCommas } from './limits.ts';
import { foldKey, type Position } from './located.ts';

export interface SheetCell extends Position {
  text: string;
  /** Why its text cannot be trusted. */
  fault?: string;
}

export interface SheetRow {
  line: number;
  /** Only those that hold something. */
  cells: SheetCell[];
  /** How many cells were written, empty ones included. Only text files can tell. */
  width?: number;
}

export interface Sheet {
  /** The tab's name, in a workbook. */
  name?: string;
  isHidden?: boolean;
  /** Only those that hold something. */
  rows: SheetRow[];
  hasDecimalCommas: boolean;
}

/** Every table of entries has this column, which is how its header is found under a title. */
export function isIdHeading(text: string): boolean {
  return foldKey(text) === 'id';
}

export function refuseIfOutside(position: Position): void {
  if (position.line <= LIMITS.sheetRows && position.column <= LIMITS.sheetColumns) return;

  const limit = `${withCommas(LIMITS.sheetRows)} rows and ${withCommas(LIMITS.sheetColumns)} columns`;
  throw new FormatError(`This cell is beyond the limit of ${limit}.`, position);
}

/** The values of a failed formula that format 1.0 knew. */
export const FIRST_FORMULA_ERROR = /^#(REF!|N\/A|NAME\?|VALUE!|DIV\/0!|NUM!|NULL!)$/;

/** Those of any program in any language: `#SPILL!`, `#¡VALOR!`, `#NV` or `Err:502`. */
export const FORMULA_ERROR = /^(#[¡¿]?\p{Lu}[\p{Lu}\d/_.]*[!?]|#(N\/[ABD]|NV|Н\/Д|GETTING_DATA)|Err:\d{3})$/u;

export function formulaFault(value: string): string {
  return `This cell's formula fails with ${value}.`;
}

/** It starts with # or //, and is no colour or failed formula. */
export function isComment(text: string): boolean {
  return /^(\/\/|#(?![\da-f]{6}$))/i.test(text) && !FORMULA_ERROR.test(text);
}

/**
 * Text that a spreadsheet would run as a formula, or that it or our reader would change: spaces at either end, a
 * zero before digits, a comment, and the word that removes a field.
 */
function needsGuard(text: string): boolean {
  return /^['=+\-@\s]|\s$|^0\d+$|^false$/i.test(text) || FORMULA_ERROR.test(text) || isComment(text);
}

export function guarded(text: string): string {
  return needsGuard(text) ? `'${text}` : text;
}

/** The text behind a guard. An apostrophe that guards nothing, as in `'Tis`, is no guard. */
export function behindGuard(cell: string): string | undefined {
  return cell.startsWith("'") && needsGuard(cell.slice(1)) ? cell.slice(1) : undefined;
}
