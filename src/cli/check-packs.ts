import { checkPictures } from '../content/checks/picture-files.ts';
import { type Loaded, loadContent } from '../content/load.ts';
import type { PackSource } from '../content/pack-source.ts';
import { isError } from '../content/problem.ts';

/** Loads the packs, and looks at their pictures too, as a game that is about to be shown needs. */
export async function checkPacks(packs: readonly PackSource[]): Promise<Loaded> {
  const loaded = await loadContent(packs);
  const problems = [...loaded.problems, ...(await checkPictures(packs))];

  return { content: problems.some(isError) ? null : loaded.content, problems };
}
