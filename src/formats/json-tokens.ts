import { createScanner, type JSONScanner } from 'jsonc-parser';
import { FormatError } from './format-error.ts';
import { type Position, quoted, type Scalar } from './located.ts';

const WORDS = new Map<string, Scalar>([
  ['true', true],
  ['false', false],
  ['null', null],
]);

const NUMBER = /^-?\d+(\.\d+)?(e[+-]?\d+)?$/i;

const HINTS: [RegExp, string][] = [
  [/^['‘’“”„]/, 'JSON takes only straight double quotes.'],
  [/^(true|false|null)$/i, 'Write true, false and null in lower case.'],
  [/^[+.]\d|^-?\d/, 'Write numbers like 0.5, with a point and nothing else.'],
  [/^\s/, 'That is a special kind of space: type an ordinary one.'],
  [/^#/, 'A comment starts with //.'],
  [/^\p{L}/u, 'Keys and text need double quotes around them.'],
];

/** JSON text a token at a time, without its comments. */
export class JsonTokens {
  private readonly text: string;
  private readonly scanner: JSONScanner;
  position: Position = { line: 1, column: 1 };
  previousEnd: Position = this.position;
  private token = '';

  constructor(text: string) {
    this.text = text;
    this.scanner = createScanner(text, true);
    this.advance();
  }

  get atEnd(): boolean {
    return this.token === '';
  }

  get atValue(): boolean {
    return /^["{[]/.test(this.token) || WORDS.has(this.token) || NUMBER.test(this.token);
  }

  is(firstCharacter: string): boolean {
    return this.token[0] === firstCharacter;
  }

  take(punctuation: string): boolean {
    if (this.token !== punctuation) return false;

    this.advance();
    return true;
  }

  takeKey(): string {
    return this.is('"') ? this.takeText() : this.refuse('a key in double quotes');
  }

  takeScalar(): Scalar {
    if (this.is('"')) return this.takeText();

    const value = NUMBER.test(this.token) ? Number(this.token) : WORDS.get(this.token);
    if (value === undefined) this.refuse('a value');

    this.advance();
    return value;
  }

  refuse(expected: string): never {
    const found = this.atEnd ? 'the text ends' : `found ${this.is('"') ? 'text' : quoted(this.token)}`;
    const [, hint = ''] = HINTS.find(([pattern]) => pattern.test(this.token)) ?? [];

    throw new FormatError(`Expected ${expected}, but ${found}. ${hint}`.trim(), this.position);
  }

  private takeText(): string {
    if (this.scanner.getTokenError()) throw new FormatError(faultInText(this.token), this.position);

    const text = this.scanner.getTokenValue();
    this.advance();
    return text;
  }

  private advance(): void {
    const { scanner, position } = this;
    this.previousEnd = { line: position.line, column: position.column + this.token.length };

    scanner.scan();
    this.token = this.text.slice(scanner.getTokenOffset(), scanner.getPosition());
    this.position = { line: scanner.getTokenStartLine() + 1, column: scanner.getTokenStartCharacter() + 1 };
  }
}

function faultInText(token: string): string {
  if (token.length === 1 || !token.endsWith('"') || token.endsWith('\\"')) {
    return 'This text has no closing double quote on its line.';
  }
  return token.includes('\\')
    ? 'This text has a backslash that starts no escape. Write \\\\ for a backslash, or use / in a path.'
    : 'This text holds a tab or another control character. Write \\t for a tab.';
}
