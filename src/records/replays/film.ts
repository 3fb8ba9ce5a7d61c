import type { Catalogues } from '../../content/content.ts';
import { spriteOf } from '../../content/schemas/monsters.ts';
import type { StoredFrame } from './film-schema.ts';

/** Raise it with the first change to a frame, an event or a perception after a release: see docs/storage.md. */
export const FILM_VERSION = 2;

/** What was perceived, as differences. It needs nothing of the rules that it was made under. */
export interface Film {
  /** The newest among its segments. Each has its own, since a run can outlast an update. */
  version: number;
  cast: Cast;
  frames: StoredFrame[];
}

/** The segment that starts with this frame, if one does. */
export function segmentAt({ segment, reel }: StoredFrame): StoredFrame['segment'] {
  return segment ?? (reel && { ...reel, version: 1 });
}

export const CAST_KINDS = [
  'types',
  'statuses',
  'tiles',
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
