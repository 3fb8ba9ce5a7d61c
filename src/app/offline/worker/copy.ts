import { isPicture, PACK_BUNDLE, PACK_INDEX, SITE_LIST } from '../../../formats/site-index.ts';
import { WORKER_FILE } from '../protocol.ts';
import { askServer } from './network.ts';
import { addressOf, build, isOfThisBuild, packPathsIn, scope } from './site.ts';

/** Games can share an origin, but never a folder. An address has no spaces, so no prefix begins another. */
const PREFIX = `mazelight ${scope} `;
const CACHE_NAME = PREFIX + build.id;

/** The workshop publishes a copy of the site, so these must be of the build that it is running. */
export const SELF_DESCRIPTION = [WORKER_FILE, SITE_LIST];

/** Nothing if the copy lacks the file, or storage has failed. */
export function fromCopy(path: string): Promise<Response | undefined> {
  return caches.match(addressOf(path), { cacheName: CACHE_NAME, ignoreVary: true }).catch(() => undefined);
}

/**
 * Makes or renews this build's offline copy, and mends one that was cleared.
 * It fails, and the copy plays as it did, unless the server has the whole of this build and of its packs.
 */
export async function makeCopy(): Promise<void> {
  const cache = await caches.open(CACHE_NAME);
  const checked = await Promise.all([
    ...build.pages.map((page) => download(page, isOfThisBuild)),
    download(WORKER_FILE, (script) => script.includes(build.id)),
    download(SITE_LIST, (list) => Object.keys(build.assets).every((path) => list.includes(path))),
  ]);
  const packFiles = packPathsIn((await download(PACK_INDEX)).text);

  // Pictures are most of a pack's files, so they are fetched again only when its data has changed.
  const data = packFiles.filter((path) => !isPicture(path));
  const stale = new Set((await isKept(data)) ? [] : packFiles);
  const held = new Set((await cache.keys()).map(({ url }) => url));
  const wanted = [...Object.keys(build.assets), ...packFiles].filter(
    (path) => stale.has(path) || !held.has(addressOf(path)),
  );

  // `addAll` stores all or nothing. The pages come last, because they are what lets the copy be opened.
  await cache.addAll(wanted.map(requestFor));
  for (const { path, response } of checked) await cache.put(addressOf(path), response);

  // The game plays without these, and a publisher may have removed them.
  await Promise.allSettled([...build.brandingFiles, PACK_BUNDLE].map((path) => cache.add(requestFor(path))));
}

/** Brings one picture up to date, which no other file depends on. */
export async function keepPicture(path: string, picture: Response): Promise<void> {
  if (await caches.has(CACHE_NAME)) await (await caches.open(CACHE_NAME)).put(addressOf(path), picture);
}

/** Whether the copy has these files just as the server does. */
async function isKept(paths: readonly string[]): Promise<boolean> {
  const kept = await Promise.all(paths.map(fromCopy));
  if (kept.includes(undefined)) return false;

  const served = await askServer(paths.map(addressOf));
  if (!served) throw new Error('The server is out of reach.');

  const [ours, theirs] = await Promise.all([fingerprintOf(kept), fingerprintOf(served)]);
  return ours === theirs;
}

async function fingerprintOf(files: readonly (Response | undefined)[]): Promise<string> {
  const contents = await Promise.all(files.map(async (file) => (await file?.blob()) ?? ''));
  const hash = await crypto.subtle.digest('SHA-256', await new Blob(contents).arrayBuffer());

  return new Uint8Array(hash).join();
}

/** Caches are listed in the order of their making. A later one belongs to a build that is still arriving. */
export async function dropEarlierCopies(): Promise<void> {
  const names = await copyNames();
  await drop(names.slice(0, Math.max(0, names.indexOf(CACHE_NAME))));
}

export async function dropAllCopies(): Promise<void> {
  await drop(await copyNames());
}

async function copyNames(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

async function drop(names: readonly string[]): Promise<void> {
  await Promise.all(names.map((name) => caches.delete(name)));
}

function requestFor(path: string): Request {
  return new Request(addressOf(path), { cache: 'no-cache', priority: 'low', integrity: build.assets[path] });
}

/** Publishing and some hosts rewrite a page, so it is known by what it says and not by a hash. */
async function download(path: string, belongs = (_text: string) => true) {
  const [response] = (await askServer([addressOf(path)])) ?? [];
  const text = (await response?.clone().text()) ?? '';
  if (!response?.ok || !belongs(text)) throw new Error(`The server has no ${path} of build ${build.id}.`);

  return { path, response, text };
}
