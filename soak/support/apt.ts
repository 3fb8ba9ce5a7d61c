import { execFileSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const LOCK = join(tmpdir(), 'mazelight-apt.lock');

/** Test files run side by side, and apt-get fails when another is at work, so they take turns. */
export function installPackage(name) {
  if (process.getuid?.() !== 0) throw new Error(`This needs a program that is missing: apt install ${name}`);

  execFileSync('flock', [LOCK, 'apt-get', 'update']);
  execFileSync('flock', [LOCK, 'apt-get', 'install', '--yes', '--no-install-recommends', name]);
}
