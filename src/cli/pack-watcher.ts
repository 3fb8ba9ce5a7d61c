import { realpath } from 'node:fs/promises';
import { dirname, relative, sep } from 'node:path';
import { watch } from 'chokidar';
import { isIgnoredFile } from '../content/reading/pack-files.ts';
import { messageOf } from '../core/errors.ts';
import { isWithin } from './disk-packs.ts';
import { notice } from './output.ts';

/** A spreadsheet is saved in several steps, during which the file is briefly gone. */
const QUIET_MILLISECONDS = 300;

/** Calls `onChange` once the packs' files have come to rest after a change, and never twice at once. */
export async function watchPacks(paths: readonly string[], onChange: () => Promise<void>): Promise<void> {
  const packs = await Promise.all(paths.map((path) => realpath(path)));
  if (packs.length === 0) return;

  // Saving can replace a file, and a checkout a whole folder. Only the folder above sees that.
  const parents = packs.map((pack) => dirname(pack));
  const matters = (path: string) =>
    parents.some((parent) => relative(parent, path) === '') ||
    packs.some(
      (pack) => isWithin(pack, path) && !isIgnoredFile(`${relative(pack, path).replaceAll(sep, '/')}/`),
    );

  let timer: NodeJS.Timeout | undefined;
  let handled = Promise.resolve();

  const watcher = watch(parents, { ignoreInitial: true, ignored: (path) => !matters(path) });
  watcher.on('error', (error) => notice(`A change to a pack may go unnoticed: ${messageOf(error)}`));
  watcher.on('all', () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      handled = handled.then(onChange);
    }, QUIET_MILLISECONDS);
  });

  await new Promise<void>((resolve) => watcher.once('ready', resolve));
}
