import { createScanner, type JSONScanner } from 'jsonc-parser';
import type { Position, Scalar } from './located.ts';

const WORDS = new Map<string, Scalar>([
  ['true', true],
  ['false', false],
  ['null', null],
]);

const NUMBER = /^-?\d+(\.\d+)?(e[+-]?\d+)?$/i;

/** A token that does not belong where it is. With nothing `expected`, it is text that is faulty in itself. */
export class BadToken extends Error {
  readonly token: string;
  readonly expected: string | undefined;

  constructor(token: string, expected?: string) {
    super();
    this.token = token;
    this.expected = expected;
  }
}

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
    throw new BadToken(this.token, expected);
  }

  private takeText(): string {
    if (this.scanner.getTokenError()) throw new BadToken(this.token);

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
