// What a pack of format 1.0 could know. All else is later, with no need to mark it.
import { foldId } from '../ids.ts';
import { sealed } from './field-paths.ts';
import copy from './first-release.json' with { type: 'json' };

/** `npm run ledger` writes it. Every id and entry's key in it is `sealed`. */
export interface FirstRelease {
  /** Those of every release. */
  packs: string[];
  entries: string[];
  /** By `Slot.path`. A number has its least and its most. */
  fields: Record<string, number[]>;
  /** By entry and then by `Slot.path`, the folded ids that the shipped packs named there. */
  references: Record<string, Record<string, string[]>>;
  /** By entry, the paths of its optional objects that have required fields. */
  objects: Record<string, string[]>;
  /** By entry and then by path, its Mins and Maxes. */
  rangeEnds: Record<string, Record<string, number>>;
}

const { packs, entries, fields, references, objects, rangeEnds }: FirstRelease = copy;
const ENTRIES = new Set(entries);

export function isShippedPackId(id: string): boolean {
  return packs.includes(sealed(foldId(id)));
}

export function wasReleased(key: string): boolean {
  return ENTRIES.has(sealed(key));
}

export function wasField(path: string): boolean {
  return path in fields;
}

export function wasInRange(path: string, value: number): boolean {
  const [least, most] = fields[path] ?? [];
  return least !== undefined && most !== undefined && value >= least && value <= most;
}

/** Whether the released entry named this id at this path. */
export function wasNamed(key: string, path: string, id: string): boolean {
  return references[sealed(key)]?.[path]?.includes(sealed(foldId(id))) ?? false;
}

export function hadObject(key: string, path: string): boolean {
  return objects[sealed(key)]?.includes(path) ?? false;
}

export function releasedEnd(key: string, path: string): number | undefined {
  return rangeEnds[sealed(key)]?.[path];
}
