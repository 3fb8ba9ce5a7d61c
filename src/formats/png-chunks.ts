import { crc32 } from '@exodus/bytes/crc.js';
import { encodeText } from './write-text.ts';

const SIGNATURE_BYTES = 8;
/** A chunk is a length, a type, its data and a checksum. All but the data are this long. */
const FIELD_BYTES = 4;
const BYTES_A_COLOUR = 3;
const COLOURS_A_PALETTE = 16;

/**
 * SkyTemple saves a tileset as an indexed PNG that holds whole palettes of 16 colours. The first of each stands for
 * no paint, but the file does not say so. This makes it say so, and leaves any other indexed PNG as it is.
 */
export function withClearKeyColours(png: Uint8Array): Uint8Array {
  const chunks = chunksOf(png);
  const palette = chunks.get('PLTE');
  const colours = (palette?.length ?? 0) / BYTES_A_COLOUR;
  if (!palette || chunks.has('tRNS') || colours % COLOURS_A_PALETTE !== 0) return png;

  const alphas = Array.from({ length: colours }, (_, index) => (index % COLOURS_A_PALETTE === 0 ? 0 : 0xff));
  const added = chunkOf('tRNS', alphas);

  const joined = new Uint8Array(png.length + added.length);
  joined.set(png.subarray(0, palette.end));
  joined.set(added, palette.end);
  joined.set(png.subarray(palette.end), palette.end + added.length);
  return joined;
}

/** The header of a download that broke off is sound, so only its missing end gives it away. */
export function isCutShort(png: Uint8Array): boolean {
  return !chunksOf(png).has('IEND');
}

function chunksOf(png: Uint8Array): Map<string, { length: number; end: number }> {
  const view = new DataView(png.buffer, png.byteOffset, png.length);
  const chunks = new Map<string, { length: number; end: number }>();

  for (let at = SIGNATURE_BYTES; at + 2 * FIELD_BYTES <= png.length; ) {
    const length = view.getUint32(at);
    const type = String.fromCharCode(...png.subarray(at + FIELD_BYTES, at + 2 * FIELD_BYTES));

    at += length + 3 * FIELD_BYTES;
    if (at <= png.length) chunks.set(type, { length, end: at });
  }
  return chunks;
}

function chunkOf(type: string, data: readonly number[]): Uint8Array {
  const body = Uint8Array.from([...encodeText(type), ...data]);
  const chunk = new Uint8Array(body.length + 2 * FIELD_BYTES);
  const view = new DataView(chunk.buffer);

  view.setUint32(0, data.length);
  chunk.set(body, FIELD_BYTES);
  view.setUint32(FIELD_BYTES + body.length, crc32(body));
  return chunk;
}
