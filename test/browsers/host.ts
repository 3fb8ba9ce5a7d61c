import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { inject } from 'vitest';

/** Has the site's origin, and neither a script nor a policy. */
export const EMPTY_PAGE = 'empty';

/**
 * Serves the built site as a strict host would, until the tests' process ends. Each call gives a new origin, and so
 * empty storage. Deleting a database instead would wait for ever on any page that WebKit keeps for its Back button.
 */
export async function newHost(): Promise<string> {
  const serve = sirv(inject('site'), {
    setHeaders: (response) => response.setHeader('Content-Security-Policy', "script-src 'self'"),
    onNoMatch: (_request, response) =>
      response.writeHead(404, { 'Content-Type': 'text/html' }).end('Nothing'),
  });
  const server = createServer(serve).listen(0, '127.0.0.1').unref();

  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}/`;
}
