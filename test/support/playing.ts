import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';

/** What Node needs to run the command line from source, in any folder. */
export const FROM_SOURCE = [
  '--import',
  pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href,
  fileURLToPath(new URL('../../src/cli/main.ts', import.meta.url)),
];

/** Starts a `mazelight play` in Node, and waits until it prints its address. */
export async function startPlaying(nodeArguments: string[], cwd?: string) {
  const child = spawn(process.execPath, [...nodeArguments, '--port', '0', '--no-open'], { cwd });
  const exited = once(child, 'exit');
  let notices = '';
  child.stderr.on('data', (text) => {
    notices += text;
  });

  const url = await Promise.race([once(child.stdout, 'data').then(([text]) => String(text).trim()), exited]);
  if (typeof url !== 'string') throw new Error(`It stopped before it served anything: ${notices}`);

  return {
    url,
    notices: () => notices,
    async stop() {
      child.kill();
      await exited;
    },
  };
}
