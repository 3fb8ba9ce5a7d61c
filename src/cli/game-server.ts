import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import type { LazyFiles } from '../content/publishing/site-files.ts';
import { messageOf } from '../core/errors.ts';
import { extensionOf } from '../formats/paths.ts';
import { isPackFile, LOCAL_ONLY } from '../formats/site-index.ts';

/** The game's files as they were at one moment. */
export interface GameBuild {
  /** The same whenever the packs are. */
  id: string;
  files: LazyFiles;
}

const BUILD_ID_PATH = 'edition';

/** Whatever else a pack holds is sent as plain bytes, so that no browser takes it for a page. */
const PACK_TYPES: Partial<Record<string, string>> = { json: 'application/json', png: 'image/png' };

/** Serves the built site with the latest build's packs, and tells open pages of each new build. */
export class GameServer {
  private readonly listeners = new Set<ServerResponse>();
  private readonly serveSite: ReturnType<typeof sirv>;
  private build: GameBuild;

  constructor(siteFolder: string, build: GameBuild) {
    this.serveSite = sirv(siteFolder, { dev: true, etag: true, extensions: [] });
    this.build = build;
  }

  get editionId(): string {
    return this.build.id;
  }

  publish(build: GameBuild): void {
    this.build = build;
    for (const listener of this.listeners) this.announce(listener);
  }

  async listen(port: number, host: string): Promise<AddressInfo> {
    const server = createServer((request, response) => {
      this.answer(request, response).catch((error) => {
        const status = error instanceof URIError ? 400 : 500;
        response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(messageOf(error));
      });
    });

    await once(server.listen(port, host), 'listening');
    return server.address() as AddressInfo;
  }

  private async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [address = ''] = (request.url ?? '').slice(1).split('?');
    const path = decodeURIComponent(address) || 'index.html';
    const { id, files } = this.build;
    const read = files.get(path);

    if (path === BUILD_ID_PATH) this.addListener(response);
    else if (!read) response.writeHead(404).end();
    else if (isPackFile(path)) send(response, PACK_TYPES[extensionOf(path)], await read());
    else if (extensionOf(path) === 'html')
      send(response, 'text/html; charset=utf-8', reloading(await read(), id));
    else this.serveSite(request, response);
  }

  private addListener(response: ServerResponse): void {
    response.writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' });
    response.on('close', () => this.listeners.delete(response));

    this.listeners.add(response);
    this.announce(response);
  }

  private announce(listener: ServerResponse): void {
    listener.write(`data: ${this.build.id}\n\n`);
  }
}

function send(response: ServerResponse, type: string | undefined, body: string | Uint8Array): void {
  response.writeHead(200, {
    'Content-Type': type ?? 'application/octet-stream',
    'Cache-Control': 'no-store',
  });
  response.end(body);
}

/** The page knows its own build, so a change is not missed while it is loading. */
function reloading(page: Uint8Array, build: string): string {
  const script = `<script ${LOCAL_ONLY}>
    new EventSource('/${BUILD_ID_PATH}').onmessage = ({ data }) => {
      if (data !== '${build}') location.reload();
    };
  </script>`;

  return new TextDecoder().decode(page).replace('</head>', `${script}</head>`);
}
