import type { Bitmap } from './bitmap.ts';
import { blankCanvas, putBitmap } from './textures.ts';

/** Opaque, so that a canvas holds them exactly, and too varied for a pattern to match by chance. */
const PROBE: Bitmap = {
  width: 4,
  height: 1,
  pixels: Uint32Array.of(0xff123456, 0xfffedcba, 0xff00ff80, 0xff7f0001),
};

let isCanvasTruthful: boolean | undefined;

function bitmapOf(context: CanvasRenderingContext2D): Bitmap {
  const { width, height } = context.canvas;
  return { width, height, pixels: new Uint32Array(context.getImageData(0, 0, width, height).data.buffer) };
}

function canvasOf(bitmap: Bitmap): CanvasRenderingContext2D {
  const context = blankCanvas(bitmap);
  putBitmap(context, bitmap);
  return context;
}

/**
 * A browser that resists fingerprinting answers every read of a canvas with a pattern. Only such a one downloads a
 * codec in script, which is slower than the browser's and too large for the first frame.
 */
function canReadCanvas(): boolean {
  isCanvasTruthful ??= bitmapOf(canvasOf(PROBE)).pixels.join() === PROBE.pixels.join();
  return isCanvasTruthful;
}

export async function decodePng(bytes: Uint8Array): Promise<Bitmap> {
  if (!canReadCanvas()) return (await import('./png-in-script.ts')).decodeInScript(bytes);

  const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
  const context = blankCanvas(image);

  context.drawImage(image, 0, 0);
  image.close();
  return bitmapOf(context);
}

export async function encodePng(bitmap: Bitmap): Promise<Uint8Array> {
  if (!canReadCanvas()) return (await import('./png-in-script.ts')).encodeInScript(bitmap);

  const { pixels, width, height } = bitmap;
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), width), 0, 0);
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}
