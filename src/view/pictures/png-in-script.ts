import { PNG } from 'pngjs/browser.js';
import { pngSize } from '../../formats/png-size.ts';
import type { Bitmap } from './bitmap.ts';

export async function decodeInScript(bytes: Uint8Array): Promise<Bitmap> {
  const size = pngSize(bytes);
  const { data } = await new Promise<PNG>((resolve, reject) => {
    new PNG().parse(bytes as Buffer, (error, png) => (error ? reject(error) : resolve(png)));
  });

  return { ...size, pixels: new Uint32Array(new Uint8Array(data).buffer) };
}

export function encodeInScript({ width, height, pixels }: Bitmap): Uint8Array {
  const png = new PNG({ width, height });

  png.data.set(new Uint8Array(pixels.buffer));
  return new Uint8Array(PNG.sync.write(png));
}
