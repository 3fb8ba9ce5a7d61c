import { sheetFileOf } from '../../formats/dtef.ts';
import type { Located } from '../../formats/located.ts';
import { stemOf } from '../../formats/paths.ts';
import { readSpriteFolder } from '../../formats/sprite-folder.ts';
import type { PackFile } from '../content.ts';
import { foldId } from '../ids.ts';
import { foldersIn } from '../merging/pictures.ts';
import type { PackSource } from '../pack-source.ts';
import type { Pack } from '../reading/pack.ts';
import { isLicenceFile } from '../reading/pack-files.ts';
import { readPack } from '../reading/read-pack.ts';
import { Report } from '../report.ts';

/**
 * The packs without the sprite folders and tilesets that nothing names, and with only the files of the others that
 * the game reads. Every pack's names count, patched or not, since a player can switch a pack off.
 */
export async function withoutUnreadPictures(folders: readonly PackSource[]): Promise<PackSource[]> {
  const read = await Promise.all(
    folders.map(async (folder) => ({ folder, pack: await readPack(folder, new Report(), {}) })),
  );
  const names = new Set(read.flatMap(({ pack }) => namesIn(pack)));

  return Promise.all(
    read.map(async ({ folder, pack }) => {
      const unread = new Set(await unreadPaths(pack.pictures, names));
      return { ...folder, paths: folder.paths.filter((path) => !unread.has(path)) };
    }),
  );
}

/** The game asks for some lone sprites by itself, so they all stay, and so does a folder that replaces one. */
function namesIn({ lists, pictures }: Pack): string[] {
  const texts = lists.flatMap(({ entries }) => entries.flatMap(textsIn));
  const sprites = pictures.map(({ path }) => path).filter((path) => path.split('/').length === 2);
  const lastParts = texts.map((text) => text.split(/[/\\]/).at(-1) ?? '');

  return [...lastParts, ...[...lastParts, ...sprites].map(stemOf)].map(foldId);
}

function textsIn({ value }: Located): string[] {
  return typeof value === 'object' ? [...(value?.values() ?? [])].flatMap(textsIn) : [String(value)];
}

async function unreadPaths(pictures: readonly PackFile[], names: ReadonlySet<string>): Promise<string[]> {
  const unread: string[] = [];

  for (const [parent, readIn] of Object.entries({ sprites: animationsIn, tilesets: sheetsIn })) {
    for (const [name, files] of foldersIn(parent, pictures)) {
      const read = names.has(name) ? await readIn(files) : [];
      const isTheirTerms = (path: string) =>
        isLicenceFile(nameOf(path)) &&
        read.some((each) => each.startsWith(path.slice(0, -nameOf(path).length)));

      for (const { path } of files) if (!read.includes(path) && !isTheirTerms(path)) unread.push(path);
    }
  }
  return unread;
}

/** Whatever the game's own reader asks for. */
async function animationsIn(files: readonly PackFile[]): Promise<string[]> {
  const asked: string[] = [];
  const watched = ({ path, read }: PackFile) => ({
    path,
    read() {
      asked.push(path);
      return read();
    },
  });

  await readSpriteFolder(files.map(watched));
  return asked;
}

async function sheetsIn(files: readonly PackFile[]): Promise<string[]> {
  return files.map(({ path }) => path).filter((path) => sheetFileOf(nameOf(path)));
}

function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}
