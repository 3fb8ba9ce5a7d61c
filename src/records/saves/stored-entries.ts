import { type Content, cataloguesOf, type Entries } from '../../content/content.ts';
import { DEFAULT_ID, KINDS, type Kind } from '../../content/kinds.ts';
import { SCHEMAS } from '../../content/schemas/index.ts';
import { isFields } from '../../formats/patch.ts';

/** A run's own copy of the content, as the release that saved it had it. A kind that came later is missing. */
export type StoredEntries = Partial<Record<Kind, readonly { id: string }[]>>;

/** An edited entry takes effect at once; a removed one goes on from the save's copy. */
export function withRemovedEntries(installed: Content, copies: StoredEntries): Content {
  const removed = (kind: Kind) => (copies[kind] ?? []).filter(({ id }) => !installed[kind].find(id));
  if (KINDS.every((kind) => removed(kind).length === 0)) return installed;

  return withEntries(installed, (kind) => [
    ...installed[kind].all,
    ...removed(kind).map((copy) => completed(installed, kind, copy)),
  ]);
}

/** The save's copies in place of the installed entries. */
export function withStoredEntries(installed: Content, copies: StoredEntries): Content {
  return withEntries(
    installed,
    (kind) => copies[kind]?.map((copy) => completed(installed, kind, copy)) ?? installed[kind].all,
  );
}

function withEntries(content: Content, entriesOf: (kind: Kind) => readonly unknown[]): Content {
  const entries = Object.fromEntries(KINDS.map((kind) => [kind, entriesOf(kind)]));
  return { ...content, ...cataloguesOf(entries as Entries) };
}

/**
 * A field that has been added since the copy was made gets the schema's default. If the schema has none, as with the
 * numbers of the rules, it gets the value of the installed entry, or of that kind's `default`.
 */
function completed(installed: Content, kind: Kind, copy: { id: string }): unknown {
  const { data, error } = SCHEMAS[kind].safeParse(copy);
  if (!error) return data;

  const model = installed[kind].find(copy.id) ?? installed[kind].find(DEFAULT_ID);
  const filled = error.issues.reduce<unknown>((entry, { path }) => filledIn(entry, model, path), copy);
  return SCHEMAS[kind].safeParse(filled).data ?? filled;
}

function filledIn(value: unknown, model: unknown, [key, ...rest]: readonly PropertyKey[]): unknown {
  if (value === undefined) return model;
  if (typeof key !== 'string' || !isFields(value) || !isFields(model)) return value;

  return { ...value, [key]: filledIn(value[key], model[key], rest) };
}
