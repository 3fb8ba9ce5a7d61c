import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { expect, it, onTestFinished } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { ROOT, scratchFolder } from '../test/support/cli.ts';
import { readFiles, writeFiles } from '../test/support/files.ts';
import { startPlaying } from '../test/support/playing.ts';

const TSC = join(ROOT, 'node_modules/typescript/bin/tsc');
const [IN_NODE, IN_BROWSER] = [
  ...readFileSync(join(ROOT, 'docs/library.md'), 'utf8').matchAll(/```js\n(.*?)```/gs),
].map(([, code]) => code);

const TYPED = `
import { type Content, perceive, startRun } from 'mazelight';
export { shippedPacks } from 'mazelight/node';
export const health = (content: Content): number => perceive(startRun(content, { dungeon: 'a', seed: 1 })).hero.health;
// @ts-expect-error A seed is required.
export const wrong = (content: Content) => startRun(content, { dungeon: 'a' });
`;

function run(cwd: string, program: string, ...args: string[]): string {
  // Vitest's setting would otherwise reach the site's build.
  const env = { ...process.env, NODE_ENV: undefined };
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, env, encoding: 'utf8' });

  expect(status, `${[program, ...args].join(' ')}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

/** Both install the last commit. Packing builds, so it is done in a clone, which leaves this checkout alone. */
const SOURCES = {
  'the packed tarball'() {
    const clone = scratchFolder();
    run(ROOT, 'git', 'clone', '--quiet', ROOT, clone);
    return join(clone, run(clone, 'npm', 'pack').trim().split('\n').at(-1));
  },
  'a git URL': () => `git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}`,
};

it.each(Object.keys(SOURCES))('works outside the checkout, installed from %s', async (source) => {
  const project = writeFiles(scratchFolder(), {
    'package.json': { private: true, type: 'module' },
    'typed.ts': TYPED,
    'in-node.js': IN_NODE,
    'in-browser.js': IN_BROWSER,
    'index.html': '<script type="module" src="./in-browser.js"></script>',
  });
  run(project, 'npm', 'install', '--no-audit', '--no-fund', SOURCES[source]());

  const bin = join(project, 'node_modules/.bin/mazelight');
  const mazelight = (...args: string[]) => run(project, bin, ...args);
  expect(mazelight('--version').trim()).toBe(manifest.version);

  mazelight('new', 'mine');
  expect(mazelight('validate', 'mine')).toBe('No problems.\n');

  const flags = ['--pack', 'mine', '--dungeon', 'first_cellar', '--runs', '4', '--jobs', '2', '--json'];
  expect(JSON.parse(mazelight('simulate', ...flags)).winRate).toBeGreaterThan(0);

  mazelight('build', '--pack', 'mine', '--out', 'site');
  expect(existsSync(join(project, 'site/packs/mine/dungeons.json'))).toBe(true);

  const game = await startPlaying([bin, 'play', '--pack', 'mine'], project);
  onTestFinished(game.stop);
  const [, script] = /src="\.\/(assets\/[^"]+\.js)"/.exec(await (await fetch(game.url)).text());
  for (const path of [script, 'packs/mine/monsters.json']) {
    expect(await (await fetch(game.url + path)).text()).toBe(
      readFileSync(join(project, 'site', path), 'utf8'),
    );
  }

  run(project, process.execPath, TSC, '--strict', '--noEmit', '--module', 'nodenext', 'typed.ts');
  expect(run(project, process.execPath, 'in-node.js')).toBe('south\n');

  await build({ root: project, configFile: false, logLevel: 'warn', build: { minify: false } });
  const bundled = readFiles(join(project, 'dist'));
  expect(Object.keys(bundled)).toContainEqual(expect.stringMatching(/packs.*\.zip$/));
  expect(Object.values(bundled).join('')).not.toMatch(/node_modules\/(pixi|preact)|vite-browser-external/);
});
