import type { Kind } from '../kinds.ts';
import type { Entry } from '../schemas/index.ts';

type DeepPartial<T> = T extends object ? { [Key in keyof T]?: DeepPartial<T[Key]> | undefined } : T;

/** An entry in which any part may be missing, because it was wrong and has been reported. */
export type PartialEntry<K extends Kind> = DeepPartial<Entry<K>>;

export type Path = readonly (string | number)[];

export type Node = NonNullable<PartialEntry<'behaviors'>['root']>;

/** Every node of a behaviour tree, with the path to it. */
export function nodesOf(node: Node | undefined, path: Path = ['root']): { node: Node; path: Path }[] {
  if (!node) return [];

  const below = (node.first ?? []).flatMap((child, index) => nodesOf(child, [...path, 'first', index]));
  return [{ node, path }, ...below];
}
