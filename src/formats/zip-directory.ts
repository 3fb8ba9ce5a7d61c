import { FormatError } from './format-error.ts';
import { LIMITS, withCommas } from './limits.ts';

export interface ZipRecord {
  name: Uint8Array;
  packed: Uint8Array;
  /** Once unpacked. */
  size: number;
  method: number;
  checksum: number;
  isEncrypted: boolean;
}

// Each of a zip's structures: its signature, its length, and the offsets of its fields.
const END = { signature: 0x06054b50, length: 22, count: 10, start: 16 };
const LOCATOR_64 = { signature: 0x07064b50, length: 20, end: 8 };
const END_64 = { count: 32, start: 48 };
const LOCAL = { signature: 0x04034b50, length: 30, nameLength: 26, extraLength: 28 };
const CENTRAL = {
  signature: 0x02014b50,
  length: 46,
  flags: 8,
  method: 10,
  checksum: 16,
  packedSize: 20,
  size: 24,
  nameLength: 28,
  extraLength: 30,
  commentLength: 32,
  local: 42,
};
const EXTRA = { zip64: 1, length: 4, dataLength: 2 };

const LONGEST_COMMENT = 0xffff;
const SEE_ZIP_64 = 0xffffffff;
const ENCRYPTED_FLAG = 1;

export function damagedZip(): FormatError {
  return new FormatError('This is not a zip, or it is damaged or cut short.');
}

export function listZip(bytes: Uint8Array): ZipRecord[] {
  try {
    return readDirectory(new Reader(bytes));
  } catch (error) {
    // An offset points outside the file.
    throw error instanceof RangeError ? damagedZip() : error;
  }
}

function readDirectory(zip: Reader): ZipRecord[] {
  const { count, start } = findDirectory(zip);
  if (count > LIMITS.files) {
    throw new FormatError(
      `This holds ${withCommas(count)} files, and the limit is ${withCommas(LIMITS.files)}.`,
    );
  }

  const records: ZipRecord[] = [];
  let at = start;
  while (records.length < count) {
    records.push(readRecord(zip, at));
    at +=
      CENTRAL.length +
      zip.short(at + CENTRAL.nameLength) +
      zip.short(at + CENTRAL.extraLength) +
      zip.short(at + CENTRAL.commentLength);
  }

  const isMiscounted = zip.long(at) === CENTRAL.signature;
  const overlaps = records.reduce((sum, { packed }) => sum + packed.length, 0) > zip.length;
  if (isMiscounted || overlaps) throw damagedZip();
  return records;
}

function findDirectory(zip: Reader): { count: number; start: number } {
  let end = zip.length - END.length;
  while (zip.long(end) !== END.signature) {
    end -= 1;
    if (end < zip.length - END.length - LONGEST_COMMENT) throw damagedZip();
  }

  const locator = end - LOCATOR_64.length;
  if (locator < 0 || zip.long(locator) !== LOCATOR_64.signature) {
    return { count: zip.short(end + END.count), start: zip.long(end + END.start) };
  }

  const end64 = zip.huge(locator + LOCATOR_64.end);
  return { count: zip.huge(end64 + END_64.count), start: zip.huge(end64 + END_64.start) };
}

function readRecord(zip: Reader, at: number): ZipRecord {
  const name = zip.slice(at + CENTRAL.length, zip.short(at + CENTRAL.nameLength));
  const nextField = fieldReader(zip, at, at + CENTRAL.length + name.length);
  const size = nextField(CENTRAL.size);
  const packedSize = nextField(CENTRAL.packedSize);
  const local = nextField(CENTRAL.local);

  // No checksum covers a name, but each is written twice.
  const localName = zip.slice(local + LOCAL.length, zip.short(local + LOCAL.nameLength));
  const isSound = zip.long(at) === CENTRAL.signature && zip.long(local) === LOCAL.signature;
  if (!isSound || localName.join() !== name.join()) throw damagedZip();

  const dataStart = local + LOCAL.length + name.length + zip.short(local + LOCAL.extraLength);
  return {
    name,
    size,
    packed: zip.slice(dataStart, packedSize),
    method: zip.short(at + CENTRAL.method),
    checksum: zip.long(at + CENTRAL.checksum),
    isEncrypted: (zip.short(at + CENTRAL.flags) & ENCRYPTED_FLAG) !== 0,
  };
}

/** Tools that zip a stream move a record's size, packed size and offset, in that order, to an extra field. */
function fieldReader(zip: Reader, record: number, firstExtra: number): (offset: number) => number {
  let moved = 0;

  return (offset) => {
    const value = zip.long(record + offset);
    if (value !== SEE_ZIP_64) return value;

    let extra = firstExtra;
    while (zip.short(extra) !== EXTRA.zip64) {
      extra += EXTRA.length + zip.short(extra + EXTRA.dataLength);
      if (extra >= firstExtra + zip.short(record + CENTRAL.extraLength)) throw damagedZip();
    }
    return zip.huge(extra + EXTRA.length + BigUint64Array.BYTES_PER_ELEMENT * moved++);
  };
}

/** Little-endian numbers. Reading outside the bytes throws a RangeError. */
class Reader {
  readonly length: number;
  private readonly view: DataView;

  constructor(bytes: Uint8Array) {
    this.length = bytes.length;
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  short(at: number): number {
    return this.view.getUint16(at, true);
  }

  long(at: number): number {
    return this.view.getUint32(at, true);
  }

  huge(at: number): number {
    return Number(this.view.getBigUint64(at, true));
  }

  slice(at: number, length: number): Uint8Array {
    if (at + length > this.length) throw damagedZip();
    return new Uint8Array(this.view.buffer, this.view.byteOffset + at, length);
  }
}
