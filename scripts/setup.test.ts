import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ROOT, scratchFolder } from '../test/support/cli.ts';

const LOCKED = {
  '': {},
  'node_modules/library': { version: '2.0.0' },
  'node_modules/for-another-system': { version: '1.0.0', optional: true },
};

/** Runs the script in a scratch project, whose `npm` only repeats what it is told. */
function setUp({ installed = undefined, node = '>=20.19', npmStatus = 0 }) {
  const project = scratchFolder();
  const write = (path, text) => {
    mkdirSync(dirname(join(project, path)), { recursive: true });
    writeFileSync(join(project, path), text, { mode: 0o755 });
  };

  cpSync(join(ROOT, 'scripts/setup.js'), join(project, 'scripts/setup.js'));
  write('package.json', JSON.stringify({ type: 'module', engines: { node } }));
  write('package-lock.json', JSON.stringify({ packages: LOCKED }));
  write('bin/npm', `#!/bin/sh\necho "npm $*"\nexit ${npmStatus}`);
  if (installed) write('node_modules/library/package.json', JSON.stringify({ version: installed }));

  const env = { PATH: join(project, 'bin') };
  return spawnSync(process.execPath, ['scripts/setup.js'], { cwd: project, env, encoding: 'utf8' });
}

describe.skipIf(process.platform === 'win32')('the set-up script', () => {
  it.each([undefined, '1.0.0'])(
    'installs when the version here is %s, and keeps standard output clean',
    (installed) => {
      const stderr = expect.stringContaining('npm ci --include=dev --ignore-scripts');
      expect(setUp({ installed })).toMatchObject({ status: 0, stdout: '', stderr });
    },
  );

  it('does nothing when all is in place', () => {
    expect(setUp({ installed: '2.0.0' })).toMatchObject({ status: 0, stderr: '' });
  });

  it('stops when npm fails', () => {
    expect(setUp({ npmStatus: 1 })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('could not be installed'),
    });
  });

  it('stops on too old a Node', () => {
    expect(setUp({ node: '>=999.1' })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('needs Node 999.1'),
    });
  });
});
