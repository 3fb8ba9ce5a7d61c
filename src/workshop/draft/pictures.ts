import type { Content, PackFile } from '../../content/content.ts';
import { foldId } from '../../content/ids.ts';
import { mergePictures, type Pictures } from '../../content/merging/pictures.ts';
import { DRAFT_SOURCE } from '../../content/pack-source.ts';
import { extensionOf, stemOf } from '../../formats/paths.ts';
import { type Draft, packIdOf, unusedId } from './draft.ts';

const TILESET_SHEET = /(^|\/)tileset_\d/i;
const IMAGE = /\.(png|jpe?g|gif|webp|bmp)$/i;
const ANIMATION = /(animdata\.xml|-anim\.png)$/i;

/** The same bytes give the same file, so that a picture on screen is decoded once and never flickers. */
const filesByBytes = new WeakMap<Uint8Array, PackFile>();

function fileOf(path: string, bytes: Uint8Array): PackFile {
  const file = filesByBytes.get(bytes) ?? { pack: DRAFT_SOURCE, path, read: async () => bytes };
  filesByBytes.set(bytes, file);
  return file;
}

/** Of a draft's assets. The XML of a sprite folder counts as one. */
export function isPicture(path: string): boolean {
  return /^(sprites|tilesets)\//i.test(path);
}

/** The draft's pictures over the shipped ones. These can be shown while the draft has errors. */
export function picturesOf(shipped: Content, assets: Draft['assets']): Pictures {
  const { sprites, spriteFolders, tilesets } = shipped;
  const theirs = [...sprites.values(), ...spriteFolders.values(), ...tilesets.values()].flat();
  const ours = [...assets].filter(([path]) => isPicture(path)).map(([path, bytes]) => fileOf(path, bytes));

  return mergePictures([{ pictures: theirs }, { pictures: ours }]);
}

/** Whether some files are loose art, and not a pack with folders of its own. */
export function isLooseArt(paths: readonly string[]): boolean {
  const isOfPack = (path: string) =>
    /(^|\/)(sprites|tilesets|locales)\//i.test(path) || /^(jsonc?|csv|tsv|xlsx|zip)$/.test(extensionOf(path));

  return paths.some((path) => IMAGE.test(path)) && !paths.some(isOfPack);
}

/**
 * Loose art, at the paths that a pack keeps it under. `name` is that of the folder or lone file that it came as.
 * A sprite gets another name if its own is taken, or is that of another of these.
 */
export function atPackPaths(
  name: string,
  files: ReadonlyMap<string, Uint8Array>,
  draft: Draft,
  isTaken: (sprite: string) => boolean,
): Map<string, Uint8Array> {
  const paths = [...files.keys()];
  const folderOf = (path: string) => path.slice(0, path.lastIndexOf('/') + 1);
  const foldersWith = (mark: RegExp) => new Set(paths.filter((path) => mark.test(path)).map(folderOf));
  const tilesets = foldersWith(TILESET_SHEET);
  const animated = foldersWith(ANIMATION);

  const names = new Map<string, string>();

  /** `origin` is the file or folder that the art came as. */
  function freeName(of: 'sprites' | 'tilesets', origin: string, wanted: string): string {
    const isUsed = (id: string) =>
      (of === 'sprites' && isTaken(id)) ||
      [...names].some(([key, used]) => key.startsWith(of) && foldId(used) === id);
    const free = names.get(`${of} ${origin}`) ?? (isUsed(foldId(wanted)) ? unusedId(wanted, isUsed) : wanted);

    names.set(`${of} ${origin}`, free);
    return free;
  }

  function homeOf(path: string): string {
    const folder = folderOf(path);
    const file = path.slice(folder.length);
    const folderName = folder.split('/').at(-2) ?? (file === name ? packIdOf(draft) : name);

    if (tilesets.has(folder)) return `tilesets/${freeName('tilesets', folder, folderName)}/${file}`;
    if (animated.has(folder)) return `sprites/${freeName('sprites', folder, folderName)}/${file}`;
    if (extensionOf(file) !== 'png') return `sprites/${file}`;

    return `sprites/${freeName('sprites', path, stemOf(file))}.png`;
  }

  return new Map([...files].map(([path, bytes]) => [homeOf(path), bytes]));
}
