import * as z from 'zod/mini';
import { foldKey, type Located, type Scalar } from '../../formats/located.ts';
import { didYouMean } from '../near-miss.ts';
import type { Shape, ShapeOf } from '../shape.ts';

const FLAGS = new Map([
  ...['true', 'yes', 'y', '1', 'wahr', 'vrai'].map((word) => [word, true] as const),
  ...['false', 'no', 'n', '0', 'falsch', 'faux'].map((word) => [word, false] as const),
]);

const PLAIN_NUMBER = /^([+-]?(?:\d+(?:\.\d*)?|\.\d+))(?:e([+-]?\d+))?$/i;

/** `1,500` and `1.500` are one and a half in some countries, and fifteen hundred in others. */
const ONE_GROUP = /^[+-]?[1-9]\d{0,2}([.,])\d{3}$/;
const GROUPS = /^[+-]?[1-9]\d{0,2}([.,'’\s])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/;

const LONGEST_NUMBER = 64;
const PERCENT = 100;

/** The value that was meant by what was typed, or else what was typed, for the schema to refuse. */
export function coerce(node: Located, shape: Shape): unknown {
  const { value } = node;
  if (typeof value === 'object') return value;

  switch (shape.type) {
    case 'number':
      return typeof value === 'string' ? (numberIn(value, node, shape) ?? value) : value;
    case 'flag':
      return flagIn(value) ?? value;
    case 'choice':
      return choiceIn(String(value), shape.options) ?? value;
    case 'text':
      return typeof value === 'boolean' ? value : textIn(String(value), shape);
    default:
      return value;
  }
}

/** Most values are plain numbers and text, which are judged here at a fraction of the schema's cost. */
export function accepts(shape: Shape, value: unknown): boolean {
  if (shape.type === 'text' && !shape.pattern && value !== '') return typeof value === 'string';
  if (shape.type !== 'number') return z.safeParse(shape.core, value).success;
  if (typeof value !== 'number' || !(shape.isWhole ? Number.isInteger(value) : Number.isFinite(value)))
    return false;

  return value <= shape.most && (shape.excludesLeast ? value > shape.least : value >= shape.least);
}

function flagIn(value: Located['value']): boolean | undefined {
  return typeof value === 'object' ? undefined : FLAGS.get(String(value).trim().toLowerCase());
}

/** A sentence to add to the refusal of a value, or nothing. */
export function hintFor({ value }: Located, shape: Shape): string {
  if (typeof value === 'object') return '';
  if (shape.type === 'choice') return didYouMean(String(value), shape.options);

  return shape.type === 'number' ? numberHint(value, shape) : '';
}

function numberHint(value: Scalar, shape: ShapeOf<'number'>): string {
  const text = String(value).trim();
  const number = Number(text);

  if (typeof value === 'string' && ONE_GROUP.test(text)) {
    const [whole, decimal] = [text.replace(/[.,]/, ''), Number(text.replace(',', '.'))];
    return ` That can be read two ways: write ${whole} or ${decimal}${/0$/.test(text) ? '' : '0'}.`;
  }
  return shape.most === 1 && number > 1 && number <= PERCENT
    ? ` For ${text}%, write ${number / PERCENT}.`
    : '';
}

function choiceIn(text: string, options: readonly string[]): string | undefined {
  return options.includes(text) ? text : options.find((option) => foldKey(option) === foldKey(text));
}

function textIn(text: string, shape: ShapeOf<'text'>): string {
  const trimmed = text.trim();
  return shape.refersTo || shape.pattern || trimmed === '' ? trimmed : text;
}

function numberIn(typed: string, { file }: Located, shape: ShapeOf<'number'>): number | undefined {
  if (typed.length > LONGEST_NUMBER) return undefined;

  // East Asian keyboards can type digits in full width.
  const text = typed.replace(/[！-～]/g, (wide) => wide.normalize('NFKC')).trim();
  const isPercent = text.endsWith('%');
  if (isPercent && (shape.isWhole || shape.most > PERCENT)) return undefined;

  const digits = text.replace(/%$/, '').trim().replace('−', '-');
  const [, mantissa, exponent = 0] = PLAIN_NUMBER.exec(withPoint(digits, file.hasDecimalCommas)) ?? [];
  if (mantissa === undefined) return undefined;

  // Moving the point, unlike dividing, gives exactly the number that 0.07 would.
  const isOutOfHundred = shape.least === 0 && !shape.excludesLeast && shape.most === PERCENT;
  return Number(`${mantissa}e${Number(exponent) - (isPercent && !isOutOfHundred ? 2 : 0)}`);
}

/** Empty when the digits can be read two ways. */
function withPoint(digits: string, hasDecimalCommas = false): string {
  const [, mark] = ONE_GROUP.exec(digits) ?? [];
  if (mark) return mark === (hasDecimalCommas ? ',' : '.') ? digits.replace(',', '.') : '';

  const [, separator] = GROUPS.exec(digits) ?? [];
  return (separator ? digits.replaceAll(separator, '') : digits).replace(',', '.');
}
