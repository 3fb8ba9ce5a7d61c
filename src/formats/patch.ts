export type Fields = Readonly<Record<string, unknown>>;

/**
 * What turns one record into the next, or nothing if they are the same. A record within it is patched in turn,
 * a whole number that replaces another is given as their difference, and null removes a field. Steps and ticks
 * differ by the same few amounts over and over, which is what makes a film compress so well.
 */
export function patchBetween(before: Fields, after: Fields): Fields | undefined {
  let patch: Record<string, unknown> | undefined;

  for (const key in after) {
    const change = changeBetween(before[key] ?? null, after[key] ?? null);
    if (change !== undefined) patch = Object.assign(patch ?? {}, { [key]: change });
  }
  for (const key in before) {
    if (!(key in after)) patch = Object.assign(patch ?? {}, { [key]: null });
  }
  return patch;
}

/** A new record. `before` is left as it is. */
export function patched(before: Fields, patch: Fields): Fields {
  const after = new Map(Object.entries(before));

  for (const [key, change] of Object.entries(patch)) {
    const old = after.get(key);

    if (change === null) after.delete(key);
    else if (isFields(change)) after.set(key, patched(isFields(old) ? old : {}, change));
    else after.set(key, isWhole(old) && isWhole(change) ? (old + change) | 0 : change);
  }
  return Object.fromEntries(after);
}

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function changeBetween(before: unknown, after: unknown): unknown {
  if (before === after) return undefined;
  if (isWhole(before) && isWhole(after)) return (after - before) | 0;
  if (Array.isArray(before) && Array.isArray(after)) return sameLists(before, after) ? undefined : after;
  if (!isFields(after)) return after;

  return isFields(before) ? patchBetween(before, after) : (patchBetween({}, after) ?? {});
}

function sameLists(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((item, index) => changeBetween(item, b[index]) === undefined);
}

/** Of 32 bits. Their sums and differences wrap round, and so are always exact. */
function isWhole(value: unknown): value is number {
  return typeof value === 'number' && (value | 0) === value;
}
