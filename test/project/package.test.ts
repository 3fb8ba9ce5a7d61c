import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { mazelightFromSource, ROOT, scratchFolder } from '../support/cli.ts';

const TSC = join(ROOT, 'node_modules/typescript/bin/tsc');

const CONSUMER = `
import { findPath, generateMaze, type Maze, type Run, step } from 'mazelight';
export { shippedPacks } from 'mazelight/node';
// @ts-expect-error A move has a direction.
export const aimless = (run: Run) => step(run, { type: 'move' });
const maze: Maze = generateMaze({ seed: 'abc' });
export const steps: number | undefined = findPath(maze.grid, maze.start, maze.exit)?.length;
// @ts-expect-error A seed is required.
export const wrong = () => generateMaze({});
`;

function node(cwd: string, ...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  return { status, stdout, stderr };
}

/** Lays the package out as npm would: beside its dependencies, and none of the development ones. */
function install(project: string): string {
  const home = join(project, 'node_modules/mazelight');
  const built = node(ROOT, TSC, '--project', 'tsconfig.build.json', '--outDir', join(home, 'dist'));
  expect(built).toEqual({ status: 0, stdout: '', stderr: '' });

  for (const name of ['package.json', 'packs'])
    cpSync(join(ROOT, name), join(home, name), { recursive: true });
  for (const name of Object.keys(manifest.dependencies)) {
    const link = join(project, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(ROOT, 'node_modules', name), link, 'junction');
  }
  return home;
}

function expectExamplesToRun(cwd: string) {
  const bot = node(cwd, 'bot.js');
  expect(bot.stderr).toBe('');
  expect(bot.stdout).toMatch(/^Beat a \w+\.$[\s\S]*^(cleared|died) at tick \d+, hash \w+\n$/m);

  const terminal = spawnSync(process.execPath, ['terminal.js'], { cwd, input: 'sdx1q', encoding: 'utf8' });
  const maps = terminal.stdout.split('q quit\n');
  expect([terminal.stderr, maps.pop()]).toEqual(['', 'Outcome: abandoned.\n']);
  expect(maps).toHaveLength(5);
  expect(new Set(maps.map((map) => map.indexOf('@'))).size).toBeGreaterThan(1);
}

it('builds a typed library, its examples and a bin that run in plain Node', () => {
  const project = scratchFolder();
  const bin = join(install(project), manifest.bin.mazelight);
  expect(node(project, bin, 'maze', '--seed', 'abc')).toEqual(mazelightFromSource('maze', '--seed', 'abc'));

  writeFileSync(join(project, 'consumer.mts'), CONSUMER);
  expect(node(project, TSC, '--strict', '--module', 'nodenext', 'consumer.mts').stdout).toBe('');

  const script = "import('./consumer.mjs').then(({ steps }) => console.log(steps > 1 ? 'walked' : 'lost'))";
  expect(node(project, '--eval', script).stdout).toBe('walked\n');

  cpSync(join(ROOT, 'examples'), join(project, 'examples'), { recursive: true });
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  expectExamplesToRun(join(project, 'examples'));
});
