import { FormatError } from './format-error.ts';
import { BadToken, JsonTokens } from './json-tokens.ts';
import { LIMITS } from './limits.ts';
import { type Fields, foldKey, type Located, type Position, quoted, type SourceFile } from './located.ts';
import type { WorkBudget } from './work-budget.ts';

export interface Fault extends Position {
  message: string;
}

export interface ParsedJson {
  /** Missing after a fault that leaves the rest of the text in doubt. */
  root?: Located;
  faults: Fault[];
}

interface Parse {
  tokens: JsonTokens;
  file: SourceFile;
  budget: WorkBudget;
  faults: Fault[];
}

const MOST_FAULTS = 100;

/**
 * Reads JSON with comments and trailing commas. It goes on past a missing comma or a repeated key, where the
 * meaning is plain, and stops at any other fault, because guessing on would only bury the real one.
 */
export async function parseJson(text: string, file: SourceFile, budget: WorkBudget): Promise<ParsedJson> {
  const parse: Parse = { tokens: new JsonTokens(text), file, budget, faults: [] };
  const { tokens, faults } = parse;

  try {
    if (tokens.atEnd) throw new FormatError('This file is empty.');

    const root = startValue(parse);
    await fill(parse, root, 1);
    if (!tokens.atEnd) tokens.refuse('the end of the file');

    return { root, faults };
  } catch (error) {
    if (error instanceof BadToken) {
      const { explain } = await import('./json-hints.ts');
      return { faults: [...faults, { ...tokens.position, message: explain(error) }] };
    }
    if (!(error instanceof FormatError)) throw error;
    return { faults: [...faults, { ...(error.position ?? tokens.position), message: error.message }] };
  }
}

/** A whole scalar, or a list or object that is still empty. */
function startValue(parse: Parse, parent?: Located, key?: string | number, keyPosition?: Position): Located {
  const { tokens, file, budget } = parse;
  const { line, column } = tokens.position;
  budget.spend();

  const value = tokens.take('{') ? new Map() : tokens.take('[') ? [] : tokens.takeScalar();
  return { file, line, column, value, parent, key, keyPosition };
}

async function fill(parse: Parse, node: Located, depth: number): Promise<void> {
  const { tokens, budget } = parse;
  const { value } = node;
  if (value === null || typeof value !== 'object') return;

  if (depth > LIMITS.nesting) {
    throw new FormatError(`This is nested more than the limit of ${LIMITS.nesting} levels deep.`, {
      line: node.line,
      column: node.column,
    });
  }

  const closer = Array.isArray(value) ? ']' : '}';
  while (!tokens.take(closer)) {
    if (tokens.atEnd) tokens.refuse(closing(node, closer));

    const child = Array.isArray(value) ? addItem(parse, node, value) : addField(parse, node, value);
    if (typeof child.value === 'object') await fill(parse, child, depth + 1);
    if (budget.needsPause) await budget.pause();

    if (!tokens.is(closer)) takeComma(parse, node, closer);
  }
}

function addItem(parse: Parse, list: Located, items: Located[]): Located {
  const item = startValue(parse, list, items.length);
  items.push(item);
  return item;
}

function addField(parse: Parse, object: Located, fields: Fields): Located {
  const { tokens } = parse;
  const keyPosition = tokens.position;
  const key = tokens.takeKey();
  if (!tokens.take(':')) tokens.refuse(`a colon after ${quoted(key)}`);

  const field = startValue(parse, object, key, keyPosition);
  const folded = foldKey(key);
  const first = fields.get(folded);

  if (first)
    addFault(parse, keyPosition, `The key ${quoted(key)} is repeated: it is also on line ${first.line}.`);
  else fields.set(folded, field);
  return field;
}

function takeComma(parse: Parse, container: Located, closer: string): void {
  const { tokens } = parse;
  if (tokens.take(',')) return;

  const nextFollows = closer === '}' ? tokens.is('"') : tokens.atValue;
  if (!nextFollows) tokens.refuse(`a comma, or ${closing(container, closer)}`);

  addFault(parse, tokens.previousEnd, 'A comma is missing after this value.');
}

function closing(container: Located, closer: string): string {
  return `a ${closer} to close what was opened on line ${container.line}`;
}

function addFault({ faults }: Parse, position: Position, message: string): void {
  if (faults.length === MOST_FAULTS) throw new FormatError(`${message} Reading stopped here.`, position);
  faults.push({ ...position, message });
}
