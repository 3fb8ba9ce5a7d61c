import { computed, signal } from '@preact/signals';
import type { Content } from '../../content/content.ts';
import { loadContent } from '../../content/load.ts';
import type { PackSource } from '../../content/pack-source.ts';
import { bundledSources, looseSources } from './site-sources.ts';

/** The site's own packs, whatever the player has installed or switched off. Only the daily run loads them. */
export const site = signal<Content | 'loading' | 'failed'>('loading');

const visiting = signal(false);

/** The site's packs, while a page is showing what is in them. */
export const siteOnShow = computed(() => (visiting.value ? loadedSite() : undefined));

export function loadedSite(): Content | undefined {
  return typeof site.value === 'string' ? undefined : site.value;
}

export async function loadSite(): Promise<Content | undefined> {
  if (loadedSite()) return loadedSite();

  site.value = 'loading';
  const content = (await contentOf(looseSources)) ?? (await contentOf(bundledSources));
  site.value = loadedSite() ?? content ?? 'failed';
  return loadedSite();
}

/** Takes names and pictures from the site's packs, until the function that it returns is called. */
export function visitSite(): () => void {
  visiting.value = true;
  void loadSite();

  return () => {
    visiting.value = false;
  };
}

function contentOf(sources: () => Promise<PackSource[]>): Promise<Content | null> {
  return sources()
    .then(async (packs) => (await loadContent(packs)).content)
    .catch(() => null);
}
