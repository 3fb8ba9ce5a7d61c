import {
  type Entry,
  ERR_ENCRYPTED,
  ERR_UNSUPPORTED_COMPRESSION,
  type FileEntry,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { messageOf } from '../core/errors.ts';
import { guessCodePage } from './compat/text-guesses.ts';
import { FormatError, refuseIfTooLarge } from './format-error.ts';
import { inMegabytes, LIMITS, withCommas } from './limits.ts';
import { quoted } from './located.ts';
import { leavesItsFolder } from './paths.ts';

const LOCAL_HEADER = { size: 30, nameLengthAt: 26 };
const DAMAGED = 'This is not a zip, or it is damaged or cut short.';
const EXPLANATIONS = new Map([
  [ERR_ENCRYPTED, 'This is locked with a password. Zip it again without one.'],
  [ERR_UNSUPPORTED_COMPRESSION, 'This is packed by an unusual method. Zip it again with Deflate.'],
]);

/** Each file's path, and a function that unpacks it. Nothing is unpacked until then. */
export async function openZip(bytes: Uint8Array): Promise<Map<string, () => Promise<Uint8Array>>> {
  const files = new Map<string, () => Promise<Uint8Array>>();
  let total = 0;

  for (const entry of await listEntries(bytes).catch(explain)) {
    const path = entry.filename;
    if (leavesItsFolder(path)) throw new FormatError(`The path ${quoted(path)} leads out of the zip.`);
    if (files.has(path)) throw new FormatError(`This zip holds ${quoted(path)} twice.`);

    if (!entry.directory) files.set(path, () => unpack(entry).catch(explain));
    total += entry.uncompressedSize;
  }
  if (total <= LIMITS.unzippedBytes) return files;

  throw new FormatError(
    `This unzips to ${inMegabytes(total)}, and the limit is ${inMegabytes(LIMITS.unzippedBytes)}.`,
  );
}

async function listEntries(bytes: Uint8Array) {
  // Tools disagree on what a zip's two copies of each header hold, so the checksums are what vouch for it.
  const reader = new ZipReader(new Uint8ArrayReader(bytes), {
    strictness: 'tolerant',
    checkCrc32: true,
    checkOverlappingEntry: true,
    useWebWorkers: false,
    decodeText: decodeName,
    // Old versions of PowerShell write backslashes.
    normalizeFilename: (name) => name.replaceAll('\\', '/'),
  });

  let count = 0;
  const onprogress = (_index: number, total: number) => {
    count = total;
  };
  const entries = [];
  for await (const entry of reader.getEntriesGenerator({ onprogress })) {
    if (count > LIMITS.files) {
      throw new FormatError(
        `This holds ${withCommas(count)} files, and the limit is ${withCommas(LIMITS.files)}.`,
      );
    }
    if (!isListedRightly(bytes, entry)) throw new FormatError(DAMAGED);
    entries.push(entry);
  }
  return entries;
}

/**
 * No checksum covers the list of files, and a file whose name is garbled there would be passed over in silence.
 * zip.js compares a name's two copies only when it unpacks, and minds the slashes and code pages in which tools differ.
 */
function isListedRightly(bytes: Uint8Array, entry: Entry): boolean {
  const header = new DataView(bytes.buffer, bytes.byteOffset + entry.offset, LOCAL_HEADER.size);
  const nameAt = entry.offset + LOCAL_HEADER.size;
  const copy = bytes.subarray(nameAt, nameAt + header.getUint16(LOCAL_HEADER.nameLengthAt, true));
  const gist = (name: Uint8Array) => String.fromCharCode(...name).replace(/[^\w.]/g, '');
  const passesForFolder = entry.directory && entry.uncompressedSize > 0 && !entry.filename.endsWith('/');

  return gist(copy) === gist(entry.rawFilename) && !passesForFolder;
}

/** zip.js reads Unicode, and else CP437, whose letters these are. Other bytes are from another code page. */
function decodeName(name: Uint8Array, encoding: string): string | undefined {
  const isAccented = (byte: number) => byte >= 0x80 && byte <= 0xa5;
  const isLetter = (byte: number) => byte <= 0xa5 || byte === 0xe1;
  const isCp437 = name.some(isAccented) && name.every(isLetter);

  return encoding === 'utf-8' || isCp437 ? undefined : guessCodePage(name).text;
}

/** zip.js stops as soon as there is more than was declared. */
async function unpack(entry: FileEntry): Promise<Uint8Array> {
  refuseIfTooLarge('', entry.uncompressedSize);
  return entry.getData(new Uint8ArrayWriter());
}

function explain(error: unknown): never {
  throw error instanceof FormatError ? error : new FormatError(EXPLANATIONS.get(messageOf(error)) ?? DAMAGED);
}
