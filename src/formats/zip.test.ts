import { crc32 } from '@exodus/bytes/crc.js';
import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { openZip } from './zip.ts';

const CONTENTS = Uint8Array.of(1, 2, 3, 4, 5, 6);
const UNICODE_PATH_FIELD = 0x7075;

/** A zip of one file whose name is these bytes, with no flag to say what they mean. */
function zipNamed(name: Buffer, options = {}) {
  const standIn = 'x'.repeat(name.length);
  const zip = Buffer.from(zipSync({ [standIn]: [CONTENTS, { level: 0, ...options }] }));

  for (const at of [zip.indexOf(standIn), zip.lastIndexOf(standIn)]) name.copy(zip, at);
  return zip;
}

const bytes = (text) => Buffer.from(text, 'latin1');
const unpacked = async (zip) => {
  const [[path, unpack]] = await openZip(zip);
  return [path, await unpack()];
};

it.each([
  ['UTF-8', Buffer.from('sprites/쥐.png'), 'sprites/쥐.png'],
  ['CP949', bytes('sprites/\xc1\xe3.png'), 'sprites/쥐.png'],
  ['CP437', bytes('sprites/\x82p\x82e.png'), 'sprites/épée.png'],
  ['CP437', bytes('sprites/Gr\x94\xe1e.png'), 'sprites/Größe.png'],
  ['Windows-1252', bytes('sprites/K\xe4fer.png'), 'sprites/Käfer.png'],
])('reads a name in %s', async (_, name, path) => {
  expect(await unpacked(zipNamed(name))).toEqual([path, CONTENTS]);
});

it('prefers the name in a Unicode Path field', async () => {
  const name = bytes('sprites/???.png');
  const field = Buffer.concat([Buffer.of(1, 0, 0, 0, 0), Buffer.from('sprites/ねずみ.png')]);
  field.writeUInt32LE(crc32(name) >>> 0, 1);

  const zip = zipNamed(name, { extra: { [UNICODE_PATH_FIELD]: field } });
  expect(await unpacked(zip)).toEqual(['sprites/ねずみ.png', CONTENTS]);
});

it('takes a name whose two copies have different slashes', async () => {
  const zip = zipNamed(bytes('moss/monsters.json'));
  zip.write('moss\\', zip.lastIndexOf('moss/'));

  expect(await unpacked(zip)).toEqual(['moss/monsters.json', CONTENTS]);
});

const inBothHeaders = (localOffset, value) => (zip) => {
  zip[localOffset] = value;
  zip[zip.indexOf('PK\x01\x02') + localOffset + 2] = value;
};

it.each([
  ['a changed byte', (zip) => zip.fill(9, zip.indexOf(CONTENTS), zip.indexOf(CONTENTS) + 1), /damaged/],
  ['no end', (zip) => zip.fill(0, zip.length - 22), /damaged or cut short/],
  ['a garbled name', (zip) => zip.write('x', zip.lastIndexOf('.json')), /damaged/],
  ['a file listed as a folder', (zip) => zip.writeUInt8(0x10, zip.indexOf('PK\x01\x02') + 38), /damaged/],
  ['a password', inBothHeaders(6, 1), /password/],
  ['BZIP2', inBothHeaders(8, 12), /unusual method/],
])('refuses a zip with %s', async (_, spoil, message) => {
  const zip = zipNamed(bytes('monsters.json'));
  spoil(zip);

  await expect(unpacked(zip)).rejects.toThrow(message);
});
