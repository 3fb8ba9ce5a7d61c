import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { parseGrid } from './kit/text-grid.ts';
import { outOfDate, withoutSource, writeArtwork } from './png-files.ts';

const path = 'packs/core/sprites/dot.png';
const drawn = (text) => ({ path, picture: parseGrid({}, text) });
const dot = drawn('W. .K');
let root = '';

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'mazelight-art-'));
  writeArtwork(root, dot);
});

afterEach(() => rmSync(root, { recursive: true }));

it('accepts the same pixels in other bytes', () => {
  const original = readFileSync(join(root, path));
  const repacked = PNG.sync.write(PNG.sync.read(original), { deflateLevel: 1, filterType: 4 });
  writeFileSync(join(root, path), repacked);

  expect(repacked).not.toEqual(original);
  expect(outOfDate(root, [dot])).toEqual([]);
});

it('finds a changed pixel, a changed shape and a missing file', () => {
  const stale = [drawn('W. .W'), drawn('W..K'), { ...dot, path: 'packs/core/sprites/new.png' }];

  expect(outOfDate(root, stale)).toEqual(stale);
});

it('finds a damaged file', () => {
  writeFileSync(join(root, path), 'not a picture');

  expect(outOfDate(root, [dot])).toEqual([dot]);
});

it('finds a PNG with no source, and ignores other files', () => {
  writeFileSync(join(root, 'packs/core/pack.json'), '{}');

  expect(withoutSource(root, [dot])).toEqual([]);
  expect(withoutSource(root, [])).toEqual([path]);
});
