/** Both count from 1. In a spreadsheet they are the row and the column. */
export interface Position {
  line: number;
  column: number;
}

export interface SourceFile {
  /** The name of the folder, zip or lone file that it came in. */
  pack: string;
  path: string;
  /** The version of the pack format that it, or else its pack, states. */
  version?: string | undefined;
  /** Set for a spreadsheet that writes one and a half as 1,5. */
  hasDecimalCommas?: boolean;
}

export interface Place extends Position {
  file: SourceFile;
}

export type Scalar = string | number | boolean | null;

/** An object's fields by folded key. Being a map, it takes `__proto__` as a key like any other. */
export type Fields = Map<string, Located>;

/** A value that remembers where it was written, however it is merged afterwards. */
export interface Located extends Place {
  value: Scalar | Located[] | Fields;
  parent?: Located;
  /** Its key in the parent as it was spelt, or its index. */
  key?: string | number;
  keyPosition?: Position;
}

const LONGEST_QUOTE = 60;

/** `MaxHealth`, `max_health` and `Max Health` are all one key, in full-width letters too. */
export function foldKey(key: string): string {
  return key
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]+/g, '');
}

/** A field that is null counts as left out. */
export function fieldOf(node: Located, key: string): Located | undefined {
  const field = node.value instanceof Map ? node.value.get(foldKey(key)) : undefined;
  return field?.value === null ? undefined : field;
}

/** The value at the end of a path, or the last one on the way that exists. */
export function nearestTo(node: Located, path: readonly PropertyKey[]): Located {
  const [step, ...rest] = path;
  if (step === undefined) return node;

  const child = Array.isArray(node.value) ? node.value[Number(step)] : fieldOf(node, String(step));
  return child ? nearestTo(child, rest) : node;
}

/** The same value, pointed at by its key. */
export function atKey(node: Located): Located {
  return { ...node, ...node.keyPosition };
}

/** As in `monsters[0].stats.maxHealth`. */
export function pathOf({ parent, key }: Pick<Located, 'parent' | 'key'>): string {
  const before = parent ? pathOf(parent) : '';
  if (typeof key === 'number') return `${before}[${key}]`;

  return [before, key?.slice(0, LONGEST_QUOTE)].filter(Boolean).join('.');
}

export function plainValueOf({ value }: Located): unknown {
  if (Array.isArray(value)) return value.map(plainValueOf);
  if (!(value instanceof Map)) return value;

  return Object.fromEntries([...value.values()].map((field) => [field.key, plainValueOf(field)]));
}

/** Someone's text inside a message: short, and on one line. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}
