import { Catalogue } from './catalogue.ts';
import { KINDS, type Kind } from './kinds.ts';
import type { Entry } from './schemas/index.ts';

/** Every merged and validated entry, as plain data that can be saved, hashed or sent to a worker. */
export type Entries = { [K in Kind]: Entry<K>[] };

/** All that the rules need. */
export type Catalogues = { readonly [K in Kind]: Catalogue<Entry<K>> };

/** A file that is read only when it is wanted. */
export interface PackFile {
  pack: string;
  /** From the pack's root, with forward slashes. */
  path: string;
  read(): Promise<Uint8Array>;
}

export interface PackInfo {
  id: string;
  name: string;
  version: string;
  /** The title of a game that is published with this pack. */
  title?: string;
}

export interface Locale {
  pack: string;
  language: string;
  /** Fluent messages. */
  source: string;
}

export interface Content extends Catalogues {
  readonly packs: readonly PackInfo[];
  /** `sprites/<name>.png`, by lower-case name. */
  readonly sprites: ReadonlyMap<string, PackFile>;
  /** The files in `sprites/<name>/`, by lower-case name. */
  readonly spriteFolders: ReadonlyMap<string, readonly PackFile[]>;
  /** The files in `tilesets/<name>/`, by lower-case name. */
  readonly tilesets: ReadonlyMap<string, readonly PackFile[]>;
  /** In pack order: a later message replaces an earlier one. */
  readonly locales: readonly Locale[];
}

export function cataloguesOf(entries: Entries): Catalogues {
  const pairs = KINDS.map((kind) => [kind, new Catalogue<{ id: string }>(kind, entries[kind])]);
  return Object.fromEntries(pairs) as Catalogues;
}

export function entriesOf(catalogues: Catalogues): Entries {
  return Object.fromEntries(KINDS.map((kind) => [kind, catalogues[kind].all])) as Entries;
}
