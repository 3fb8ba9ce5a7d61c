import { FormatError, refuseIfTooLarge } from '../../formats/format-error.ts';
import { LIMITS, withCommas } from '../../formats/limits.ts';
import { quoted } from '../../formats/located.ts';
import { extensionOf, leavesItsFolder } from '../../formats/paths.ts';
import type { PackSource } from '../pack-source.ts';

const PACK_FOLDERS = /^(sprites|tilesets|locales)\//i;

/** What systems and editors leave behind: hidden files, lock files and thumbnails. */
const IGNORED_FILES = /(^|\/)(\.[^/]|~\$|__MACOSX\/|node_modules\/|thumbs\.db$|desktop\.ini$)/i;

/** Notes that are zipped beside a wrapping folder. */
const NOTES = /^[^/]*\.(md|txt|url|pdf|html)$|^[^/.]*$/i;

export function isIgnoredFile(path: string): boolean {
  return IGNORED_FILES.test(path);
}

/** The terms on which a pack's work is shared, which go wherever the pack goes. */
export function isLicenceFile(path: string): boolean {
  return /^(licen[cs]e|copying|credits)[^/]*$/i.test(path);
}

/** The same pack with its zip opened, system files dropped and any wrapping folder taken off. */
export async function unwrapPack(source: PackSource): Promise<PackSource> {
  const [only, ...others] = source.paths;
  const opened =
    only && others.length === 0 && extensionOf(only) === 'zip' ? await unzip(source, only) : source;

  if (opened.paths.some((path) => path.length > LIMITS.pathLength)) {
    throw new FormatError(
      `A path here is longer than the limit of ${withCommas(LIMITS.pathLength)} characters.`,
    );
  }

  const escaping = opened.paths.find(leavesItsFolder);
  if (escaping) throw new FormatError(`The path ${quoted(escaping)} leads out of the pack.`);
  if (opened.paths.length > LIMITS.files) {
    throw new FormatError(`This holds more than the limit of ${withCommas(LIMITS.files)} files.`);
  }

  const kept = opened.paths.filter((path) => !isIgnoredFile(path));
  const wrapper = wrapperOf(kept);
  return {
    name: source.name,
    paths: kept
      .filter((path) => path.startsWith(wrapper))
      .map((path) => path.slice(wrapper.length))
      .sort(),
    read: (path) => readWithinLimit(opened, wrapper + path),
  };
}

async function readWithinLimit(source: PackSource, path: string): Promise<Uint8Array> {
  const bytes = await source.read(path);
  refuseIfTooLarge(path, bytes.length);
  return bytes;
}

async function unzip(source: PackSource, path: string): Promise<PackSource> {
  const { openZip } = await import('../../formats/zip.ts');
  const files = await openZip(await readWithinLimit(source, path));

  return {
    name: source.name,
    paths: [...files.keys()],
    read: async (inner) => files.get(inner)?.() ?? new Uint8Array(),
  };
}

function wrapperOf(paths: readonly string[], depth = 0): string {
  const inner = paths.filter((path) => !NOTES.test(path));
  const [folder] = /^[^/]*\//.exec(inner[0] ?? '') ?? [];
  const wraps = folder && !PACK_FOLDERS.test(folder) && inner.every((path) => path.startsWith(folder));
  if (!wraps || depth === LIMITS.nesting) return '';

  return (
    folder +
    wrapperOf(
      inner.map((path) => path.slice(folder.length)),
      depth + 1,
    )
  );
}
