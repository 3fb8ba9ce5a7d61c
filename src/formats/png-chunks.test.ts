import { deflateSync } from 'node:zlib';
import { crc32 } from '@exodus/bytes/crc.js';
import { PNG } from 'pngjs';
import { expect, it } from 'vitest';
import { contentWith } from '../../test/support/content.ts';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');

function chunk(type, data) {
  const whole = Buffer.concat([Buffer.alloc(4), Buffer.from(type), Buffer.from(data), Buffer.alloc(4)]);
  whole.writeUInt32BE(data.length);
  whole.writeUInt32BE(crc32(whole.subarray(4, -4)) >>> 0, whole.length - 4);
  return whole;
}

/** One row of four pixels, in the colours 0, 1, 16 and 17. All the colours are the same magenta. */
function indexedPng(colours, ...more) {
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', [0, 0, 0, 4, 0, 0, 0, 1, 8, 3, 0, 0, 0]),
    chunk('PLTE', Array(colours).fill([255, 0, 255]).flat()),
    ...more,
    chunk('IDAT', deflateSync(Buffer.of(0, 0, 1, 16, 17))),
    chunk('IEND', []),
  ]);
}

it.each([
  ['whole palettes', indexedPng(256), [0, 255, 0, 255]],
  ['its own transparency', indexedPng(256, chunk('tRNS', [255, 0])), [255, 0, 255, 255]],
  ['only the colours that it uses', indexedPng(18), [255, 255, 255, 255]],
])('an indexed tileset with %s is as clear as it was meant to be', async (_, png, alphas) => {
  const { tilesets } = await contentWith({ 'tilesets/Chalk/tileset_1.png': png });
  const { data } = PNG.sync.read(Buffer.from(await tilesets.get('chalk')[0].read()));

  expect([...data].filter((_, index) => index % 4 === 3)).toEqual(alphas);
});
