import type { Content } from '../../content/content.ts';
import { loadWhatWorks, type PartlyLoaded } from '../../content/load.ts';
import type { PackSource } from '../../content/pack-source.ts';
import { isError, problemWithPack } from '../../content/problem.ts';
import { PACK_BUNDLE, PACK_INDEX } from '../../formats/site-index.ts';
import type { AppState } from '../app-state.ts';
import { bundledSources, looseSources } from './site-sources.ts';

interface Origin {
  /** The file to blame when not even a list of packs can be had. */
  file: string;
  sources(): Promise<PackSource[]>;
  fallback?: Origin;
}

const LOOSE_FILES: Origin = {
  file: PACK_INDEX,
  sources: looseSources,
  fallback: { file: PACK_BUNDLE, sources: bundledSources },
};

function showProgress(app: AppState, share: number): void {
  app.stage.value = { name: 'loading', share };
}

async function loadFrom(app: AppState, { file, sources }: Origin): Promise<PartlyLoaded> {
  showProgress(app, 0);

  try {
    return await loadWhatWorks(await app.packs.withStored(await sources()), {
      onProgress: (share) => showProgress(app, share),
    });
  } catch (error) {
    return { content: null, problems: [problemWithPack(file, error)], leftOut: [] };
  }
}

/** The content to play with. If there are errors it shows them, and waits for the player to choose a way on. */
export async function loadPacks(app: AppState, origin = LOOSE_FILES): Promise<Content> {
  const { content, problems, leftOut } = await loadFrom(app, origin);
  const { fallback } = origin;
  const errors = problems.filter(isError);

  app.packs.list.value = { ...app.packs.list.value, leftOut, problems };
  if (content && errors.length === 0) return content;

  return new Promise((resolve) => {
    // The buttons go at once. Opening the save takes a moment, in which the other could start a second load.
    const playWith = (chosen: Content) => {
      showProgress(app, 1);
      resolve(chosen);
    };

    app.stage.value = {
      name: 'problems',
      problems: errors,
      leftOut,
      playWhatWorks: content ? () => playWith(content) : undefined,
      playBundle: fallback && (() => resolve(loadPacks(app, fallback))),
    };
  });
}
