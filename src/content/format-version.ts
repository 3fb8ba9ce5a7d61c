import type { Located, SourceFile } from '../formats/located.ts';
import type { Kind } from './kinds.ts';

/** The newest version of the data files' format that can be read. */
export const FORMAT_VERSION = '1.1';

/** That of a file which states none. */
export const FIRST_FORMAT_VERSION = '1.0';

export const FIRST_KINDS: readonly Kind[] = [
  'types',
  'skills',
  'items',
  'relics',
  'heroes',
  'behaviors',
  'monsters',
  'traps',
  'events',
  'encounters',
  'maze_configs',
  'biomes',
  'rules',
  'dungeons',
  'upgrades',
  'achievements',
];

/** Later kinds whose shipped entries the rules name, so that no game can do without them. See compat/base.ts. */
export const BASE_KINDS: readonly string[] = ['statuses', 'tiles'];

/** `v1.1.0` gives "1.1", and the number 1 gives "1.0". */
export function parseVersion({ value }: Located): string | undefined {
  const written = typeof value === 'object' ? '' : String(value).trim();
  const [, major, minor = 0] = /^v?(\d{1,9})(?:\.(\d{1,9}))?(?:\.\d{1,9})?$/i.exec(written) ?? [];
  return major && `${Number(major)}.${Number(minor)}`;
}

export function majorOf(version: string): number {
  return Number.parseInt(version, 10);
}

export function isOlder(version: string, than: string): boolean {
  const minorOf = (each: string) => Number(each.split('.')[1]);
  return (majorOf(version) - majorOf(than) || minorOf(version) - minorOf(than)) < 0;
}

function versionOf(file: SourceFile): string {
  return file.version ?? FIRST_FORMAT_VERSION;
}

export function isFirstFormat(file: SourceFile): boolean {
  return !isOlder(FIRST_FORMAT_VERSION, versionOf(file));
}

/** Whether a file's author could have meant this kind. To one of format 1.0, `rooms` was a word like any other. */
export function knowsKind(file: SourceFile, kind: Kind): boolean {
  return !isFirstFormat(file) || FIRST_KINDS.includes(kind);
}

/** Whether any part of a merged value comes from a file that is older than this version. */
export function hasPartsOlderThan(version: string, { file, value }: Located): boolean {
  if (isOlder(versionOf(file), version)) return true;
  if (value === null || typeof value !== 'object') return false;

  return [...value.values()].some((child) => hasPartsOlderThan(version, child));
}
