import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** What Node needs to run the command line from the checkout's root. */
export const FROM_SOURCE = ['--import', 'tsx', 'src/cli/main.ts'];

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
