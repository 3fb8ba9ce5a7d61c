import { LIMITS, withCommas } from '../../formats/limits.ts';
import { atKey, fieldOf, type Located, quoted } from '../../formats/located.ts';
import { describeField, describeValue } from '../expectation.ts';
import { foldId, isReservedId } from '../ids.ts';
import type { Kind } from '../kinds.ts';
import { nearMiss } from '../near-miss.ts';
import { describeLocation, type Report } from '../report.ts';

const LONGEST_ID = 200;

/** The id of an entry, unless it has none that can be used. `seen` holds the earlier ids of its pack and kind. */
export function claimId(entry: Located, seen: Map<string, Located>, report: Report): string | undefined {
  if (!(entry.value instanceof Map)) {
    report.error(
      entry,
      `${describeField(entry)} must be an object in { }, but it is ${describeValue(entry)}.`,
    );
    return undefined;
  }

  const node = fieldOf(entry, 'id');
  if (!node) {
    const typo = entry.value.get(nearMiss('id', entry.value.keys()) ?? '');
    const hint = typo ? ` ${describeField(typo)} is probably meant for it.` : '';
    report.error(typo ? atKey(typo) : { ...entry, parent: entry, key: 'id' }, `"id" is missing.${hint}`);
    return undefined;
  }

  const id = nameIn(node);
  const fault = faultIn(id, node, seen);
  if (fault) {
    report.error(node, fault, id.slice(0, LONGEST_ID));
    return undefined;
  }

  seen.set(foldId(id), node);
  return id;
}

export function tooMany(kind: Kind): string {
  return `There are more ${kind} than the limit of ${withCommas(LIMITS.entriesOfAKind)}.`;
}

/** Empty if the value is no name. */
export function nameIn({ value }: Located): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
}

function faultIn(id: string, node: Located, seen: ReadonlyMap<string, Located>): string | undefined {
  if (id === '') return `"id" must be text, but it is ${describeValue(node)}.`;
  if (id.length > LONGEST_ID) return `An id must have at most ${LONGEST_ID} characters.`;
  if (isReservedId(id)) return `${quoted(id)} is a reserved word, and cannot be an id.`;

  const first = seen.get(foldId(id));
  return first && `Duplicate id ${quoted(id)}: it was first used ${describeLocation(first, node)}.`;
}
