import { quoted, type SourceFile } from '../../formats/located.ts';
import type { SheetCell, SheetRow } from '../../formats/sheet.ts';
import type { Kind } from '../kinds.ts';
import { nearMiss } from '../near-miss.ts';
import type { Report } from '../report.ts';
import { type Column, columnsOf, foldHeading } from './columns.ts';

/** Stricter than for a key, as designers add columns of their own: `note` is no slip for `name`. */
const LETTERS_PER_TYPO = 4;

/** What each column with a heading holds, by its number. One that is ignored holds nothing. */
export type Header = ReadonlyMap<number, Column | undefined>;

/** A fault in a heading is reported here, once, and not for every row under it. */
export function readHeader(row: SheetRow, kind: Kind, file: SourceFile, report: Report): Header {
  const known = new Map(columnsOf(kind).map((column) => [foldHeading(column.heading), column]));
  const given = new Set(row.cells.map(({ text }) => foldHeading(text)));
  const absent = [...known].filter(([key]) => !given.has(key)).map(([, column]) => column);
  const firstOf = new Map<Column, number>();

  const columnOf = ({ text, line, column: number }: SheetCell): Column | undefined => {
    const location = { file, line, column: number };
    const exact = known.get(foldHeading(text));
    const column = exact ?? probablyMeant(text.trim(), absent);
    const first = column && firstOf.get(column);

    if (exact && first) {
      report.error(location, `The column ${quoted(exact.heading)} is repeated: it is also column ${first}.`);
    } else if (!exact && (!column || !isSlipFor(column, text) || first)) {
      const hint = column ? ` Did you mean ${quoted(column.heading)}?` : '';
      report.warning(location, `${quoted(text)} is not a known column, and is ignored.${hint}`);
    } else if (column) {
      if (!exact)
        report.error(
          location,
          `The column ${quoted(column.heading)} is missing, and ${quoted(text)} is probably meant for it.`,
        );
      firstOf.set(column, number);
      return column;
    }
    return undefined;
  };

  return new Map(row.cells.map((cell) => [cell.column, columnOf(cell)]));
}

/** A plain word may be a column of the designer's own, such as `price`. A path such as `stats.maxHelth` is not. */
function isSlipFor({ shape }: Column, text: string): boolean {
  return shape.isRequired && /\w\.\w/.test(text);
}

function probablyMeant(text: string, absent: readonly Column[]): Column | undefined {
  const ofValues = absent.filter(({ shape }) => !('fields' in shape));
  const typos = Math.floor(text.length / LETTERS_PER_TYPO);
  const slipFor = nearMiss(
    text,
    ofValues.map(({ heading }) => heading),
    typos,
  );

  return (
    absent.find(({ path }) => foldHeading(path.at(-1) ?? '') === foldHeading(text)) ??
    absent.find(({ heading }) => heading === slipFor)
  );
}
