// dist/ mirrors src/, so a path from a module to packs/ or package.json is the same in both. The site is dist/web.
import { spawnSync } from 'node:child_process';
import { chmodSync, rmSync } from 'node:fs';

/** Reports go to standard error, so that `npm pack` prints only the tarball's name. */
function run(command: string): void {
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

rmSync('dist', { recursive: true, force: true });

run('tsc --project tsconfig.build.json');
chmodSync('dist/cli/main.js', 0o755);

run('vite build');
