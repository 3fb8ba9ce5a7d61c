import { basename, resolve } from 'node:path';
import { Command } from 'commander';
import { foldId } from '../../content/ids.ts';
import { shippedPacks } from '../disk-packs.ts';
import { UsageError } from '../errors.ts';
import { folderInUseError, namesIn, replaceFolder } from '../out-folder.ts';
import { writeResult } from '../output.ts';
import { STARTER_DUNGEON, starterPack } from '../starter-pack.ts';

export function newCommand(): Command {
  return new Command('new')
    .description('start a pack with one dungeon and one monster')
    .argument('<folder>', "a new or empty folder, whose name becomes the pack's id")
    .addHelpText('after', '\nExample:\n  mazelight new my-pack')
    .action(startPack);
}

async function startPack(folder: string): Promise<void> {
  if (folder.trim() === '') throw new UsageError('Name a folder for the pack, as in: mazelight new my-pack');

  const [existing] = await namesIn(folder);
  if (existing !== undefined) throw folderInUseError(folder, existing);

  await replaceFolder(folder, starterPack(await idFor(folder)));

  const typed = /^[\w./-]+$/.test(folder) ? folder : `"${folder}"`;
  await writeResult(
    `Made a pack in ${typed}. Next:
  mazelight play --pack ${typed}
  mazelight validate ${typed}
  mazelight simulate --pack ${typed} --dungeon ${STARTER_DUNGEON}
`,
  );
}

/** A pack with a shipped pack's id would take that pack's place. */
async function idFor(folder: string): Promise<string> {
  const words = foldId(basename(resolve(folder))).match(/[\p{L}\p{M}\p{N}_]+/gu) ?? ['pack'];
  const id = words.join('-');

  return (await shippedPacks()).some(({ name }) => name === id) ? `my-${id}` : id;
}
