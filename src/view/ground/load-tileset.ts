import type { Content, PackFile } from '../../content/content.ts';
import { BLOCKS, SHEET_COLUMNS, SHEET_ROWS, sheetFileOf, tileSizeOf } from '../../formats/dtef.ts';
import { paintBitmap, pixelOf } from '../pictures/bitmap.ts';
import { decodePng } from '../pictures/png.ts';
import { type Sheet, Tileset } from './tileset.ts';

/** Flat wall, water and floor, which is enough to play on. */
const PLAIN_COLOURS = [0x352e42, 0x1c5f80, 0x7a6e63];

const PLAIN_SHEET = paintBitmap(SHEET_COLUMNS, SHEET_ROWS, (x) =>
  pixelOf(PLAIN_COLOURS[Math.floor((x * BLOCKS.length) / SHEET_COLUMNS)] ?? 0),
);

async function readSheet(file: PackFile): Promise<Sheet[]> {
  const role = sheetFileOf(file.path.split('/').at(-1) ?? '');
  if (!role) return [];

  try {
    const bitmap = await decodePng(await file.read());
    tileSizeOf(bitmap.width, bitmap.height);
    return [{ ...role, bitmap }];
  } catch (error) {
    console.warn(`${file.pack}/${file.path} is left out of its tileset. ${error}`);
    return [];
  }
}

/** The first of these tilesets that can be read. */
async function loadTileset(tilesets: Content['tilesets'], names: readonly string[]): Promise<Tileset> {
  for (const name of new Set(names)) {
    const files = tilesets.get(name.toLowerCase()) ?? [];
    const sheets = (await Promise.all(files.map(readSheet))).flat();
    if (sheets.some(({ variant, frame }) => variant === 0 && !frame)) return new Tileset(sheets);

    console.warn(`The tileset "${name}" has no usable tileset_0.png, so another is shown.`);
  }
  return new Tileset([{ variant: 0, bitmap: PLAIN_SHEET }]);
}

/** Keeps the last tileset. The next floor usually has it too, and cutting it again would hold up the stairs. */
export class TilesetCache {
  private readonly tilesets: Content['tilesets'];
  private kept: { key: string; tileset: Promise<Tileset> } | undefined;

  constructor(tilesets: Content['tilesets']) {
    this.tilesets = tilesets;
  }

  load(names: readonly string[]): Promise<Tileset> {
    const key = names.join('\n');
    if (this.kept?.key !== key) this.kept = { key, tileset: loadTileset(this.tilesets, names) };
    return this.kept.tileset;
  }
}
