// What a pack of format 1.0 could know. All else is later, with no need to mark it.
import { FIRST_KINDS } from '../format-version.ts';
import type { Kind } from '../kinds.ts';
import { entryKey } from './field-paths.ts';
import format from './format-1.0.json' with { type: 'json' };
import ledger from './ledger.json' with { type: 'json' };

const FIRST_RELEASE: Partial<Record<Kind | 'packs', string[]>> = ledger['0.1.0'];

const IDS = new Set(
  FIRST_KINDS.flatMap((kind) => FIRST_RELEASE[kind]?.map((id) => entryKey(kind, id)) ?? []),
);

/** By `Slot.path`. A number has its least and its most. */
const FIELDS: Record<string, number[]> = format.fields;

/** By entry and then by `Slot.path`, the folded ids that the shipped packs named there. */
const REFERENCES: Record<string, Record<string, string[]>> = format.references;

/** By entry, the paths of its optional objects that have required fields. */
const OBJECTS: Record<string, string[]> = format.objects;

/** By entry and then by path, its Mins and Maxes. */
const RANGE_ENDS: Record<string, Record<string, number>> = format.rangeEnds;

export const SHIPPED_PACK_IDS: readonly string[] = Object.values<Partial<Record<string, string[]>>>(
  ledger,
).flatMap(({ packs = [] }) => packs);

export function wasReleased(key: string): boolean {
  return IDS.has(key);
}

export function wasField(path: string): boolean {
  return path in FIELDS;
}

export function wasInRange(path: string, value: number): boolean {
  const [least, most] = FIELDS[path] ?? [];
  return least !== undefined && most !== undefined && value >= least && value <= most;
}

export function releasedNames(key: string, path: string): readonly string[] {
  return REFERENCES[key]?.[path] ?? [];
}

export function hadObject(key: string, path: string): boolean {
  return OBJECTS[key]?.includes(path) ?? false;
}

export function releasedEnd(key: string, path: string): number | undefined {
  return RANGE_ENDS[key]?.[path];
}
