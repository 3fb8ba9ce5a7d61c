import type { Located, Scalar } from '../../formats/located.ts';
import type { Pack } from '../reading/pack.ts';

/** Changes to packs' values, kept apart from them, since a pack that is read once is merged in many combinations. */
export class Edits {
  /** `undefined` removes the value. */
  private readonly values = new Map<Located, Scalar | undefined>();
  private readonly ancestors = new Set<Located>();

  get size(): number {
    return this.values.size;
  }

  has(node: Located): boolean {
    return this.values.has(node);
  }

  hasWithin(node: Located): boolean {
    return this.ancestors.has(node);
  }

  set(node: Located, value: Scalar | undefined): void {
    this.values.set(node, value);
    for (let above = node.parent; above; above = above.parent) this.ancestors.add(above);
  }

  remove(node: Located): void {
    this.set(node, undefined);
  }

  applyTo(pack: Pack): Pack {
    const lists = pack.lists.map(({ kind, entries }) => ({ kind, entries: this.items(entries) }));
    return { ...pack, lists };
  }

  private items(nodes: readonly Located[]): Located[] {
    return nodes.flatMap((node) => this.edited(node) ?? []);
  }

  private edited(node: Located): Located | undefined {
    if (this.values.has(node)) {
      const value = this.values.get(node);
      return value === undefined ? undefined : { ...node, value };
    }

    const { value } = node;
    if (!this.ancestors.has(node) || value === null || typeof value !== 'object') return node;
    if (Array.isArray(value)) return { ...node, value: this.items(value) };

    const fields = [...value].flatMap(([key, field]) =>
      this.items([field]).map((kept) => [key, kept] as const),
    );
    return { ...node, value: new Map(fields) };
  }
}
