import { randomUUID } from 'node:crypto';
import { access, chmod, constants, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { messageOf } from '../core/errors.ts';
import { withCleanStop } from './interruption.ts';

type Contents = string | Uint8Array;

const REASONS: Partial<Record<string, string>> = {
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'a part of its path is not a folder',
  EEXIST: 'a file has that name',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied, or another program has it open',
  EBUSY: 'another program has it open',
  ENOSPC: 'the disk is full',
  EROFS: 'the disk is read-only',
};

/** A command's result: into the file named by `--out`, or else onto standard output. */
export async function writeResult(contents: Contents, out?: string): Promise<void> {
  if (out === undefined) process.stdout.write(contents);
  else await writeAtomically(out, contents);
}

/** Anything that is not the result goes to standard error, so that the result can be piped. */
export function notice(message: string): void {
  process.stderr.write(`${message}\n`);
}

/** Afterwards the file holds either all of the new contents or all of its old ones. */
export async function writeAtomically(path: string, contents: Contents): Promise<void> {
  try {
    const existing = await stat(path).catch(() => undefined);

    if (!existing) await replace(path, contents);
    else if (existing.isFile()) await replaceExisting(path, contents, existing.mode);
    // A pipe or a device has nothing to lose, and renaming over it would destroy it.
    else await writeFile(path, contents);
  } catch (cause) {
    throw cannotWrite(path, cause);
  }
}

export function cannotWrite(path: string, cause: unknown): Error {
  const reason = REASONS[(cause as NodeJS.ErrnoException).code ?? ''] ?? messageOf(cause);
  return new Error(`Cannot write "${path}": ${reason.replace(/\.$/, '')}.`, { cause });
}

/** A link stays a link, and a read-only file stays as it is. */
async function replaceExisting(path: string, contents: Contents, mode: number): Promise<void> {
  await access(path, constants.W_OK);
  await replace(await realpath(path), contents, mode);
}

async function replace(path: string, contents: Contents, mode?: number): Promise<void> {
  const draft = join(dirname(path), `.mazelight-${randomUUID()}.tmp`);

  await withCleanStop(async () => {
    try {
      await writeFile(draft, contents, { flush: true });
      if (mode !== undefined) await chmod(draft, mode);
      await rename(draft, path);
    } finally {
      await rm(draft, { force: true });
    }
  });
}
