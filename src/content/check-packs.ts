import { checkPictures } from './checks/picture-files.ts';
import { type Loaded, type LoadOptions, loadContent } from './load.ts';
import type { PackSource } from './pack-source.ts';
import { isError } from './problem.ts';

interface CheckOptions extends LoadOptions {
  /** Packs that are loaded first, and whose pictures are taken on trust. */
  beneath?: readonly PackSource[];
}

/** Loads the packs, and looks at their pictures too, which the game itself leaves until it draws them. */
export async function checkPacks(
  packs: readonly PackSource[],
  { beneath = [], ...options }: CheckOptions = {},
): Promise<Loaded> {
  const loaded = await loadContent([...beneath, ...packs], options);
  const problems = [...loaded.problems, ...(await checkPictures(packs))];

  return { content: problems.some(isError) ? null : loaded.content, problems };
}
