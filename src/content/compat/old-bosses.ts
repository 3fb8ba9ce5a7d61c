import { fieldOf, foldKey, type Located } from '../../formats/located.ts';
import { isFirstFormat } from '../format-version.ts';
import type { Kind } from '../kinds.ts';

const PUZZLE_TRAITS = ['armour', 'arena'].map(foldKey);

/** What a boss's openings depend on, and the health that goes with having any. */
const FOUNDATIONS = [['skills'], ['traits'], ['ai', 'tree'], ['stats', 'maxHealth']];

/**
 * What is left of an entry for a patch or an heir to lie on. A file of format 1.0 that gives a boss other skills or
 * health knows nothing of its armour, and might leave no way through it. So that boss goes without.
 */
export function groundFor(kind: Kind, entry: Located, changes: Located): Located {
  const traits = kind === 'monsters' ? fieldOf(entry, 'traits') : undefined;
  if (!(entry.value instanceof Map && traits?.value instanceof Map)) return entry;

  const kept = [...traits.value].filter(
    ([key, { file }]) => isFirstFormat(file) || !PUZZLE_TRAITS.includes(key),
  );
  if (kept.length === traits.value.size || !FOUNDATIONS.some((path) => isOld(follow(changes, path))))
    return entry;

  return { ...entry, value: new Map(entry.value).set('traits', { ...traits, value: new Map(kept) }) };
}

function follow(node: Located, path: readonly string[]): Located | undefined {
  return path.reduce<Located | undefined>((at, key) => at && fieldOf(at, key), node);
}

function isOld(node: Located | undefined): boolean {
  if (!node) return false;
  return node.value instanceof Map ? [...node.value.values()].some(isOld) : isFirstFormat(node.file);
}
