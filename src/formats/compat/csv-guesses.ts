// How the first release told one kind of CSV from another. Its packs rely on these guesses. Add no more.
import Papa from 'papaparse';
import { isIdHeading } from '../sheet.ts';

export interface Dialect {
  delimiter: string;
  newline: '\n' | '\r';
}

const DELIMITERS = [',', ';', '\t', '|'];

/** The header is looked for in so many characters from the top. */
const SAMPLE_LENGTH = 64 * 1024;

/** Excel reads this first line as the name of the delimiter, and does not show it. */
const DELIMITER_LINE = /^"?sep=(.)"?[^\r\n]*(?:\r\n?|\n)/i;

/** The delimiter is the one that makes a header. papaparse's own guess is misled by a title or a decimal comma. */
export function guessDialect(whole: string): Dialect & { text: string } {
  const [hint = '', declared] = DELIMITER_LINE.exec(whole) ?? [];
  const text = whole.slice(hint.length);
  const sample = text.slice(0, SAMPLE_LENGTH);

  const newline = /\n|^[^\r]*$/.test(sample.replace(/"[^"]*"/g, '')) ? '\n' : '\r';
  const makesHeader = (delimiter: string) =>
    Papa.parse<string[]>(sample, { delimiter, newline }).data.some((row) => row.some(isIdHeading));
  const delimiter = declared ?? DELIMITERS.find(makesHeader) ?? ',';

  return { delimiter, newline, text: isPadded(sample, delimiter) ? unpadded(text, delimiter) : text };
}

/** Typed by hand, as in `id, name`. A space before a quote would otherwise make the quote part of the text. */
function isPadded(sample: string, delimiter: string): boolean {
  const header = sample
    .split(/[\r\n]/)
    .find((line) => line.replaceAll('"', '').split(delimiter).some(isIdHeading));
  return header?.includes(`${delimiter} `) ?? false;
}

function unpadded(text: string, delimiter: string): string {
  return text.replace(/ *("[^"]*")| +/g, (match: string, quote: string | undefined, at: number) => {
    const startsCell = at === 0 || `${delimiter}\r\n`.includes(text.charAt(at - 1));
    return quote !== undefined && startsCell ? match.trimStart() : match;
  });
}
