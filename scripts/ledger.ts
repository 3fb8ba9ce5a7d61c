import { readFileSync } from 'node:fs';
import type { Content } from '../src/content/content.ts';
import { KINDS } from '../src/content/kinds.ts';

/** Ids by kind, which here takes in packs, sprites and tilesets. */
export type Ids = Record<string, string[]>;

/** The ids that each release added. */
export type Ledger = Record<string, Ids>;

export const LEDGER_FILE = 'scripts/released/ledger.json';

/** Its ids are no promise yet, and may still be renamed or removed. Raise it once it is out. */
export const COMING_RELEASE = '0.3.0';

export function readLedger(): Ledger {
  return JSON.parse(readFileSync(LEDGER_FILE, 'utf8'));
}

export function idsIn(content: Content): Ids {
  return {
    packs: content.packs.map(({ id }) => id),
    ...Object.fromEntries(KINDS.map((kind) => [kind, content[kind].all.map(({ id }) => id)])),
    sprites: [...new Set([...content.sprites.keys(), ...content.spriteFolders.keys()])],
    tilesets: [...content.tilesets.keys()],
  };
}

/** The ledger in which the coming release has every shipped id that no earlier one has. */
export function updated({ [COMING_RELEASE]: _, ...released }: Ledger, shipped: Ids): Ledger {
  const added = Object.entries(shipped).flatMap(([kind, ids]) => {
    const earlier = Object.values(released).flatMap((release) => release[kind] ?? []);
    const fresh = ids.filter((id) => !earlier.includes(id)).sort();
    return fresh.length > 0 ? [[kind, fresh]] : [];
  });
  return { ...released, [COMING_RELEASE]: Object.fromEntries(added) };
}

/** The released ids that are no longer shipped, as in `monsters/cave_rat`. */
export function lostIds({ [COMING_RELEASE]: _, ...released }: Ledger, shipped: Ids): string[] {
  return Object.values(released)
    .flatMap((release) => Object.entries(release))
    .flatMap(([kind, ids]) => ids.filter((id) => !shipped[kind]?.includes(id)).map((id) => `${kind}/${id}`));
}
