import { LOCAL_ONLY } from '../../../formats/site-index.ts';
import { BUILD_META } from '../protocol.ts';
import { fromCopy } from './copy.ts';
import { askServer } from './network.ts';
import { isOfThisBuild, metaIn } from './site.ts';

const SITE_META = 'mazelight-site';

export interface FoundPage {
  /** `elsewhere` is a redirect, and `foreign` is whatever has taken the game's place at its address. */
  from: 'server' | 'copy' | 'elsewhere' | 'foreign';
  response: Response | undefined;
}

/**
 * The server's page if it is of this build, so that a new title or an edit shows at once.
 * A later build's page is not used: that build comes with a worker of its own, once all of it has arrived.
 */
export async function findPage(page: string, { url, redirect }: Request): Promise<FoundPage> {
  const [[answer] = [], kept] = await Promise.all([askServer([url], redirect), fromCopy(page)]);
  if (answer?.type === 'opaqueredirect') return { from: 'elsewhere', response: answer };

  // A page that is being uploaded can be missing or empty for a moment.
  const text = answer?.ok ? await answer.clone().text() : '';
  if (!text) return { from: 'copy', response: kept ?? answer };

  if (text.includes(LOCAL_ONLY) || !metaIn(text, BUILD_META)) return { from: 'foreign', response: answer };
  if (isOfThisBuild(text) || !kept) return { from: 'server', response: answer };

  const isSameGame = metaIn(text, SITE_META) === metaIn(await kept.clone().text(), SITE_META);
  return isSameGame ? { from: 'copy', response: kept } : { from: 'foreign', response: answer };
}
