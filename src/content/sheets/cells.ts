import { parseJson } from '../../formats/json.ts';
import { LIMITS } from '../../formats/limits.ts';
import type { Located } from '../../formats/located.ts';
import {
  behindGuard,
  FIRST_FORMULA_ERROR,
  FORMULA_ERROR,
  formulaFault,
  guarded,
  type SheetCell,
} from '../../formats/sheet.ts';
import { isFirstFormat } from '../format-version.ts';
import type { ReadContext } from '../reading/pack.ts';
import type { ProblemLocation } from '../report.ts';
import type { Shape } from '../shape.ts';

const SEPARATOR = '|';

/** Gives a node the value that its cell stands for. It stays null if the cell is at fault. */
export async function readCell(
  cell: SheetCell,
  shape: Shape,
  node: Located,
  context: ReadContext,
): Promise<void> {
  const literal = behindGuard(cell.text);
  const text = literal ?? cell.text.trim();
  const isPlain = literal === undefined;
  const hasFailed =
    !cell.fault && isPlain && FORMULA_ERROR.test(text) && !forgivesFailure(text, node, context);
  const fault = hasFailed ? formulaFault(text) : cell.fault;

  if (fault) context.report.error(node, fault);
  else if (isPlain && isJson(text, shape)) await readJsonCell(text, node, context);
  else if (isPlain && /^false$/i.test(text) && !shape.isRequired) node.value = false;
  else if (shape.type === 'list') node.value = itemsIn(text, node, context);
  else node.value = shape.type === 'either' && isPlainNumber(text) ? Number(text) : text;
}

/** Format 1.0 took a newer error value for text or a comment. Its packs must load, so they get only a warning. */
export function forgivesFailure(
  value: string,
  location: ProblemLocation,
  { report, isImport }: ReadContext,
): boolean {
  if (isImport || !isFirstFormat(location.file) || FIRST_FORMULA_ERROR.test(value)) return false;

  report.warning(location, formulaFault(value));
  return true;
}

/** The cell that `readCell` reads this value from. */
export function writeCell(value: unknown, shape: Shape): string {
  if (Array.isArray(value) && value.length > 0 && value.every(fitsBetweenSeparators)) {
    return guarded(value.join(SEPARATOR));
  }
  if (typeof value !== 'string') return JSON.stringify(value);

  const wouldChange =
    shape.type === 'either' && (value.trim() === '' || isPlainNumber(value) || isJson(value, shape));
  return wouldChange ? JSON.stringify(value) : guarded(value);
}

function isJson(text: string, { type }: Shape): boolean {
  if (type === 'either' || type === 'other') return /^["[{]/.test(text);
  return ['list', 'object', 'variant', 'record'].includes(type) && /^[[{]/.test(text);
}

function isPlainNumber(text: string): boolean {
  return Number.isFinite(Number(text)) && String(Number(text)) === text;
}

function fitsBetweenSeparators(item: unknown): boolean {
  if (typeof item !== 'string') return typeof item === 'number';
  return item === item.trim() && /^[^[{]/.test(item) && !item.includes(SEPARATOR);
}

function itemsIn(text: string, list: Located, { budget }: ReadContext): Located[] {
  const { file, line, column } = list;
  const items = text.split(SEPARATOR, LIMITS.values + 1).map((item) => item.trim());

  budget.spend(items.length);
  return items.filter(Boolean).map((value, key) => ({ file, line, column, value, key, parent: list }));
}

async function readJsonCell(text: string, node: Located, { report, budget }: ReadContext): Promise<void> {
  const { root, faults } = await parseJson(text, node.file, budget);

  for (const fault of faults)
    report.error(node, `At character ${fault.column} of this cell's JSON: ${fault.message}`);
  if (!root) return;

  node.value = root.value;
  moveInto(node);
}

/** All that is in a cell is at that cell, as far as the spreadsheet's owner can tell. */
function moveInto(parent: Located): void {
  const { value, line, column } = parent;
  if (value === null || typeof value !== 'object') return;

  for (const child of value.values())
    moveInto(Object.assign(child, { parent, line, column, keyPosition: undefined }));
}
