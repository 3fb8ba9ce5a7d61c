import { FormatError } from '../../formats/format-error.ts';
import { atKey, type Fields, fieldOf, type Located, quoted } from '../../formats/located.ts';
import { stemOf } from '../../formats/paths.ts';
import { describeField, describeValue } from '../expectation.ts';
import { FORMAT_VERSION, isOlder, knowsKind, majorOf, parseVersion } from '../format-version.ts';
import { KINDS, type Kind } from '../kinds.ts';
import { didYouMean, nearMiss } from '../near-miss.ts';
import { kindNamed, knownKindNamed } from './kind-of.ts';
import type { EntryList, ReadContext } from './pack.ts';

const FILE_KEYS = ['version', '$schema'];
const USUAL_SHAPE = `{ "version": "${FORMAT_VERSION}", "monsters": [ … ] }`;

/** The lists of entries in a JSON file: a bare one, or one for each kind that it names. */
export async function listsIn(root: Located, context: ReadContext): Promise<EntryList[]> {
  const { value, file } = root;
  const named = context.kind ?? knownKindNamed(stemOf(file.path), file);

  if (Array.isArray(value) && (named || context.isSingleFile || value.some((item) => fieldOf(item, 'id')))) {
    const kind = named ?? (await import('./guess-kind.ts')).guessKindOfList(value, file, context.report);
    root.key = kind;
    return [{ kind, entries: value }];
  }
  if (value instanceof Map && !fieldOf(root, 'id') && (named || holdsLists(value))) {
    readVersion(root, context);
    return [...value.values()].flatMap((field) => listAt(field, context));
  }

  // Folders gather other JSON, such as an editor's settings.
  if (named || context.isSingleFile)
    throw new FormatError(`This holds no list of entries. A file looks like ${USUAL_SHAPE}.`);
  context.report.warning(
    root,
    `This holds no list of entries, and is ignored. A file looks like ${USUAL_SHAPE}.`,
  );
  return [];
}

function holdsLists(fields: Fields): boolean {
  return [...fields].some(
    ([key, { value }]) => kindNamed(key) || (Array.isArray(value) && nearMiss(key, KINDS)),
  );
}

function listAt(field: Located, { report, unreadable }: ReadContext): EntryList[] {
  const key = String(field.key);
  const kind = kindNamed(key);
  if (FILE_KEYS.includes(key.toLowerCase()) || field.value === null) return [];
  if (kind && Array.isArray(field.value)) return [{ kind, entries: field.value }];

  const isList = Array.isArray(field.value);
  const known = KINDS.filter((each) => knowsKind(field.file, each));
  const exact = knownKindNamed(key, field.file);
  const meant = exact ?? (isList ? (nearMiss(key, known) as Kind | undefined) : undefined);
  if (meant) unreadable.kinds.add(meant);

  if (exact)
    report.error(field, `${describeField(field)} must be a list in [ ], but it is ${describeValue(field)}.`);
  else if (meant)
    report.error(atKey(field), `${quoted(key)} is not a kind of entry.${didYouMean(key, KINDS)}`);
  else
    report.warning(
      atKey(field),
      () => `${quoted(key)} is not a known key, and is ignored.${didYouMean(key, FILE_KEYS)}`,
    );
  return [];
}

function readVersion(root: Located, { report }: ReadContext): void {
  const node = fieldOf(root, 'version');
  if (!node) return;

  const version = parseVersion(node);
  const newer = `This file is version ${String(node.value).trim()}, and the newest version understood is ${FORMAT_VERSION}.`;

  if (version === undefined) {
    report.error(node, `"version" must be like "${FORMAT_VERSION}", but it is ${describeValue(node)}.`);
  } else if (majorOf(version) > majorOf(FORMAT_VERSION)) {
    throw new FormatError(`${newer} It needs a newer Mazelight.`, node);
  } else {
    root.file.version = version;
    if (isOlder(FORMAT_VERSION, version)) report.notice(node, `${newer} Newer fields are ignored.`);
  }
}
