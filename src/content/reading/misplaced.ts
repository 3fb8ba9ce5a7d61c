import { extensionOf } from '../../formats/paths.ts';
import { DATA_EXTENSIONS } from './data-file.ts';

/** For a file that looks meant for the game, but lies where nothing reads it. */
export function whyIgnored(path: string): string {
  if (/^sprites\//i.test(path)) return 'This is ignored, because a sprite must be a PNG.';
  if (/^tilesets\//i.test(path))
    return 'This is ignored: a tileset is a folder, as in tilesets/Cave/tileset_0.png.';
  if (extensionOf(path) === 'ftl') return 'This is ignored, because it is not in the folder "locales".';

  return `This is ignored: data files lie at the top of a pack, and end in .${DATA_EXTENSIONS.join(', .')}.`;
}
