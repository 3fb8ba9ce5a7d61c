import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, it } from 'vitest';
import { packed, paintBitmap } from './bitmap.ts';
import { decodeInScript, encodeInScript } from './png-in-script.ts';

it('gives back every pixel that it encodes, the half clear ones too', async () => {
  const bitmap = paintBitmap(5, 3, (x, y) => packed(x * 50, y * 100, 7, x * 60));
  expect(await decodeInScript(encodeInScript(bitmap))).toEqual(bitmap);
});

it('reads a shipped picture, wherever its bytes lie in their buffer', async () => {
  const file = readFileSync('packs/core/sprites/stand_in.png');
  const { pixels } = await decodeInScript(Uint8Array.of(0, ...file).subarray(1));

  expect(Buffer.from(pixels.buffer)).toEqual(PNG.sync.read(file).data);
});

it('refuses a picture that is cut off, and a file that is none', async () => {
  const png = encodeInScript(paintBitmap(9, 9, (x, y) => packed(x, y, 0)));

  await expect(decodeInScript(png.subarray(0, 50))).rejects.toThrow();
  await expect(decodeInScript(new Uint8Array(40))).rejects.toThrow('not a PNG');
});
