import type { Written } from '../../content/checks/conform-context.ts';
import type { Address, DraftEntry } from '../../content/editing/entry-lists.ts';
import { type Card, type Library, nameFieldOf, without } from '../../content/editing/library.ts';
import { isObject, isSame, optionFor, type Path, schemaWithin } from '../../content/editing/values.ts';
import { foldId } from '../../content/ids.ts';
import { KINDS, type Kind } from '../../content/kinds.ts';
import { KINDS_WITH_DEFAULT } from '../../content/merging/inherit.ts';
import { SCHEMAS } from '../../content/schemas/index.ts';
import { type Schema, shapeOf } from '../../content/shape.ts';
import { essentialsOf } from './blanks.ts';
import { type Draft, withEntry } from './draft.ts';
import { patched } from './patch.ts';
import { withUnfinishedMoved } from './unfinished.ts';

/** What makes a new entry pleasant to try out, beyond what its schema requires. */
const HEAD_STARTS: Partial<Record<Kind, Written>> = {
  monsters: { sprite: 'stand_in' },
  rooms: {
    rows: ['###.#####', '#.......#', '#.......#', '.........', '#.......#', '#.......#', '#####.###'],
  },
  dungeons: { floors: 2 },
};

/** A shipped entry of which the draft has nothing to say is left out of it. */
export function withOwnFields(draft: Draft, card: Card, own: Written): Draft {
  return withEntry(draft, card, card.isShipped && isSame(own, {}) ? undefined : own);
}

function ownAfter({ kind, own, beneath }: Card, path: Path, value: unknown): Written {
  const changed = patched({ schema: SCHEMAS[kind], own, beneath }, path, value);
  return isObject(changed) ? changed : {};
}

export function withField(draft: Draft, card: Card, path: Path, value: unknown): Draft {
  return withOwnFields(draft, card, ownAfter(card, path, value));
}

/** Several fields of the entry's top level at once. */
export function withFields(draft: Draft, card: Card, values: Written): Draft {
  let { own } = card;
  for (const [name, value] of Object.entries(values)) own = ownAfter({ ...card, own }, [name], value);

  return withOwnFields(draft, card, own);
}

/** Deletes a new entry, or reverts a shipped one. */
export function withoutEntry(draft: Draft, address: Address): Draft {
  return withUnfinishedMoved(withEntry(draft, address, undefined), address, undefined);
}

/** A new entry that works as it is: it borrows what it must have from the first shipped one. */
export function freshFields(library: Library, kind: Kind): Written {
  const example = library.all(kind).find(({ isShipped }) => isShipped)?.beneath ?? {};
  const borrowed = KINDS_WITH_DEFAULT.includes(kind) ? {} : essentialsOf(example, SCHEMAS[kind]);

  return { ...borrowed, ...HEAD_STARTS[kind] };
}

/** A linked copy goes on inheriting whatever it does not change. */
export function copiedFields(original: Card, isLinked: boolean): Written {
  return isLinked ? { extends: original.id } : without(original.fields, 'extends', 'disabled');
}

export function named(kind: Kind, fields: Written, name: string): Written {
  const field = nameFieldOf(kind);
  return field ? { ...fields, [field]: name } : fields;
}

/** Gives a new entry another id, wherever the draft names it. */
export function renamed(draft: Draft, from: Address, id: string): Draft {
  const follow = (name: unknown) =>
    typeof name === 'string' && foldId(name) === foldId(from.id) ? id : name;

  function followAll(value: unknown, schema: Schema | undefined): unknown {
    if (!schema) return value;
    const within = (inner: unknown, step: string | number) =>
      followAll(inner, schemaWithin(schema, value, step));

    if (Array.isArray(value)) return value.map(within);
    if (isObject(value)) {
      return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, within(field, key)]));
    }

    const shape = shapeOf(optionFor(schema, value));
    return shape.type === 'text' && shape.refersTo === from.kind ? follow(value) : value;
  }

  function followEntry(kind: Kind, entry: DraftEntry): DraftEntry {
    const fields = followAll(entry, SCHEMAS[kind]) as DraftEntry;
    if (kind !== from.kind) return fields;

    return {
      ...fields,
      id: String(follow(entry.id)),
      ...('extends' in entry && { extends: follow(entry.extends) }),
    };
  }

  const kinds = KINDS.filter((kind) => draft.lists[kind]);
  const lists = kinds.map((kind) => [kind, draft.lists[kind]?.map((entry) => followEntry(kind, entry))]);
  return withUnfinishedMoved({ ...draft, lists: Object.fromEntries(lists) }, from, id);
}
