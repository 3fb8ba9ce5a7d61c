import { fieldOf, type Located } from '../../formats/located.ts';
import type { Kind } from '../kinds.ts';
import { KINDS_WITH_DEFAULT } from '../merging/inherit.ts';
import { SCHEMAS } from '../schemas/index.ts';
import { fieldsOf, shapeOf } from '../shape.ts';

const SHARE_OF_A_COPY = 2 / 3;

/** Fewer values can agree by chance: two monsters of one id may well share a name, a sprite and an archetype. */
const VALUES_OF_A_COPY = 6;

/**
 * Whether an entry of format 1.0 only happens to have the id of one that shipped later. A spreadsheet or an export
 * is of that format even when it is made today, and may be meant to change ours. Such an entry either could not
 * load by itself, or repeats most of ours. `shipped` is ours, and then what it inherits from, which an export spells out.
 */
export function isOwnEntry(kind: Kind, entry: Located, shipped: readonly Located[]): boolean {
  return standsAlone(kind, entry) && !isCopy(entry, shipped);
}

function standsAlone(kind: Kind, entry: Located): boolean {
  if (KINDS_WITH_DEFAULT.includes(kind) || fieldOf(entry, 'extends')) return true;

  return [...fieldsOf(SCHEMAS[kind])].every(
    ([key, { schema }]) => !shapeOf(schema).isRequired || fieldOf(entry, key),
  );
}

function isCopy(entry: Located, shipped: readonly Located[]): boolean {
  const written = new Map(valuesIn(entry));
  const ours = new Map(shipped.toReversed().flatMap((node) => valuesIn(node)));
  const shared = [...ours].filter(([path, value]) => written.get(path) === value).length;

  return shared > SHARE_OF_A_COPY * ours.size && shared >= Math.min(VALUES_OF_A_COPY, written.size);
}

/** Each value with the way to it, as text, which is how a spreadsheet has it. */
function valuesIn({ value }: Located, path = ''): [path: string, value: string][] {
  if (value === null || typeof value !== 'object') return [[path, String(value)]];
  return [...value.entries()].flatMap(([key, child]) => valuesIn(child, `${path}/${key}`));
}
