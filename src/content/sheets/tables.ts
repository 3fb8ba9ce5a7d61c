import { FormatError } from '../../formats/format-error.ts';
import { LIMITS } from '../../formats/limits.ts';
import { foldKey, quoted, type SourceFile } from '../../formats/located.ts';
import { stemOf } from '../../formats/paths.ts';
import { isIdHeading, type Sheet, type SheetRow } from '../../formats/sheet.ts';
import { WorkBudget } from '../../formats/work-budget.ts';
import type { Kind } from '../kinds.ts';
import { guessKind } from '../reading/guess-kind.ts';
import { knownKindNamed } from '../reading/kind-of.ts';
import type { ReadContext } from '../reading/pack.ts';
import { type Header, readHeader } from './header.ts';

const NO_HEADER = 'No row of this sheet has a heading "id", so it holds no table of entries';

export interface Table {
  kind: Kind;
  file: SourceFile;
  headerRow: SheetRow;
  header: Header;
  /** All that lie under the header. */
  rows: SheetRow[];
}

interface Tab extends Sheet {
  headerRow: SheetRow;
}

/** The tables of entries in the text of a CSV or TSV file, or in the bytes of a workbook. */
export async function tablesIn(
  data: string | Uint8Array,
  file: SourceFile,
  { report, kind: given, isSingleFile }: ReadContext,
): Promise<Table[]> {
  const tabs = (await sheetsIn(data)).flatMap((sheet): Tab[] => {
    const headerRow = sheet.rows.find(({ cells }) => cells.some(({ text }) => isIdHeading(text)));
    return headerRow ? [{ ...sheet, headerRow }] : [];
  });

  const named = given ?? knownKindNamed(stemOf(file.path), file);
  if (tabs.length === 0 && (named || isSingleFile)) throw new FormatError(`${NO_HEADER}.`);
  if (tabs.length === 0) report.warning({ file }, `${NO_HEADER}, and is ignored.`);

  const kinds = kindsOf(tabs, file, ({ headerRow }) => {
    const keys = new Set(headerRow.cells.map(({ text }) => foldKey(text.split('.')[0] ?? '')));
    return named ?? guessKind(keys, file, report);
  });

  return tabs.flatMap((tab) => {
    const { name = '', isHidden, headerRow, hasDecimalCommas } = tab;
    const kind = kinds.get(tab);
    const why = isHidden ? 'hidden' : 'not named for a kind';

    if (!kind) report.warning({ file }, `The tab ${quoted(name)} is ignored, as it is ${why}.`);
    else if (isHidden) report.notice({ file }, `The tab ${quoted(name)} is hidden, but was read as ${kind}.`);
    if (!kind) return [];

    const rows = tab.rows.filter(({ line }) => line > headerRow.line);
    const source = { ...file, hasDecimalCommas };
    return { kind, file: source, headerRow, header: readHeader(headerRow, kind, source, report), rows };
  });
}

async function sheetsIn(data: string | Uint8Array): Promise<Sheet[]> {
  const budget = new WorkBudget(LIMITS.values, 'This spreadsheet');

  if (typeof data === 'string') return [(await import('../../formats/csv.ts')).parseCsv(data, budget)];
  return (await import('../../formats/xlsx.ts')).parseXlsx(data, budget);
}

/**
 * The tabs to read. One that is named for a kind holds that kind. If none in view is, the first in view is meant,
 * and a hidden tab of its kind gives way to it.
 */
function kindsOf(tabs: readonly Tab[], file: SourceFile, guess: (tab: Tab) => Kind): Map<Tab, Kind> {
  const named = tabs.flatMap((tab) => {
    const kind = knownKindNamed(tab.name ?? '', file);
    return kind ? [[tab, kind] as const] : [];
  });
  const first = tabs.find(({ isHidden }) => !isHidden) ?? (named.length === 0 ? tabs[0] : undefined);
  if (!first || named.some(([tab]) => !tab.isHidden)) return new Map(named);

  const meant = guess(first);
  return new Map([[first, meant], ...named.filter(([, kind]) => kind !== meant)]);
}
