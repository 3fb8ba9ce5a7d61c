import { FormatError } from '../../formats/format-error.ts';
import { LIMITS } from '../../formats/limits.ts';
import type { SourceFile } from '../../formats/located.ts';
import { extensionOf, stemOf } from '../../formats/paths.ts';
import { isIndexedPng, pngSize } from '../../formats/png-size.ts';
import { WorkBudget } from '../../formats/work-budget.ts';
import type { PackFile } from '../content.ts';
import { KINDS } from '../kinds.ts';
import type { PackSource } from '../pack-source.ts';
import type { Report } from '../report.ts';
import { DATA_EXTENSIONS, readDataFile, readText } from './data-file.ts';
import { kindNamed } from './kind-of.ts';
import { readManifest } from './manifest.ts';
import type { Pack, ReadContext } from './pack.ts';
import { unwrapPack } from './pack-files.ts';

type Role = 'manifest' | 'data' | 'locale' | 'picture' | 'misplaced' | 'other';

/** So many files are fetched ahead: enough to hide a network's delay, and too few to fill memory. */
const FILES_AHEAD = 16;

const LOCALE = /^locales\/([^/.]+).*\.ftl$/i;

export interface ReadOptions extends Pick<ReadContext, 'encoding' | 'kind' | 'isImport'> {
  /** Called with the share of this pack's files that have been read. */
  onFile?(share: number): void;
}

export async function readPack(source: PackSource, report: Report, options: ReadOptions): Promise<Pack> {
  const pack = emptyPack(source.name);

  try {
    const unwrapped = await unwrapPack(source);
    const isSingleFile = source.paths.length === 1 && source.paths[0] === unwrapped.paths[0];
    const budget = new WorkBudget(LIMITS.values, 'This pack');

    const context = { ...options, report, budget, isSingleFile, unreadable: pack.unreadable };
    await readFiles(unwrapped, pack, context, options.onFile);
  } catch (error) {
    report.failure(
      { pack: source.name, path: source.paths.length === 1 ? String(source.paths[0]) : '' },
      error,
    );
    pack.unreadable.kinds = new Set(KINDS);
  }
  return pack;
}

function emptyPack(name: string): Pack {
  const id = stemOf(name);
  const unreadable: Pack['unreadable'] = { kinds: new Set(), ids: new Set() };
  return {
    name,
    info: { id, name: id, version: '0' },
    needs: [],
    lists: [],
    pictures: [],
    locales: [],
    unreadable,
  };
}

async function readFiles(
  source: PackSource,
  pack: Pack,
  context: ReadContext,
  onFile: ReadOptions['onFile'],
) {
  const having = (...roles: Role[]) =>
    source.paths.filter((path) => roles.includes(roleOf(path, context.isSingleFile)));
  // The manifest says what format the other files are of.
  const wanted = [...having('manifest'), ...having('data', 'locale')];
  pack.pictures = having('picture').map((path) => pictureAt(source, path));

  for (const path of having('misplaced')) {
    const { whyIgnored } = await import('./misplaced.ts');
    context.report.warning({ file: { pack: pack.name, path } }, whyIgnored(path));
  }
  if (wanted.length + pack.pictures.length === 0) {
    throw new FormatError(
      'There is nothing to load here: no JSON file, spreadsheet, sprites, tilesets or locales.',
    );
  }

  const fetched: Promise<Uint8Array>[] = [];
  for (const [index, path] of wanted.entries()) {
    for (const ahead of wanted.slice(index + fetched.length, index + FILES_AHEAD)) {
      const bytes = source.read(ahead);
      // A failure is reported when its turn comes, and must not count as unhandled until then.
      bytes.catch(() => undefined);
      fetched.push(bytes);
    }

    const file = { pack: pack.name, path, version: pack.formatVersion };
    await readFile(fetched.shift() ?? source.read(path), file, pack, context);
    onFile?.((index + 1) / wanted.length);

    if (context.budget.isExhausted) {
      pack.unreadable.kinds = new Set(KINDS);
      return;
    }
  }
}

async function readFile(bytes: Promise<Uint8Array>, file: SourceFile, pack: Pack, context: ReadContext) {
  const role = roleOf(file.path, context.isSingleFile);

  try {
    if (role === 'data') pack.lists.push(...(await readDataFile(await bytes, file, context)));
    else if (role === 'manifest')
      Object.assign(pack, await readManifest(await bytes, file, pack.info, context));
    else
      pack.locales.push({
        pack: pack.name,
        language: languageOf(file.path),
        source: await readText(await bytes, file, context),
      });
  } catch (error) {
    context.report.failure(file, error);

    const kind = kindNamed(stemOf(file.path));
    if (role === 'data') for (const each of kind ? [kind] : KINDS) pack.unreadable.kinds.add(each);
  }
}

/** The files that loading reads, now or when a picture is wanted. */
export function isUsed(path: string, isSingleFile: boolean): boolean {
  return !['misplaced', 'other'].includes(roleOf(path, isSingleFile));
}

function roleOf(path: string, isSingleFile: boolean): Role {
  const extension = extensionOf(path);

  if (path.toLowerCase() === 'pack.json') return 'manifest';
  if (LOCALE.test(path)) return 'locale';
  if (/^(sprites|tilesets)\/[^/]+\/./i.test(path) || /^sprites\/[^/]+\.png$/i.test(path)) return 'picture';
  if (!path.includes('/') && (isSingleFile || DATA_EXTENSIONS.includes(extension))) {
    return /\.schema\.json$/i.test(path) ? 'other' : 'data';
  }

  const looksMeant = /^(sprites|tilesets)\/.*\.(png|jpe?g|gif|webp|bmp)$/i.test(path) || extension === 'ftl';
  return looksMeant || (extension !== 'md' && kindNamed(stemOf(path.replace(/\.txt$/i, ''))))
    ? 'misplaced'
    : 'other';
}

function languageOf(path: string): string {
  return LOCALE.exec(path)?.[1]?.toLowerCase() ?? '';
}

function pictureAt(source: PackSource, path: string): PackFile {
  const read = async () => {
    const bytes = await source.read(path);
    if (extensionOf(path) !== 'png') return bytes;

    pngSize(bytes);
    if (!isIndexedPng(bytes) || !/^tilesets\//i.test(path)) return bytes;
    return (await import('../../formats/png-chunks.ts')).withClearKeyColours(bytes);
  };
  return { pack: source.name, path, read };
}
