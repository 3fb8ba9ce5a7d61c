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

/** A link from one part of a workbook to another. */
interface Relation {
  id: string | undefined;
  type: string;
  path: string;
}

/**
 * Every tab of a workbook. Only cells that hold something are kept, so a far-off one costs no memory. This is no
 * library's work because a pack needs what read-excel-file drops: failed formulas, percentages and hidden tabs.
 */
export async function parseXlsx(bytes: Uint8Array, budget: WorkBudget): Promise<Sheet[]> {
  const parts = await openZip(bytes);
  const read = async (path = '') => {
    const unpack = parts.get(path);
    await budget.pause();
    return unpack && (await decodeText(await unpack())).text;
  };

  const top = relationsIn((await read('_rels/.rels')) ?? EMPTY_PART, '');
  const home = pathTo('officeDocument', top) ?? 'xl/workbook.xml';
  const folder = home.slice(0, home.lastIndexOf('/') + 1);
  const relations = relationsIn((await read(home.replace(/[^/]*$/, '_rels/$&.rels'))) ?? EMPTY_PART, folder);
  const readShared = async (type: string) =>
    (await read(pathTo(type, relations))) ?? (await read(`${folder}${type}.xml`)) ?? EMPTY_PART;

  const tabs = tabsIn((await read(home)) ?? EMPTY_PART, relations);
  if (tabs.size === 0)
    throw new FormatError('This is a zip, but not an Excel workbook. Save it as .xlsx or .csv.');

  const workbook: Workbook = {
    strings: stringsIn(await readShared('sharedStrings'), budget),
    styles: stylesIn(await readShared('styles')),
  };
  const sheets: Sheet[] = [];
  for (const [path, tab] of tabs) {
    const xml = await read(path);
    if (xml === undefined) throw new FormatError('This workbook is damaged: one of its tabs is missing.');

    sheets.push({ ...tab, rows: rowsOfWorksheet(xml, workbook, budget), hasDecimalCommas: false });
  }
  return sheets;
}

function relationsIn(xml: string, folder: string): Relation[] {
  const relations: Relation[] = [];

  visitXml(xml, {
    open(name, attribute) {
      const target = name === 'Relationship' && attribute('Target');
      if (!target) return;

      const path = target.startsWith('/') ? target.slice(1) : folder + target.replace(/^\.\//, '');
      relations.push({ id: attribute('Id'), type: attribute('Type') ?? '', path });
    },
  });
  return relations;
}

function pathTo(type: string, relations: readonly Relation[]): string | undefined {
  return relations.find((relation) => relation.type.endsWith(`/${type}`))?.path;
}

/** By the path of each one's part. */
function tabsIn(xml: string, relations: readonly Relation[]) {
  const paths = new Map(relations.map(({ id, path }) => [id, path]));
  const tabs = new Map<string | undefined, Pick<Sheet, 'name' | 'isHidden'>>();

  visitXml(xml, {
    open(name, attribute) {
      if (name !== 'sheet') return;

      const isHidden = /hidden/i.test(attribute('state') ?? '');
      tabs.set(paths.get(attribute('id')), { name: attribute('name') ?? '', isHidden });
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
