import { tileSizeOf } from '../../formats/dtef.ts';
import { FormatError } from '../../formats/format-error.ts';
import { isCutShort } from '../../formats/png-chunks.ts';
import { pngSize } from '../../formats/png-size.ts';
import { readSpriteFolder } from '../../formats/sprite-folder.ts';
import { foldersIn } from '../merging/pictures.ts';
import type { PackSource } from '../pack-source.ts';
import type { Problem } from '../problem.ts';
import { unwrapPack } from '../reading/pack-files.ts';
import { Report } from '../report.ts';

const PICTURE = /^(sprites|tilesets\/[^/]+)\/.+\.png$/i;
const TILESET_FOLDER = /^tilesets\/[^/]+\//i;
const MAIN_SHEET = 'tileset_0.png';

export const CUT_SHORT = 'This picture is cut short, and may not be drawn. Save or download it again.';

/** Reads the header of every picture, which loading leaves until a picture is wanted. */
export async function checkPictures(sources: readonly PackSource[]): Promise<Problem[]> {
  const report = new Report();

  for (const source of sources) {
    // Loading reports a pack that cannot be opened.
    const pack = await unwrapPack(source).catch(() => undefined);
    if (!pack) continue;

    for (const path of pack.paths.filter((path) => PICTURE.test(path)))
      await checkPicture(pack, path, report);
    checkTilesetFolders(pack, report);
    await checkSpriteFolders(pack, report);
  }
  return report.problems();
}

async function checkPicture(pack: PackSource, path: string, report: Report): Promise<void> {
  try {
    const png = await pack.read(path);
    const { width, height } = pngSize(png);
    if (isCutShort(png)) report.warning({ file: { pack: pack.name, path } }, CUT_SHORT);
    if (path.replace(TILESET_FOLDER, '').toLowerCase() === MAIN_SHEET) tileSizeOf(width, height);
  } catch (error) {
    report.failure(
      { pack: pack.name, path },
      error instanceof RangeError ? new FormatError(error.message) : error,
    );
  }
}

function checkTilesetFolders({ name, paths }: PackSource, report: Report): void {
  const present = new Set(paths.map((path) => path.toLowerCase()));

  for (const folder of new Set(paths.flatMap((path) => TILESET_FOLDER.exec(path) ?? []))) {
    const path = folder + MAIN_SHEET;
    if (present.has(path.toLowerCase())) continue;

    report.warning(
      { file: { pack: name, path } },
      'This file is missing, and its tileset cannot be drawn without it.',
    );
  }
}

async function checkSpriteFolders(pack: PackSource, report: Report): Promise<void> {
  const files = pack.paths.map((path) => ({ pack: pack.name, path, read: () => pack.read(path) }));

  for (const folder of foldersIn('sprites', files).values()) {
    const { warnings } = await readSpriteFolder(folder);
    for (const { path, message } of warnings) report.warning({ file: { pack: pack.name, path } }, message);
  }
}
