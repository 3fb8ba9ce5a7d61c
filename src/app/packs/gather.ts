import { isIgnoredFile } from '../../content/reading/pack-files.ts';
import { FormatError, refuseIfTooLarge } from '../../formats/format-error.ts';
import { inMegabytes, LIMITS, withCommas } from '../../formats/limits.ts';
import type { Dropped } from './drops.ts';

/** The files of one pack, by their paths inside it, not yet read. */
export interface PackUpload {
  name: string;
  files: Map<string, File>;
}

/** A folder picker gives every file with its path from the folder; a file picker gives lone files. */
export function uploadsOfPicked(files: readonly File[]): PackUpload[] {
  const uploads = new Map<string, PackUpload>();

  for (const file of files) {
    const [name = '', ...inside] = (file.webkitRelativePath || file.name).split('/');
    const upload = uploads.get(name) ?? { name, files: new Map() };

    upload.files.set(inside.join('/') || name, file);
    uploads.set(name, upload);
  }
  return [...uploads.values()];
}

export async function uploadOfDropped(dropped: Dropped): Promise<PackUpload> {
  const files = new Map<string, File>();

  if (dropped instanceof File) files.set(dropped.name, dropped);
  else await collect(dropped, dropped.isDirectory ? '' : dropped.name, files);
  return { name: dropped.name, files };
}

/** The limits are checked on the files' sizes, before any of them is read. */
export async function readUpload({ files }: PackUpload): Promise<Map<string, Uint8Array>> {
  const kept = [...files].filter(([path]) => !isIgnoredFile(path));
  const total = kept.reduce((bytes, [, file]) => bytes + file.size, 0);

  refuseTooMany(kept.length);
  for (const [path, file] of kept) refuseIfTooLarge(path, file.size);
  if (total > LIMITS.unzippedBytes) {
    throw new FormatError(
      `This holds ${inMegabytes(total)}, over the limit of ${inMegabytes(LIMITS.unzippedBytes)}.`,
    );
  }

  const contents = new Map<string, Uint8Array>();
  for (const [path, file] of kept) contents.set(path, new Uint8Array(await file.arrayBuffer()));
  return contents;
}

async function collect(entry: FileSystemEntry, path: string, files: Map<string, File>): Promise<void> {
  if (isIgnoredFile(entry.isDirectory ? `${path}/` : path)) return;

  if (entry.isFile) {
    files.set(
      path,
      await new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)),
    );
    refuseTooMany(files.size);
    return;
  }

  for (const child of await childrenOf(entry as FileSystemDirectoryEntry)) {
    await collect(child, path ? `${path}/${child.name}` : child.name, files);
  }
}

/** A reader gives a folder's entries a hundred at a time, and then none. */
async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const children: FileSystemEntry[] = [];

  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return children;
    children.push(...batch);
  }
}

function refuseTooMany(files: number): void {
  if (files > LIMITS.files)
    throw new FormatError(`This holds more than the limit of ${withCommas(LIMITS.files)} files.`);
}
