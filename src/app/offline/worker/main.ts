import { isPackFile, isPicture } from '../../../formats/site-index.ts';
import type { WorkerRequest } from '../protocol.ts';
import { dropAllCopies, dropEarlierCopies, fromCopy, makeCopy, SELF_DESCRIPTION } from './copy.ts';
import { type FoundPage, findPage } from './pages.ts';
import { addressOf, build, openPages, pageAt, pathOf } from './site.ts';
import { Visit } from './visit.ts';

declare const self: ServiceWorkerGlobalScope;

const FRONT_PAGE = 'index.html';

/**
 * By the id of their page. A page from the copy has none, so old code never meets a later build's packs.
 * A browser stops an idle worker, and forgets these. By then the copy's data has been renewed from the same packs.
 */
const visits = new Map<string, Promise<Visit | undefined>>();

/** Pages of another site now served at this address, whose files may have the same names as the game's. */
const foreignClients = new Set<string>();

async function servePage(event: FetchEvent, page: string): Promise<Response> {
  const { request, resultingClientId } = event;
  const { from, response } = await findPage(page, request);

  if (request.mode === 'navigate') visits.set(resultingClientId, Promise.resolve(visitFrom(from)));
  if (request.mode === 'navigate' && from === 'foreign') {
    foreignClients.add(resultingClientId);
    await retire();
  }
  return response ?? fetch(request);
}

function visitFrom(from: FoundPage['from']): Visit | undefined {
  return from === 'server' ? new Visit() : undefined;
}

/** The copy may lack an edited picture, so a page that a restarted worker has lost track of is served as a new one. */
function visitFor(path: string, clientId: string): Promise<Visit | undefined> | undefined {
  if (isPicture(path) && !visits.has(clientId)) {
    const found = findPage(FRONT_PAGE, new Request(addressOf(FRONT_PAGE)));
    visits.set(
      clientId,
      found.then(({ from }) => visitFrom(from)),
    );
  }
  return visits.get(clientId);
}

async function serveFile(
  path: string,
  request: Request,
  visit?: Promise<Visit | undefined>,
): Promise<Response> {
  return (await (await visit)?.read(path)) ?? (await fromCopy(path)) ?? fetch(request);
}

/** Unregisters once another site is served here. No update would ever replace this worker. */
async function retire(): Promise<void> {
  await Promise.allSettled([self.registration.unregister(), dropAllCopies()]);
}

/** Another window may be in a run or in the workshop, and still needs the old build's files. */
async function takeOverIfAlone(reply: MessagePort | undefined): Promise<void> {
  const isAlone = (await openPages()).length <= 1;

  reply?.postMessage(isAlone);
  if (isAlone) await self.skipWaiting();
}

self.addEventListener('install', (event) => event.waitUntil(makeCopy()));

self.addEventListener('activate', (event) => {
  // Claiming lets the very first visit go on without the network.
  event.waitUntil(Promise.all([dropEarlierCopies(), self.clients.claim()]));
});

self.addEventListener('message', (event) => {
  const request: WorkerRequest = event.data;

  if (request === 'take-over') event.waitUntil(takeOverIfAlone(event.ports[0]));
  // Offline it fails, and the next visit tries again.
  if (request === 'refresh') event.waitUntil(makeCopy().catch(() => {}));
});

self.addEventListener('fetch', (event) => {
  const { request, clientId } = event;
  const [path, page] = [pathOf(request.url), pageAt(request.url)];
  if (request.method !== 'GET' || path === undefined) return;
  if (request.mode !== 'navigate' && foreignClients.has(clientId)) return;

  if (page) event.respondWith(servePage(event, page));
  else if (request.mode === 'navigate') return;
  else if (Object.hasOwn(build.assets, path) || SELF_DESCRIPTION.includes(path))
    event.respondWith(serveFile(path, request));
  else if (isPackFile(path) || build.brandingFiles.includes(path))
    event.respondWith(serveFile(path, request, visitFor(path, clientId)));
});
