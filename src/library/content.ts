import type { Content as Everything } from '../content/content.ts';
import { loadContent as loadEverything } from '../content/load.ts';
import type { PackSource } from '../content/pack-source.ts';
import type { Problem } from '../content/problem.ts';
import { Handles } from './handles.ts';

export interface Named {
  readonly id: string;
  readonly name: string;
}

/** Packs that have been merged and checked. It shows only what there is to choose from in starting a run. */
export interface Content {
  readonly dungeons: readonly Named[];
  readonly heroes: readonly Named[];
}

export interface Loaded {
  /** Null when any problem is an error. */
  content: Content | null;
  problems: Problem[];
}

export const contents = new Handles<Content, Everything>(
  'the content that loadContent gives. When that is null, its problems say why',
);

/** Reads, merges and checks packs. A later one patches those before it. */
export async function loadContent(packs: readonly PackSource[]): Promise<Loaded> {
  if (!Array.isArray(packs) || !packs.every((pack) => typeof pack?.read === 'function')) {
    throw new TypeError('Expected a list of packs, such as `await shippedPacks()` gives.');
  }

  const { content, problems } = await loadEverything(packs);
  if (!content) return { content, problems };

  const named = (entries: readonly Named[]) => entries.map(({ id, name }) => ({ id, name }));
  const choices = { dungeons: named(content.dungeons.all), heroes: named(content.heroes.all) };
  return { content: contents.issue(choices, content), problems };
}
