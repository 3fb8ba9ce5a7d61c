import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { PNG } from 'pngjs';
import type { Artwork } from './kit/artwork.ts';
import type { Picture } from './kit/picture.ts';

/** Flat colours pack smallest unfiltered, with deflate's ordinary matching, which is not pngjs's default. */
const PACKING = { filterType: 0, deflateStrategy: 0 };

export function writeArtwork(root: string, { path, picture }: Artwork): void {
  const png = new PNG({ width: picture.width, height: picture.height });
  png.data.set(picture.bytes);

  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), PNG.sync.write(png, { ...PACKING }));
}

/** Compares pixels, because the same picture packs into different bytes under another zlib. */
function holds(file: string, picture: Picture): boolean {
  try {
    const png = PNG.sync.read(readFileSync(file));
    return png.width === picture.width && png.data.equals(picture.bytes);
  } catch {
    // A missing or damaged file needs writing, just as a stale one does.
    return false;
  }
}

export function outOfDate(root: string, artworks: Artwork[]): Artwork[] {
  return artworks.filter(({ path, picture }) => !holds(join(root, path), picture));
}

/** The PNGs under packs/ that none of the artworks accounts for. */
export function withoutSource(root: string, artworks: Artwork[]): string[] {
  const packs = join(root, 'packs');
  if (!existsSync(packs)) return [];

  const sourced = new Set(artworks.map(({ path }) => path));
  return readdirSync(packs, { recursive: true, encoding: 'utf8' })
    .map((file) => `packs/${file.replaceAll(sep, '/')}`)
    .filter((path) => /\.png$/i.test(path) && !sourced.has(path));
}
