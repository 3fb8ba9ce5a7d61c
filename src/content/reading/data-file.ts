import { FormatError } from '../../formats/format-error.ts';
import { parseJson } from '../../formats/json.ts';
import type { Located, SourceFile } from '../../formats/located.ts';
import { extensionOf } from '../../formats/paths.ts';
import { decodeText } from '../../formats/text.ts';
import { foldId } from '../ids.ts';
import { listsIn } from './json-lists.ts';
import type { EntryList, Reading } from './pack.ts';

export const DATA_EXTENSIONS = ['json', 'jsonc', 'csv', 'tsv', 'xlsx'];

const ID_IN_TEXT = /\bid["'”]?\s{0,9}:\s{0,9}["'“]?([^"'”,\r\n}]{1,200})/gi;

export async function readDataFile(
  bytes: Uint8Array,
  file: SourceFile,
  reading: Reading,
): Promise<EntryList[]> {
  if (!extensionOf(file.path).startsWith('json')) throw new FormatError('This is not a JSON file.');

  const root = await readJson(bytes, file, reading);
  return root ? listsIn(root, reading) : [];
}

export async function readText(bytes: Uint8Array, file: SourceFile, reading: Reading): Promise<string> {
  const { text, guessed } = await decodeText(bytes, reading.encoding);
  const advice = 'If its text looks wrong, save it as UTF-8 or name its encoding with --encoding.';

  if (guessed) reading.report.notice({ file }, `This is not UTF-8, and was read as ${guessed}. ${advice}`);
  return text;
}

export async function readJson(
  bytes: Uint8Array,
  file: SourceFile,
  reading: Reading,
): Promise<Located | undefined> {
  const text = await readText(bytes, file, reading);
  const { root, faults } = await parseJson(text, file, reading.effort);

  for (const { message, ...position } of faults) reading.report.error({ file, ...position }, message);
  if (!root) for (const [, id = ''] of text.matchAll(ID_IN_TEXT)) reading.doubts.ids.add(foldId(id));

  return root;
}
