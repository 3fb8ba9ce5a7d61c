import { FormatError } from '../../formats/format-error.ts';
import { parseJson } from '../../formats/json.ts';
import type { Located, SourceFile } from '../../formats/located.ts';
import { extensionOf } from '../../formats/paths.ts';
import { decodeText, startsWith } from '../../formats/text.ts';
import { foldId } from '../ids.ts';
import { listsIn } from './json-lists.ts';
import type { EntryList, ReadContext } from './pack.ts';

export const DATA_EXTENSIONS = ['json', 'jsonc', 'csv', 'tsv', 'xlsx'];

const ZIP_SIGNATURE = [0x50, 0x4b, 0x03, 0x04];
const OLD_EXCEL_SIGNATURE = [0xd0, 0xcf, 0x11, 0xe0];

const ID_IN_TEXT = /\bid["'”]?\s{0,9}:\s{0,9}["'“]?([^"'”,\r\n}]{1,200})/gi;

export async function readDataFile(
  bytes: Uint8Array,
  file: SourceFile,
  context: ReadContext,
): Promise<EntryList[]> {
  const data = await dataIn(bytes, file, context);
  if (typeof data !== 'string' || !isJson(data, file)) {
    const { readSheets } = await import('../sheets/read-sheet.ts');
    return readSheets(data, file, context);
  }

  const root = await readJson(data, file, context);
  return root ? listsIn(root, context) : [];
}

/** A workbook's bytes, or any other file's text. What a file holds counts for more than its name. */
export async function dataIn(
  bytes: Uint8Array,
  file: SourceFile,
  context: ReadContext,
): Promise<string | Uint8Array> {
  if (startsWith(bytes, OLD_EXCEL_SIGNATURE)) {
    throw new FormatError('This is an old or password-locked Excel file. Save it as a plain .xlsx or .csv.');
  }
  return startsWith(bytes, ZIP_SIGNATURE) ? bytes : unfenced(await readText(bytes, file, context));
}

/** Text copied from a chat or a wiki keeps its Markdown fence. The lines stay, so that positions hold. */
function unfenced(text: string): string {
  return text.startsWith('```') ? text.replace(/^```\w*$/gm, '') : text;
}

function isJson(text: string, { path }: SourceFile): boolean {
  const extension = extensionOf(path);
  return DATA_EXTENSIONS.includes(extension) ? extension.startsWith('json') : /^\s*[[{/]/.test(text);
}

export async function readText(bytes: Uint8Array, file: SourceFile, context: ReadContext): Promise<string> {
  const { text, guessed } = await decodeText(bytes, context.encoding);
  const advice = 'If its text looks wrong, save it as UTF-8 or name its encoding with --encoding.';

  if (guessed) context.report.notice({ file }, `This is not UTF-8, and was read as ${guessed}. ${advice}`);
  return text;
}

export async function readJson(
  text: string,
  file: SourceFile,
  context: ReadContext,
): Promise<Located | undefined> {
  const { root, faults } = await parseJson(text, file, context.budget);

  for (const { message, ...position } of faults) context.report.error({ file, ...position }, message);
  if (!root) for (const [, id = ''] of text.matchAll(ID_IN_TEXT)) context.unreadable.ids.add(foldId(id));

  return root;
}
