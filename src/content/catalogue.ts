import { foldId } from './ids.ts';

/** The entries of one kind, in the order that the packs gave them. */
export class Catalogue<T extends { id: string }> {
  readonly all: readonly T[];
  private readonly kind: string;
  private readonly byId: ReadonlyMap<string, T>;

  constructor(kind: string, entries: readonly T[]) {
    this.kind = kind;
    this.all = entries;
    this.byId = new Map(entries.map((entry) => [entry.id, entry]));
  }

  find(id: string): T | undefined {
    return this.byId.get(id);
  }

  /** The id that somebody means by this, whatever its case. Failing that, the text itself. */
  idLike(written: string): string {
    return this.all.find(({ id }) => foldId(id) === foldId(written))?.id ?? written;
  }

  /** For an id that validation has vouched for. */
  get(id: string): T {
    const entry = this.byId.get(id);
    if (!entry) throw new RangeError(`There is no "${id}" among the ${this.kind}.`);
    return entry;
  }
}
