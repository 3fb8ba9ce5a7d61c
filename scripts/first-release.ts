import { readFileSync } from 'node:fs';
import { entryKey, sealed } from '../src/content/compat/field-paths.ts';
import type { FirstRelease } from '../src/content/compat/released.ts';
import { FIRST_KINDS } from '../src/content/format-version.ts';
import type { Ledger } from './ledger.ts';

export const FIRST_RELEASE_FILE = 'src/content/compat/first-release.json';

const FORMAT_FILE = 'scripts/released/format-1.0.json';

function sealedKeys<Value>(byEntry: Record<string, Value>, seal = (value: Value) => value) {
  return Object.fromEntries(Object.entries(byEntry).map(([key, value]) => [sealed(key), seal(value)]));
}

/** What the code knows of release 0.1.0: the readable records, with a digest in place of each id. */
export function firstReleaseOf(ledger: Ledger): FirstRelease {
  const format: Omit<FirstRelease, 'packs' | 'entries'> = JSON.parse(readFileSync(FORMAT_FILE, 'utf8'));
  const ids = ledger['0.1.0'] ?? {};

  return {
    packs: Object.values(ledger).flatMap(({ packs = [] }) => packs.map(sealed)),
    entries: FIRST_KINDS.flatMap((kind) => ids[kind]?.map((id) => sealed(entryKey(kind, id))) ?? []),
    fields: format.fields,
    references: sealedKeys(format.references, (byPath) =>
      Object.fromEntries(Object.entries(byPath).map(([path, names]) => [path, names.map(sealed)])),
    ),
    objects: sealedKeys(format.objects),
    rangeEnds: sealedKeys(format.rangeEnds),
  };
}
