import { statSync } from 'node:fs';
import { expect, it } from 'vitest';
import { creature } from './creature.ts';
import { spriteArt } from './index.ts';

const pictures = new Map(spriteArt().map(({ path, picture }) => [path, picture]));

it('gives every back view a front that it can be told from', () => {
  const backs = [...pictures].filter(([path]) => path.endsWith('_back.png'));
  expect(backs.length).toBeGreaterThan(0);

  for (const [path, back] of backs) {
    const front = pictures.get(path.replace('_back', ''));
    expect([front?.width, front?.height], path).toEqual([24, 24]);
    expect(back.bytes, path).not.toEqual(front?.bytes);
  }
});

it('keeps the village, which the title screen waits for, under 40 kB', () => {
  expect(statSync(new URL('../../packs/core/sprites/village.png', import.meta.url)).size).toBeLessThan(
    40_000,
  );
});

it('names a row that lacks its back half', () => {
  expect(() => creature('dot', {}, 'W | K\nW')).toThrow('Row 2 of dot needs one "|"');
});
