import { signal } from '@preact/signals';
import type { Content } from '../../content/content.ts';
import { loadContent } from '../../content/load.ts';
import type { PackSource } from '../../content/pack-source.ts';
import { bundledSources, looseSources } from './site-sources.ts';

/** The site's own packs, whatever the player has installed or switched off. Only the daily run loads them. */
export class SiteContent {
  readonly state = signal<Content | 'loading' | 'failed'>('loading');
  private readonly isOnShow = signal(false);

  get loaded(): Content | undefined {
    return typeof this.state.value === 'string' ? undefined : this.state.value;
  }

  /** The site's packs, while a page is showing what is in them. */
  get onShow(): Content | undefined {
    return this.isOnShow.value ? this.loaded : undefined;
  }

  async load(): Promise<void> {
    if (this.loaded) return;

    this.state.value = 'loading';
    const content = (await contentOf(looseSources)) ?? (await contentOf(bundledSources));
    this.state.value = this.loaded ?? content ?? 'failed';
  }

  /** Takes names and pictures from the site's packs, until the function that it returns is called. */
  show(): () => void {
    this.isOnShow.value = true;
    void this.load();

    return () => {
      this.isOnShow.value = false;
    };
  }
}

function contentOf(sources: () => Promise<PackSource[]>): Promise<Content | null> {
  return sources()
    .then(async (packs) => (await loadContent(packs)).content)
    .catch(() => null);
}
