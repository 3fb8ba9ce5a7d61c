/// <reference path="./saxen.d.ts" />
import { Parser } from 'saxen';
import { FormatError } from './format-error.ts';
import { LIMITS } from './limits.ts';

/** Names come without their namespace prefixes. `parents` ends with the element that holds the one in hand. */
export interface XmlVisitor {
  open?(name: string, attribute: (name: string) => string | undefined, parents: readonly string[]): void;
  text?(text: string, parents: readonly string[]): void;
  close?(name: string): void;
}

const LAST_CODE_POINT = 0x10ffff;
const LAST_CODE_UNIT = 0xffff;

/** Goes through XML without building a tree. It expands no entities but the standard ones. */
export function visitXml(xml: string, visitor: XmlVisitor): void {
  const parents: string[] = [];
  const parser = new Parser();

  parser.on('openTag', (tag, attributes, decode) => {
    const attribute = (wanted: string) => {
      const [, value] = Object.entries(attributes()).find(([name]) => localName(name) === wanted) ?? [];
      return value && decode(withWideCharacters(value));
    };

    visitor.open?.(localName(tag), attribute, parents);
    if (parents.push(localName(tag)) > LIMITS.nesting) {
      throw new FormatError(`This is nested more than the limit of ${LIMITS.nesting} levels deep.`);
    }
  });
  parser.on('closeTag', () => {
    const name = parents.pop();
    if (name) visitor.close?.(name);
  });
  parser.on('text', (text, decode) => visitor.text?.(decode(withWideCharacters(text)), parents));
  parser.on('cdata', (text) => visitor.text?.(text, parents));
  parser.on('error', (error, context) => {
    throw new FormatError(`Its XML is damaged on line ${context().line + 1}: ${error.message}.`);
  });

  parser.parse(xml);
}

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

/** saxen cuts a numbered character down to 16 bits, which would turn an emoji into something else. */
function withWideCharacters(text: string): string {
  return text.replace(/&#(x[\da-f]{5,6}|\d{5,7});/gi, (entity, digits: string) => {
    const code = Number(`0${digits}`);
    return code > LAST_CODE_UNIT && code <= LAST_CODE_POINT ? String.fromCodePoint(code) : entity;
  });
}
