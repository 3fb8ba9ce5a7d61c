import { crc32 } from '@exodus/bytes/crc.js';
import { Inflate } from 'fflate';
import { FormatError, refuseIfTooLarge } from './format-error.ts';
import { inMegabytes, LIMITS } from './limits.ts';
import { quoted } from './located.ts';
import { leavesItsFolder } from './paths.ts';
import { decodeText } from './text.ts';
import { damagedZip, listZip, type ZipRecord } from './zip-directory.ts';

const STORED = 0;
const DEFLATED = 8;

/** Deflate packs at best a thousand to one, so a piece of this size cannot swell much past one file's limit. */
const PIECE_BYTES = 16 * 1024;

/** Each file's path, and a function that unpacks it. Nothing is unpacked until then. */
export async function openZip(bytes: Uint8Array): Promise<Map<string, () => Uint8Array>> {
  const records = listZip(bytes);
  const total = records.reduce((sum, record) => sum + record.size, 0);
  if (total > LIMITS.unzippedBytes) {
    throw new FormatError(
      `This unzips to ${inMegabytes(total)}, and the limit is ${inMegabytes(LIMITS.unzippedBytes)}.`,
    );
  }

  const files = new Map<string, () => Uint8Array>();
  for (const record of records) {
    // Old versions of PowerShell write backslashes.
    const path = (await decodeText(record.name)).text.replaceAll('\\', '/');

    if (leavesItsFolder(path)) throw new FormatError(`The path ${quoted(path)} leads out of the zip.`);
    if (files.has(path)) throw new FormatError(`This zip holds ${quoted(path)} twice.`);
    if (!path.endsWith('/')) files.set(path, () => unpack(record));
  }
  return files;
}

/** fflate's own unzip trusts the sizes that a zip declares and checks no sums, so it only inflates here. */
function unpack({ packed, size, method, checksum, isEncrypted }: ZipRecord): Uint8Array {
  refuseIfTooLarge('', size);
  if (isEncrypted) throw new FormatError('This is locked with a password. Zip it again without one.');
  if (method !== STORED && method !== DEFLATED) {
    throw new FormatError('This is packed by an unusual method. Zip it again with Deflate.');
  }

  const bytes = method === STORED ? packed.slice() : inflate(packed, size);
  if (bytes.length !== size || crc32(bytes) >>> 0 !== checksum) throw damagedZip();
  return bytes;
}

function inflate(packed: Uint8Array, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let filled = 0;

  const stream = new Inflate((piece) => {
    // Throws as soon as there is more than was declared.
    bytes.set(piece, filled);
    filled += piece.length;
  });

  try {
    for (let start = 0; start < packed.length; start += PIECE_BYTES) {
      stream.push(packed.subarray(start, start + PIECE_BYTES), start + PIECE_BYTES >= packed.length);
    }
  } catch {
    throw damagedZip();
  }
  return bytes.subarray(0, filled);
}
