import type { Written } from '../checks/conform-context.ts';
import { foldId } from '../ids.ts';
import { DEFAULT_ID, type Kind } from '../kinds.ts';
import { KINDS_WITH_DEFAULT } from '../merging/inherit.ts';
import { SCHEMAS } from '../schemas/index.ts';
import { type Address, type DraftEntry, type EntryLists, mergedById } from './entry-lists.ts';
import { overlaid, textAt } from './values.ts';

/** One entry, layer by layer. Unlike loaded content, it can be had while the draft has errors. */
export interface Card extends Address {
  status: 'shipped' | 'changed' | 'new' | 'disabled';
  isShipped: boolean;
  /** The id of the entry that it extends. */
  parent: string | undefined;
  /** What the draft says, without the id. */
  own: Written;
  /** What the shipped packs say, without the id. */
  shipped: Written;
  /** What the shipped packs and its parent say. */
  beneath: Written;
  /** Both together. */
  fields: Written;
}

interface Shelf {
  shipped: Map<string, DraftEntry>;
  drafted: Map<string, DraftEntry>;
  cards: Map<string, Card | undefined>;
}

/** Every entry of the shipped packs and of one state of the draft. */
export class Library {
  readonly draft: { lists: EntryLists };
  private readonly shipped: readonly EntryLists[];
  private readonly shelves = new Map<Kind, Shelf>();

  /** `shipped` has the lists of each pack, in loading order. */
  constructor(shipped: readonly EntryLists[], draft: Library['draft']) {
    this.shipped = shipped;
    this.draft = draft;
  }

  /** The draft's new entries come first. */
  all(kind: Kind): Card[] {
    const { shipped, drafted } = this.shelfOf(kind);
    const added = [...drafted.keys()].filter((id) => !shipped.has(id));

    return [...added, ...shipped.keys()].flatMap((id) => this.find({ kind, id }) ?? []);
  }

  find({ kind, id }: Address): Card | undefined {
    const shelf = this.shelfOf(kind);
    const key = foldId(id);

    if (!shelf.cards.has(key)) {
      // While it is being made it counts as missing, which ends a cycle of "extends".
      shelf.cards.set(key, undefined);
      shelf.cards.set(key, this.cardOf(kind, shelf.shipped.get(key), shelf.drafted.get(key)));
    }
    return shelf.cards.get(key);
  }

  private cardOf(kind: Kind, shipped?: DraftEntry, drafted?: DraftEntry): Card | undefined {
    const id = (shipped ?? drafted)?.id;
    if (id === undefined) return undefined;

    const usualParent = KINDS_WITH_DEFAULT.includes(kind) && id !== DEFAULT_ID ? DEFAULT_ID : undefined;
    const parent = textAt(drafted?.extends ?? shipped?.extends) ?? usualParent;
    const inherited = parent === undefined ? undefined : this.find({ kind, id: parent })?.fields;

    const own = without(drafted, 'id');
    const beneath = overlaid(
      without(inherited, 'extends', 'disabled'),
      without(shipped, 'id'),
      SCHEMAS[kind],
    );
    const fields = overlaid(beneath, own, SCHEMAS[kind]);
    const origin = shipped ? (drafted ? 'changed' : 'shipped') : 'new';

    const status = fields.disabled === true ? 'disabled' : origin;
    return {
      kind,
      id,
      status,
      isShipped: shipped !== undefined,
      parent,
      own,
      shipped: without(shipped, 'id'),
      beneath,
      fields,
    };
  }

  private shelfOf(kind: Kind): Shelf {
    const shelf = this.shelves.get(kind) ?? {
      shipped: mergedById(kind, this.shipped),
      drafted: mergedById(kind, [this.draft.lists]),
      cards: new Map(),
    };
    this.shelves.set(kind, shelf);
    return shelf;
  }
}

export function without(fields: Written | undefined, ...keys: string[]): Written {
  return Object.fromEntries(Object.entries(fields ?? {}).filter(([key]) => !keys.includes(key)));
}

/** The field that holds the name that players see, if this kind has one. */
export function nameFieldOf(kind: Kind): string | undefined {
  return ['displayName', 'name'].find((field) => field in SCHEMAS[kind].shape);
}

export function nameOf({ kind, id, fields }: Card): string {
  return textAt(fields, nameFieldOf(kind) ?? 'id') ?? id;
}

export function pictureOf({ fields }: Card): string | undefined {
  return (
    textAt(fields, 'sprite') ?? textAt(fields, 'icon') ?? textAt(fields, 'prefabPath')?.split(/[/\\]/).at(-1)
  );
}
