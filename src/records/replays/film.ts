import type { Catalogues } from '../../content/content.ts';
import { spriteOf } from '../../content/schemas/monsters.ts';
import type { Terrain } from '../../game/perception.ts';
import type { Fields } from './patch.ts';

/** Raise it with any change to what a frame holds, and go on reading the versions before. */
export const FILM_VERSION = 1;

/** What was perceived, as differences. It needs nothing of the rules that it was made under. */
export interface Film {
  version: number;
  cast: Cast;
  frames: Frame[];
}

/** One step in which something changed. Its cells are `Strides` from the hero's. */
export interface Frame {
  /** The film starts afresh here, from nothing: at each floor, and wherever a saved run went on. */
  reel?: { tick: number; floor: number };
  /** Ticks since the frame before. */
  wait: number;
  /** A patch to the last shot. */
  shot?: Fields;
  /** All the cells in sight. */
  sight?: Strides;
  /** The cells of the map that changed, and a letter for each. */
  learnt?: [cells: Strides, letters: string];
  /** Each is a patch to the last event of its type. */
  events?: [type: string, patch: Fields][];
}

/** Cell indexes, each as its distance from the one before. The same shape then reads the same anywhere. */
export type Strides = number[];

export function stridesFrom(origin: number, cells: readonly number[]): Strides {
  return cells.map((cell, index) => cell - (cells[index - 1] ?? origin));
}

export function cellsFrom(origin: number, strides: Strides): number[] {
  let cell = origin;
  return strides.map((stride) => {
    cell += stride;
    return cell;
  });
}

/** An explored cell has the capital. */
export const TERRAIN_LETTERS: Readonly<Record<Terrain, string>> = {
  wall: 'x',
  plain: 'p',
  grass: 'g',
  pool: 'o',
  charged: 'c',
  brazier: 'b',
  litBrazier: 'l',
  north: 'n',
  east: 'e',
  south: 's',
  west: 'w',
};

/** The share explored is kept as a whole number of these parts. */
export const EXPLORED_PARTS = 10_000;

export const CAST_KINDS = [
  'types',
  'skills',
  'items',
  'relics',
  'heroes',
  'monsters',
  'traps',
  'events',
  'dungeons',
  'upgrades',
] as const;

export type CastKind = (typeof CAST_KINDS)[number];

/** Enough to name and draw an entry that no installed pack has. */
export interface CastEntry {
  id: string;
  name: string;
  sprite?: string;
  type?: string;
  types?: string[];
  pp?: number;
}

export type Cast = Partial<Record<CastKind, CastEntry[]>>;

export function castOf(content: Catalogues): Cast {
  return Object.fromEntries(CAST_KINDS.map((kind) => [kind, content[kind].all.map(castEntryOf)]));
}

function castEntryOf(entry: Catalogues[CastKind]['all'][number]): CastEntry {
  const { id } = entry;

  if ('displayName' in entry)
    return { id, name: entry.displayName, sprite: spriteOf(entry), types: entry.types };
  if ('pp' in entry) return { id, name: entry.name, type: entry.type, pp: entry.pp };
  return { id, name: entry.name, sprite: 'sprite' in entry ? entry.sprite : undefined };
}
