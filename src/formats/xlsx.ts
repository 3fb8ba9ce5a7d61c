import { FormatError } from './format-error.ts';
import type { Sheet } from './sheet.ts';
import { decodeText } from './text.ts';
import type { WorkBudget } from './work-budget.ts';
import { isCellText, type NumberStyle, rowsOfWorksheet, type Workbook } from './xlsx-cells.ts';
import { visitXml } from './xml.ts';
import { openZip } from './zip.ts';

/** The number formats that the standard gives fixed ids to. */
const PERCENT_FORMATS = /^(9|10)$/;
const DATE_FORMATS = /^(1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8])$/;

const EMPTY_PART = '<none/>';

/** Every tab of a workbook. Only cells that hold something are kept, so a far-off one costs no memory. */
export async function parseXlsx(bytes: Uint8Array, budget: WorkBudget): Promise<Sheet[]> {
  const parts = await openZip(bytes);
  const read = async (path: string) => {
    const unpack = parts.get(path);
    await budget.pause();
    return unpack && (await decodeText(unpack())).text;
  };

  const index = await read('xl/workbook.xml');
  if (!index) throw new FormatError('This is a zip, but not an Excel workbook. Save it as .xlsx or .csv.');

  const targets = targetsIn((await read('xl/_rels/workbook.xml.rels')) ?? EMPTY_PART);
  const workbook: Workbook = {
    strings: stringsIn((await read('xl/sharedStrings.xml')) ?? EMPTY_PART, budget),
    styles: stylesIn((await read('xl/styles.xml')) ?? EMPTY_PART),
  };

  const sheets: Sheet[] = [];
  for (const [path, name] of tabsIn(index, targets)) {
    const xml = await read(path);
    if (xml === undefined) throw new FormatError('This workbook is damaged: one of its tabs is missing.');

    sheets.push({ name, rows: rowsOfWorksheet(xml, workbook, budget), hasDecimalCommas: false });
  }
  return sheets;
}

function targetsIn(xml: string): Map<string | undefined, string> {
  const targets = new Map<string | undefined, string>();

  visitXml(xml, {
    open(name, attribute) {
      const target = name === 'Relationship' && attribute('Target');
      if (target) targets.set(attribute('Id'), target.startsWith('/') ? target.slice(1) : `xl/${target}`);
    },
  });
  return targets;
}

/** Each tab's name, by the path of its part. */
function tabsIn(xml: string, targets: ReadonlyMap<string | undefined, string>): Map<string, string> {
  const tabs = new Map<string, string>();

  visitXml(xml, {
    open(name, attribute) {
      if (name === 'sheet') tabs.set(targets.get(attribute('id')) ?? '', attribute('name') ?? '');
    },
  });
  return tabs;
}

function stringsIn(xml: string, budget: WorkBudget): string[] {
  const strings: string[] = [];
  let current = '';

  visitXml(xml, {
    text(text, parents) {
      if (isCellText(parents)) current += text;
    },
    close(name) {
      if (name !== 'si') return;

      budget.spend();
      strings.push(current);
      current = '';
    },
  });
  return strings;
}

function stylesIn(xml: string): NumberStyle[] {
  const custom = new Map<string | undefined, NumberStyle>();
  const styles: NumberStyle[] = [];

  visitXml(xml, {
    open(name, attribute, parents) {
      if (name === 'numFmt') custom.set(attribute('numFmtId'), styleOfCode(attribute('formatCode') ?? ''));
      if (name !== 'xf' || parents.at(-1) !== 'cellXfs') return;

      const id = attribute('numFmtId') ?? '';
      styles.push(
        custom.get(id) ?? (PERCENT_FORMATS.test(id) ? 'percent' : DATE_FORMATS.test(id) ? 'date' : 'plain'),
      );
    },
  });
  return styles;
}

const LONGEST_FORMAT_CODE = 255;

function styleOfCode(code: string): NumberStyle {
  const symbols = code.slice(0, LONGEST_FORMAT_CODE).replace(/"[^"]*"|\[[^\]]*\]|[\\_*].|general/gi, '');

  if (symbols.includes('%')) return 'percent';
  return /[ymdhs]/i.test(symbols) ? 'date' : 'plain';
}
