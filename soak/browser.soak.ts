import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { expect, it } from 'vitest';
import { ROOT } from '../test/support/cli.ts';

const PLAYWRIGHT = createRequire(import.meta.url).resolve('@playwright/test/cli');

it('passes the browser tests that `npm test` leaves out', async () => {
  const playwright = spawn(process.execPath, [PLAYWRIGHT, 'test', '--grep', '@soak'], {
    cwd: ROOT,
    // Vitest sets this to "test", with which Vite would not build the site that ships.
    env: { ...process.env, NODE_ENV: undefined },
    stdio: 'inherit',
  });

  const [status] = await once(playwright, 'exit');
  expect(status).toBe(0);
});
