import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT, scratchFolder } from '../test/support/cli.ts';
import { bytesOf } from '../test/support/content.ts';
import { PAST_LIMITS } from '../test/support/past-limits.ts';

it.each(PAST_LIMITS)('refuses $name under a 512 MB heap', ({ files, refusal }) => {
  const folder = scratchFolder();
  for (const [path, value] of Object.entries(files())) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytesOf(value));
  }

  const command = ['--max-old-space-size=512', '--import', 'tsx', 'src/cli/main.ts', 'validate', folder];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { cwd: ROOT, encoding: 'utf8' });

  expect({ status, stderr }).toEqual({ status: 1, stderr: '' });
  expect(stdout).toMatch(refusal);
});
