import type { PackFile } from '../../content/content.ts';
import type { Direction } from '../../core/direction.ts';
import { type Action, readSpriteFolder, type SpriteSheet } from '../../formats/sprite-folder.ts';
import { columnAt, guessedLayout, rowOf, type SheetLayout } from '../../formats/sprite-sheet.ts';
import type { Point } from '../space.ts';
import { alphaOf, type Bitmap, paintBitmap, pixelAt } from './bitmap.ts';
import { Picture } from './picture.ts';
import { decodePng, encodePng } from './png.ts';

/** A frame is anchored at its centre, and whoever is in it stands this far below that. */
const CENTRE_TO_FEET = 4;

/** One frame, trimmed to what is painted. */
export interface Still {
  picture: Picture;
  /** From the feet to the picture's middle. */
  offset: Point;
}

/** One animation of a sprite folder. Its frames are cut when they are first shown. */
export class Clip {
  private readonly sheet: Bitmap;
  private readonly layout: SheetLayout;
  private readonly stills = new Map<string, Still>();

  constructor(sheet: Bitmap, layout = guessedLayout(sheet, (x, y) => alphaOf(pixelAt(sheet, x, y)) > 0)) {
    this.sheet = sheet;
    this.layout = layout;
  }

  /** It loops. */
  at(tick: number, direction: Direction): Still {
    const [column, row] = [columnAt(this.layout, tick), rowOf(this.layout, direction)];
    const still = this.stills.get(`${column} ${row}`) ?? this.cut(column, row);

    this.stills.set(`${column} ${row}`, still);
    return still;
  }

  /** Stretched to the game's own timing: `stage` is 1 as a blow rushes forward, 2 as it hits and 3 when it is over. */
  during(stage: number, direction: Direction): Still {
    const { beats } = this.layout;
    const [from = beats[3], to = from] = beats.slice(Math.floor(stage));
    return this.at(Math.min(from + (to - from) * (stage % 1), beats[3] - 1), direction);
  }

  destroy(): void {
    for (const { picture } of this.stills.values()) picture.destroy();
  }

  private cut(column: number, row: number): Still {
    const { width, height } = this.layout.frame;
    const pixelOf = (x: number, y: number) => pixelAt(this.sheet, column * width + x, row * height + y);

    const across = paintedSpan(width, height, pixelOf);
    const down = paintedSpan(height, width, (y, x) => pixelOf(x, y));
    const bitmap = paintBitmap(across.length, down.length, (x, y) =>
      pixelOf(across.first + x, down.first + y),
    );

    const x = across.first + (across.length >> 1) - (width >> 1);
    const y = down.first + (down.length >> 1) - (height >> 1) - CENTRE_TO_FEET;
    return { picture: new Picture(bitmap), offset: { x, y } };
  }
}

/** From the first to the last of the lines that have any paint. A blank frame keeps one. */
function paintedSpan(lines: number, length: number, pixelOf: (line: number, along: number) => number) {
  const places = Array.from({ length }, (_, along) => along);
  const painted = Array.from({ length: lines }, (_, line) =>
    places.some((along) => alphaOf(pixelOf(line, along))),
  );
  const first = painted.indexOf(true);

  return { first: Math.max(0, first), length: painted.lastIndexOf(true) - first + 1 };
}

export type Clips = Partial<Record<Action, Clip>> & { idle: Clip };

/** Nothing if the folder has no picture that can be shown. */
export async function loadClips(files: readonly PackFile[]): Promise<Clips | undefined> {
  const pack = files[0]?.pack ?? '';
  const { sheets, warnings } = await readSpriteFolder(files);
  for (const { path, message } of warnings) console.warn(`${pack}/${path}: ${message}`);

  const clips: Partial<Clips> = {};
  for (const [action, sheet] of Object.entries(sheets)) {
    const clip = sheet && (await decodeClip(pack, sheet));
    if (clip) clips[action as Action] = clip;
  }

  const [first] = Object.values(clips);
  return first && { idle: first, ...clips };
}

async function decodeClip(pack: string, { path, png, layout }: SpriteSheet): Promise<Clip | undefined> {
  try {
    return new Clip(await decodePng(png), layout);
  } catch (error) {
    console.warn(`${pack}/${path} cannot be read as a picture, so it is left out. ${error}`);
    return undefined;
  }
}

/** The sprite at rest, for a menu. */
export async function portraitPng(files: readonly PackFile[]): Promise<Uint8Array> {
  const bitmap = (await loadClips(files))?.idle.at(0, 'south').picture.bitmap;
  if (!bitmap) throw new Error('This sprite folder has no picture that can be shown.');

  return encodePng(bitmap);
}
