import { messageOf } from '../core/errors.ts';
import type { Size } from '../core/grid.ts';
import { leastBy } from '../core/numbers.ts';
import { originalOf, readAnimData, type WrittenAnim } from './anim-data.ts';
import { FormatError } from './format-error.ts';
import { pngSize } from './png-size.ts';
import { describedLayout, type SheetLayout } from './sprite-sheet.ts';
import { decodeText } from './text.ts';

export type Action = 'idle' | 'walk' | 'attack' | 'hurt' | 'sleep';

export interface FolderFile {
  path: string;
  read(): Promise<Uint8Array>;
}

export interface SpriteSheet {
  path: string;
  png: Uint8Array;
  /** Nothing when it has to be guessed from the pixels. */
  layout: SheetLayout | undefined;
}

export interface SpriteFolder {
  /** It has `idle` unless nothing at all can be shown. Any other action that is missing is shown as `idle`. */
  sheets: Partial<Record<Action, SpriteSheet>>;
  /** Each fallback that was taken. */
  warnings: { path: string; message: string }[];
}

const XML_NAME = 'AnimData.xml';
const SHEET_ENDING = '-anim.png';

/** By the names that SpriteCollab gives them. */
const ACTIONS: Record<Action, string> = {
  idle: 'Idle',
  walk: 'Walk',
  attack: 'Attack',
  hurt: 'Hurt',
  sleep: 'Sleep',
};

/** Reads a SpriteCollab folder, making do with whatever is there. It never fails. */
export async function readSpriteFolder(files: readonly FolderFile[]): Promise<SpriteFolder> {
  const reader = new FolderReader(files);
  await reader.readXml();

  const sheets: SpriteFolder['sheets'] = {};
  for (const [action, name] of Object.entries(ACTIONS))
    sheets[action as Action] = await reader.sheetFor(name);

  // Few creatures are ever seen asleep, so nobody is told of that one.
  const missing = (['idle', 'walk', 'attack', 'hurt'] as const).filter((action) => !sheets[action]);
  sheets.idle ??= sheets.walk ?? (await reader.anySheet());

  if (!sheets.idle)
    reader.warn('Idle-Anim.png', 'This folder has no animation that can be shown, so a stand-in is drawn.');
  else if (missing.length > 0) {
    const names = missing.map((action) => ACTIONS[action]).join(', ');
    reader.warn(XML_NAME, `There is no picture for ${names}, so ${nameOf(sheets.idle)} is shown instead.`);
  }
  return { sheets, warnings: reader.warnings };
}

function nameOf({ path }: { path: string }): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

class FolderReader {
  readonly warnings: SpriteFolder['warnings'] = [];

  private readonly folder: string;
  /** By lower-case name. */
  private readonly files: Map<string, FolderFile>;
  private readonly sheets = new Map<string, SpriteSheet | undefined>();
  private anims: Map<string, WrittenAnim> | undefined;

  /** A creature's other forms lie in folders inside its own, and unzipping may wrap it in one more. */
  constructor(files: readonly FolderFile[]) {
    const folderOf = ({ path }: FolderFile) => path.slice(0, path.lastIndexOf('/') + 1);
    const pictures = files.filter(({ path }) => path.toLowerCase().endsWith(SHEET_ENDING));
    const topmost = leastBy(pictures, ({ path }) => path.split('/').length) ?? files[0];

    this.folder = topmost ? folderOf(topmost) : '';
    this.files = new Map(
      files
        .filter((file) => folderOf(file) === this.folder)
        .map((file) => [nameOf(file).toLowerCase(), file]),
    );
  }

  warn(name: string, message: string): void {
    this.warnings.push({ path: this.files.get(name.toLowerCase())?.path ?? this.folder + name, message });
  }

  async readXml(): Promise<void> {
    const file = this.files.get(XML_NAME.toLowerCase());
    const outcome = 'The frames are guessed from the pictures.';
    if (!file) return this.warn(XML_NAME, `This file is missing. ${outcome}`);

    try {
      this.anims = readAnimData((await decodeText(await file.read())).text);
    } catch (error) {
      this.warn(XML_NAME, `${messageOf(error)} ${outcome}`);
    }
  }

  async sheetFor(name: string): Promise<SpriteSheet | undefined> {
    const original = originalOf(name.toLowerCase(), this.anims ?? new Map());
    if (original === undefined) this.warn(XML_NAME, `The CopyOf of ${name} goes round in a circle.`);

    const key = original ?? name.toLowerCase();
    if (!this.sheets.has(key)) this.sheets.set(key, await this.readSheet(key));
    return this.sheets.get(key);
  }

  async anySheet(): Promise<SpriteSheet | undefined> {
    for (const name of this.files.keys()) {
      const sheet = name.endsWith(SHEET_ENDING) && (await this.sheetFor(name.slice(0, -SHEET_ENDING.length)));
      if (sheet) return sheet;
    }
    return undefined;
  }

  private async readSheet(key: string): Promise<SpriteSheet | undefined> {
    const file = this.files.get(key + SHEET_ENDING);
    if (!file) return undefined;

    try {
      const png = await file.read();
      return { path: file.path, png, layout: this.layoutOf(key, file, pngSize(png)) };
    } catch (error) {
      this.warn(nameOf(file), `This animation is left out. ${messageOf(error)}`);
      return undefined;
    }
  }

  private layoutOf(key: string, file: FolderFile, size: Size): SheetLayout | undefined {
    if (!this.anims) return undefined;

    try {
      const anim = this.anims.get(key);
      if (!anim) throw new FormatError('It is not listed there.');
      return describedLayout(anim, size);
    } catch (error) {
      this.warn(
        nameOf(file),
        `Its frames are guessed, as ${XML_NAME} does not describe it. ${messageOf(error)}`,
      );
      return undefined;
    }
  }
}
