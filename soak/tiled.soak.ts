import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { beforeAll, expect, it } from 'vitest';
import { maskOf, SHEET_COLUMNS, tileIndex } from '../src/formats/dtef.ts';
import { mazelight, scratchFolder } from '../test/support/cli.ts';
import { installPackage } from './support/apt.ts';

const FLAGS = ['maze', '--seed', '<b>"tiled" & 미로', '--size', '31x21'];
const TILE = 24;
const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen' };

beforeAll(() => {
  if (spawnSync('tmxrasterizer', ['--version'], { env }).error) installPackage('tiled');
});

function rasterise(map: string, ...flags: string[]) {
  execFileSync('tmxrasterizer', ['--no-smoothing', ...flags, map, `${map}.png`], { env, stdio: 'pipe' });
  return PNG.sync.read(readFileSync(`${map}.png`));
}

function tileOf(picture, x: number, y: number): Buffer {
  const tile = new PNG({ width: TILE, height: TILE });
  PNG.bitblt(picture, tile, x * TILE, y * TILE, TILE, TILE, 0, 0);
  return tile.data;
}

it.each(['tmj', 'tmx'])('Tiled draws a .%s as the grid has it', (format) => {
  const { rows, start, exit, spawns, triggers } = JSON.parse(mazelight(...FLAGS, '--format', 'json').stdout);
  const map = join(scratchFolder(), `a & b's 미로.${format}`);
  expect(mazelight(...FLAGS, '--out', map, '--tileset', 'HollowStar').status).toBe(0);

  const sheet = PNG.sync.read(readFileSync('packs/core/tilesets/HollowStar/tileset_0.png'));
  const terrain = rasterise(map, '--hide-layer', 'Plan');
  expect([terrain.width, terrain.height]).toEqual([31 * TILE, 21 * TILE]);

  const markAt = (x, y) => rows[y]?.[x] ?? '#';
  const cells = rows.flatMap((row, y) => [...row].map((mark, x) => ({ x, y, mark })));
  const wrong = cells.filter(({ x, y, mark }) => {
    const index = tileIndex(
      mark === '#' ? 'wall' : 'floor',
      maskOf((dx, dy) => markAt(x + dx, y + dy) === mark),
    );
    return !tileOf(terrain, x, y).equals(
      tileOf(sheet, index % SHEET_COLUMNS, Math.floor(index / SHEET_COLUMNS)),
    );
  });
  expect(wrong).toEqual([]);

  const whole = rasterise(map);
  const unmarked = [start, exit, ...spawns, ...triggers].filter(({ x, y }) =>
    tileOf(whole, x, y).equals(tileOf(terrain, x, y)),
  );
  expect(unmarked).toEqual([]);
});
