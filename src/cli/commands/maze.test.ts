import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, it } from 'vitest';
import { mazelight, scratchFolder } from '../../../test/support/cli.ts';
import { rowsOf } from '../../core/grid.ts';
import { DEFAULT_PLAN, planFloor } from '../../world/floor-plan.ts';
import { generateMaze } from '../../world/maze.ts';

const FLAGS = ['maze', '--seed', '-5', '--size', '31x21', '--dead-end-removal', '0.5'];
const maze = generateMaze({ seed: -5, width: 31, height: 21, deadEndRemovalRate: 0.5 });
const { nodes, spawns, triggers } = planFloor(maze, DEFAULT_PLAN);

it("prints the library's floor as JSON", () => {
  const { status, stdout, stderr } = mazelight(...FLAGS, '--format', 'json');
  const { grid, start, exit } = maze;

  expect([status, stderr]).toEqual([0, '']);
  expect(JSON.parse(stdout)).toEqual({
    seed: '-5',
    width: 31,
    height: 21,
    rows: rowsOf(grid),
    start,
    exit,
    ...nodes,
    spawns,
    triggers,
  });
});

it('prints it as text, with the plan marked', () => {
  const rows = mazelight(...FLAGS)
    .stdout.trimEnd()
    .split('\n');
  const marks = (cells) => cells.map(({ x, y }) => rows[y][x]).join('');

  expect(rows.map((row) => row.replace(/[^#]/g, '.'))).toEqual(rowsOf(maze.grid));
  expect(marks([maze.start, maze.exit, ...spawns])).toBe(`SE${'m'.repeat(spawns.length)}`);
  expect(marks(triggers)).toBe(
    triggers.map(({ kind }) => ({ trap: '^', loot: '$', event: '?' })[kind]).join(''),
  );
});

it('tells of an adjusted size and of the seed it chose, beside the result', () => {
  const { stdout, stderr } = mazelight('maze', '--size', '40x2');
  const seed = /The seed is (\w+)\./.exec(stderr)[1];

  expect(stderr).toMatch(/width 40 became 41.*\n.*height 2 became 11/);
  expect(stdout).toBe(mazelight('maze', '--size', '41x11', '--seed', seed).stdout);
});

it('writes to --out, and exits 1 when it cannot', () => {
  const file = join(scratchFolder(), 'floor.json');
  expect(mazelight(...FLAGS, '--format', 'json', '--out', file)).toEqual({
    status: 0,
    stdout: '',
    stderr: '',
  });
  expect(JSON.parse(readFileSync(file, 'utf8')).exit).toEqual(maze.exit);

  const lost = join(scratchFolder(), 'missing', 'floor.txt');
  const stderr = `error: Cannot write "${lost}": its folder does not exist.\n`;
  expect(mazelight(...FLAGS, '--out', lost)).toEqual({ status: 1, stdout: '', stderr });
});

it('draws it as a PNG, when that is how --out ends', () => {
  const file = join(scratchFolder(), 'floor.png');
  mazelight(...FLAGS, '--out', file);

  const { data, width } = PNG.sync.read(readFileSync(file));
  const side = width / maze.grid.width;
  const colourAt = ({ x, y }) => data.readUInt32BE(((y + 0.5) * side * width + (x + 0.5) * side) * 4);
  const wall = colourAt({ x: 0, y: 0 });
  const rows = rowsOf(maze.grid);

  expect(
    rows.map((row, y) => row.replace(/./g, (_, x) => (colourAt({ x, y }) === wall ? '#' : '.'))),
  ).toEqual(rows);
  expect(new Set([maze.start, maze.exit, spawns[0], triggers[0]].map(colourAt)).size).toBe(4);
});

it('writes a Tiled map with the plan in it, and the chosen tileset beside it', () => {
  const folder = scratchFolder();
  expect(mazelight(...FLAGS, '--out', join(folder, 'floor.tmj'), '--tileset', 'hollowstar').status).toBe(0);

  const { tilesets, layers } = JSON.parse(readFileSync(join(folder, 'floor.tmj'), 'utf8'));
  const cellsOf = (type) =>
    layers[1].objects
      .filter((object) => object.type === type)
      .map(({ x, y }) => ({ x: x / 24 - 0.5, y: y / 24 - 0.5 }));
  const sheet = readFileSync('packs/core/tilesets/HollowStar/tileset_0.png');

  expect(sheet.equals(readFileSync(join(folder, tilesets[0].image)))).toBe(true);
  expect([[maze.start], [maze.exit], spawns, triggers]).toMatchObject(
    ['start', 'exit', 'spawn', 'trigger'].map(cellsOf),
  );
});

it.each([
  ['--format', 'tmx', /as in --out floor.tmx/],
  ['--size', 'big', /as in 41x41/],
  ['--size', '1003x11', /width must be at most 1001/],
  ['--dead-end-removal', '30', /from 0 to 1/],
  ['--dead-end-removal', '', /from 0 to 1/],
  ['--format', 'gif', /choices are text, json/],
])('exits 2 on %s "%s", with no stack trace', (flag, value, message) => {
  const result = mazelight('maze', flag, value);

  expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
  expect(result.stderr).not.toMatch(/^\s+at /m);
});
