import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';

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
