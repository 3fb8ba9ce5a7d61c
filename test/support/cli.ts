import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished, vi } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Runs the command line from source, in a process of its own. */
export function mazelight(...args: string[]) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', 'tsx', 'src/cli/main.ts', ...args],
    {
      cwd: ROOT,
      encoding: 'utf8',
      maxBuffer: Number.POSITIVE_INFINITY,
    },
  );
  return { status, stdout, stderr };
}

/** An empty folder that is removed when the test ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'mazelight-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Writes files by their paths from `folder`. Anything but text or bytes is written as JSON. */
export function writeFiles(folder: string, files: Record<string, unknown>): string {
  for (const [path, value] of Object.entries(files)) {
    const isRaw = typeof value === 'string' || value instanceof Uint8Array;
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), isRaw ? value : JSON.stringify(value));
  }
  return folder;
}

/** Every file under a folder, by its path from there. */
export function readFiles(folder: string): Record<string, Buffer> {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();

  return Object.fromEntries(
    paths
      .filter((path) => statSync(join(folder, path)).isFile())
      .map((path) => [path.replaceAll(sep, '/'), readFileSync(join(folder, path))]),
  );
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
