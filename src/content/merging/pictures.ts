import { stemOf } from '../../formats/paths.ts';
import type { Content, Entries, PackFile } from '../content.ts';
import { foldId } from '../ids.ts';
import type { Pack } from '../reading/pack.ts';

export type Pictures = Pick<Content, 'sprites' | 'spriteFolders' | 'tilesets'>;

/** A later pack's sprite or tileset replaces the whole of an earlier one with the same name. */
export function mergePictures(packs: readonly Pick<Pack, 'pictures'>[]): Pictures {
  const sprites = new Map<string, PackFile>();
  const spriteFolders = new Map<string, PackFile[]>();
  const tilesets = new Map<string, PackFile[]>();

  for (const { pictures } of packs) {
    for (const file of pictures.filter(({ path }) => path.split('/').length === 2)) {
      sprites.set(foldId(stemOf(file.path)), file);
      spriteFolders.delete(foldId(stemOf(file.path)));
    }

    for (const [name, files] of foldersIn('sprites', pictures)) spriteFolders.set(name, files);
    for (const [name, files] of foldersIn('tilesets', pictures)) tilesets.set(name, files);

    for (const [name, [file]] of spriteFolders) {
      if (sprites.get(name)?.pack !== file?.pack) sprites.delete(name);
    }
  }
  return { sprites, spriteFolders, tilesets };
}

/** A monster's `spriteFolder` becomes its sprite when a pack has pictures in that folder. */
export function withFolderSprites(entries: Entries, { spriteFolders }: Pictures): Entries {
  const monsters = entries.monsters.map((monster) => {
    const sprite = foldId(monster.spriteFolder ?? '');
    const hasPictures = spriteFolders.get(sprite)?.some(({ path }) => /-anim\.png$/i.test(path));
    return hasPictures ? { ...monster, sprite } : monster;
  });

  return { ...entries, monsters };
}

export function foldersIn(parent: string, files: readonly PackFile[]): Map<string, PackFile[]> {
  const folders = new Map<string, PackFile[]>();

  for (const file of files) {
    const [top, name = '', inside] = file.path.split('/').map(foldId);
    if (top !== parent || inside === undefined) continue;

    const folder = folders.get(name) ?? [];
    folder.push(file);
    folders.set(name, folder);
  }
  return folders;
}
