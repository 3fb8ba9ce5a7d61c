import { PACK_INDEX, PACKS_FOLDER, readPackIndex } from '../../../formats/site-index.ts';
import { BUILD_META, type Build } from '../protocol.ts';

declare const self: ServiceWorkerGlobalScope;

/** The site's build defines it, on the first line of the worker's file. */
declare const BUILD: Build;

export const build = BUILD;
export const { scope } = self.registration;

export function addressOf(path: string): string {
  return scope + path.split('/').map(encodeURIComponent).join('/');
}

/** Nothing for an address outside the site's folder. */
export function pathOf(address: string): string | undefined {
  if (!address.startsWith(scope)) return undefined;

  try {
    return decodeURIComponent(new URL(address).pathname.slice(new URL(scope).pathname.length));
  } catch {
    return undefined;
  }
}

/** Some hosts leave `.html` out of their addresses. */
export function pageAt(address: string): string | undefined {
  const path = pathOf(address);
  return build.pages.find((page) => [path, `${path}.html`, `${path}index.html`].includes(page));
}

export function metaIn(page: string, name: string): string | undefined {
  return new RegExp(`name="${name}" content="([^"]*)"`).exec(page)?.[1];
}

export function isOfThisBuild(page: string): boolean {
  return metaIn(page, BUILD_META) === build.id;
}

/** Every file that the text of `packs/index.json` names. */
export function packPathsIn(index: string): string[] {
  const { packs } = readPackIndex(index);
  const paths = packs.flatMap(({ folder, files }) =>
    files.map((file) => `${PACKS_FOLDER}/${folder}/${file}`),
  );

  return [...new Set([PACK_INDEX, ...paths])];
}

/** The game's own windows. Another game may live in a folder inside this one's. */
export async function openPages(): Promise<Client[]> {
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  return windows.filter(({ url }) => pageAt(url));
}
