import type { Size } from '../core/grid.ts';
import { FormatError } from './format-error.ts';
import { LIMITS } from './limits.ts';
import { startsWith } from './text.ts';

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const WIDTH_AT = 16;
const HEIGHT_AT = 20;
const COLOUR_TYPE_AT = 25;
const INDEXED = 3;
const HEADER_BYTES = 24;

export function isIndexedPng(bytes: Uint8Array): boolean {
  return bytes[COLOUR_TYPE_AT] === INDEXED;
}

/** Reads only the header, so that a picture too large to decode is refused before anything tries. */
export function pngSize(bytes: Uint8Array): Size {
  if (bytes.length < HEADER_BYTES || !startsWith(bytes, SIGNATURE)) {
    throw new FormatError('This is not a PNG picture. Renaming a file does not convert it: save it as PNG.');
  }

  const header = new DataView(bytes.buffer, bytes.byteOffset, HEADER_BYTES);
  const width = header.getUint32(WIDTH_AT);
  const height = header.getUint32(HEIGHT_AT);
  if (Math.min(width, height) > 0 && Math.max(width, height) <= LIMITS.pictureSide) return { width, height };

  throw new FormatError(
    `This picture is ${width}x${height}. A side must be from 1 to the limit of ${LIMITS.pictureSide} pixels.`,
  );
}
