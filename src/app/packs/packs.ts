import { signal } from '@preact/signals';
import type { Content } from '../../content/content.ts';
import { type PackSource, packInMemory } from '../../content/pack-source.ts';
import type { Problem } from '../../content/problem.ts';
import type { PackNews } from '../../ui/packs/pack-controls.ts';
import { storageName } from '../storage-name.ts';
import { NO_STORED_PACKS, readStoredPacks, type StoredPacks } from './pack-store.ts';

export interface Packs extends StoredPacks {
  site: readonly PackSource[];
  /** The names of those that are on, but could not be loaded. */
  leftOut: readonly string[];
  /** All that loading had to say, warnings and notices too. */
  problems: readonly Problem[];
}

/** The packs on this page, and what they add up to. */
export class PackState {
  readonly list = signal<Packs>({ ...NO_STORED_PACKS, site: [], leftOut: [], problems: [] });
  /** Of those that are on. */
  readonly content = signal<Content | undefined>(undefined);
  /** The outcome of the last change, until the player has read it. */
  readonly news = signal<PackNews | null>(null);
  /** Each change starts from the result of the one before, however fast they are asked for. */
  lastChange = Promise.resolve();

  /** A player whose browser refuses storage has installed nothing, and plays with the site's packs. */
  async withStored(site: readonly PackSource[]): Promise<PackSource[]> {
    const stored = await readStoredPacks(storageName('packs')).catch(() => NO_STORED_PACKS);

    this.list.value = { ...stored, site, leftOut: [], problems: [] };
    return sourcesOf(this.list.value);
  }
}

/** A pack that is installed under the name of one of the site's takes its place. */
export function allSources({ site, installed }: Packs): PackSource[] {
  const own = installed.map(({ name, files }) => packInMemory(name, files));
  return [...new Map([...site, ...own].map((source) => [source.name, source])).values()];
}

export function sourcesOf(chosen: Packs): PackSource[] {
  return allSources(chosen).filter(({ name }) => !chosen.off.includes(name));
}
