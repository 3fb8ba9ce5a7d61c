import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { strToU8, zipSync } from 'fflate';
import { checkPictures } from '../../src/content/checks/picture-files.ts';
import { type LoadOptions, loadAssembly } from '../../src/content/load.ts';
import type { PackSource } from '../../src/content/pack-source.ts';
import { isError } from '../../src/content/problem.ts';
import { bytesOf, type Files, packOf, shippedSources } from './content.ts';
import { untranslated } from './korean-problems.ts';

export function inputPath(name: string): string {
  return fileURLToPath(new URL(`../inputs/${name}`, import.meta.url));
}

export function input(name: string): Uint8Array {
  return new Uint8Array(readFileSync(inputPath(name)));
}

/** What `monsters/mod.json` holds. */
export const MOD = JSON.parse(new TextDecoder().decode(input('monsters/mod.json')));

/** Loads packs on top of the shipped ones. They are called a, b, c… */
export function load(...packs: Files[]) {
  return loadSources(packs.map((files, index) => packOf(files, 'abcdefgh'[index])));
}

export async function loadSources(sources: PackSource[], options?: LoadOptions) {
  const { assembly, problems: all } = await loadAssembly([...shippedSources, ...sources], options);

  // So every problem that any reader's test brings about is also one that must have Korean.
  const [english] = untranslated(all.map(({ message }) => message));
  if (english) throw new Error(`ko/problems.json has no phrase for: ${english}`);

  // The shipped packs' own warnings belong to their own test.
  const isShipped = (pack: string) => shippedSources.some(({ name }) => name === pack);
  const problems = all.filter(({ severity, pack }) => severity === 'error' || !isShipped(pack));
  return { content: assembly?.content, written: assembly?.written, problems };
}

/** Each problem as "severity: message". */
export async function said(...packs: Files[]): Promise<string[]> {
  return (await load(...packs)).problems.map(({ severity, message }) => `${severity}: ${message}`);
}

/** The errors that `mazelight validate` finds in a pack. */
export async function errorsIn(pack: PackSource): Promise<string[]> {
  const problems = [...(await loadSources([pack])).problems, ...(await checkPictures([pack]))];
  return problems.filter(isError).map(({ message }) => message);
}

export function zipOf(files: Files): Uint8Array {
  const entries = Object.entries(files).map(([path, value]) => [path, bytesOf(value)]);
  return zipSync(Object.fromEntries(entries), { mtime: '2020-01-01T00:00:00' });
}

/** A workbook from the XML of each tab's rows. Style 1 is a percentage, and style 2 a date. */
export function workbookOf(tabs: Record<string, string>, hidden?: string): Uint8Array {
  const names = Object.keys(tabs);
  const each = (write: (name: string, index: number) => string) => names.map(write).join('');

  return zipOf({
    'xl/workbook.xml': `<workbook><sheets>${each((name, i) => `<sheet name="${name}" state="${name === hidden ? 'hidden' : 'visible'}" r:id="r${i}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, i) => `<Relationship Id="r${i}" Target="s${i}.xml"/>`)}</Relationships>`,
    'xl/styles.xml':
      '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="9"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    ...Object.fromEntries(
      names.map((name, i) => [
        `xl/s${i}.xml`,
        strToU8(`<worksheet><sheetData>${tabs[name]}</sheetData></worksheet>`),
      ]),
    ),
  });
}

/** A workbook's row. A cell is text, or its own XML. */
export function rowOf(...cells: string[]): string {
  const xml = cells.map((cell) =>
    cell.startsWith('<c') ? cell : `<c t="inlineStr"><is><t>${cell}</t></is></c>`,
  );
  return `<row>${xml.join('')}</row>`;
}

/** The header and the end of a PNG, which are all that validation reads. */
export function pngOf(width: number, height: number): Uint8Array {
  const chunk = (type: string, length: number) => [
    0,
    0,
    0,
    length,
    ...strToU8(type),
    ...new Uint8Array(length + 4),
  ];
  const bytes = new Uint8Array([
    0x89,
    0x50,
    0x4e,
    0x47,
    0x0d,
    0x0a,
    0x1a,
    0x0a,
    ...chunk('IHDR', 13),
    ...chunk('IEND', 0),
  ]);
  new DataView(bytes.buffer).setUint32(16, width);
  new DataView(bytes.buffer).setUint32(20, height);
  return bytes;
}
