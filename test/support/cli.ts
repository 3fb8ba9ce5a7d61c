import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished, vi } from 'vitest';
import { writeFiles } from './files.ts';
import { FROM_SOURCE } from './playing.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const BUNDLE = join(ROOT, 'dist/test-cli/main.js');

/** Runs the command line, as `bundle-cli.ts` has built it, in a process of its own. */
export function mazelight(...args: string[]) {
  return node(BUNDLE, ...args);
}

/** Starts it, and does not wait. */
export function startMazelight(...args: string[]) {
  const child = spawn(process.execPath, [BUNDLE, ...args], { cwd: ROOT });
  onTestFinished(() => void child.kill());
  return child;
}

/** Runs it as `npm run mazelight` does. */
export function mazelightFromSource(...args: string[]) {
  return node(...FROM_SOURCE, ...args);
}

function node(...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    cwd: ROOT,
    encoding: 'utf8',
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  return { status, stdout, stderr };
}

/** An empty folder that is removed when the test ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'mazelight-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Until the test ends, `play` and `build` use a site of three files in place of dist/web. */
export function useTinySite(): void {
  const site = writeFiles(scratchFolder(), {
    'index.html': readFileSync(join(ROOT, 'index.html')),
    'assets/game.js': 'start();',
    'site.json': { files: ['assets/game.js', 'index.html'] },
  });

  vi.stubEnv('MAZELIGHT_SITE', site);
  onTestFinished(() => void vi.unstubAllEnvs());
}
