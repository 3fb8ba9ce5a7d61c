import { lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { scratchFolder } from '../../test/support/cli.ts';
import { writeAtomically } from './output.ts';

vi.mock('node:fs/promises', { spy: true });

function oldFile() {
  const folder = scratchFolder();
  const file = join(folder, 'floor.txt');
  writeFileSync(file, 'old', { mode: 0o600 });
  return { folder, file };
}

it('leaves the old file whole, and no litter, when the disk fills in mid-write', async () => {
  const { folder, file } = oldFile();
  vi.mocked(writeFile).mockImplementationOnce(async (path) => {
    writeFileSync(path, 'ne');
    throw Object.assign(new Error('no space'), { code: 'ENOSPC' });
  });

  await expect(writeAtomically(file, 'new')).rejects.toThrow(`Cannot write "${file}": the disk is full.`);
  expect([readdirSync(folder), readFileSync(file, 'utf8')]).toEqual([['floor.txt'], 'old']);
});

it.skipIf(process.platform === 'win32')(
  "writes through a link, and keeps the file's permissions",
  async () => {
    const { folder, file } = oldFile();
    const link = join(folder, 'link.txt');
    symlinkSync(file, link);

    await writeAtomically(link, 'new');
    expect([readFileSync(file, 'utf8'), statSync(file).mode & 0o777]).toEqual(['new', 0o600]);
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
  },
);

it('refuses a folder', async () => {
  await expect(writeAtomically(scratchFolder(), 'new')).rejects.toThrow('it is a folder');
});
