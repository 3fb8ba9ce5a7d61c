import { type Content, cataloguesOf, type Entries, entriesOf } from '../../content/content.ts';
import { CAST_KINDS, type Cast, type CastEntry, type CastKind } from './film.ts';

/** A stand-in borrows the other fields of an installed entry, but none of its behaviour or its words. */
const BLANKS: Partial<Record<CastKind, object>> = {
  types: { icon: undefined, strongAgainst: [], weakAgainst: [], uselessAgainst: [] },
  statuses: { icon: undefined, colour: undefined },
  tiles: { terrain: undefined, colour: undefined, flow: undefined },
  skills: { icon: undefined },
  items: { effects: [] },
  monsters: { spriteFolder: undefined, traits: {} },
  events: { choices: [] },
};

/** The installed content, with a stand-in for each entry of a film's cast that it lacks. It is only for showing. */
export function withStandIns(installed: Content, cast: Cast): Content {
  const lists = CAST_KINDS.map((kind) => {
    const { all } = installed[kind];
    const missing = (cast[kind] ?? []).filter(({ id }) => !installed[kind].find(id));
    const standIn = (part: CastEntry) => ({
      ...all[0],
      description: '',
      ...BLANKS[kind],
      ...part,
      displayName: part.name,
    });

    return [kind, [...all, ...missing.map(standIn)]];
  });

  const entries: Entries = { ...entriesOf(installed), ...Object.fromEntries(lists) };
  return { ...installed, ...cataloguesOf(entries) };
}
