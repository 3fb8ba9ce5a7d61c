/** A connection that brings nothing for this long is taken for dead. */
const PATIENCE_MS = 4000;

const SERVER_ERROR = 500;

/** In memory, and with no trace of a redirect, which a browser refuses in a stored page. */
async function readWhole(response: Response): Promise<Response> {
  const { status, headers, type } = response;
  if (type === 'opaqueredirect') return response;

  const body = await response.blob();
  return new Response(body.size > 0 ? body : null, { status, headers });
}

/**
 * Every answer, or nothing if the server is out of reach or in trouble.
 * Each response restarts the timeout, so a slow connection is not taken for a dead one.
 */
export async function askServer(
  addresses: readonly string[],
  redirect: RequestRedirect = 'follow',
): Promise<Response[] | undefined> {
  const asking = new AbortController();
  const wait = () => setTimeout(() => asking.abort(), PATIENCE_MS);
  let timer = wait();

  async function ask(address: string): Promise<Response> {
    const answer = await readWhole(
      await fetch(address, { cache: 'no-cache', redirect, signal: asking.signal }),
    );
    if (answer.status >= SERVER_ERROR)
      throw new Error(`The server answered ${answer.status} for ${address}.`);

    clearTimeout(timer);
    timer = wait();
    return answer;
  }

  try {
    return await Promise.all(addresses.map(ask));
  } catch {
    asking.abort();
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}
