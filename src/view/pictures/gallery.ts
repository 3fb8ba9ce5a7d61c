import type { Content, PackFile } from '../../content/content.ts';
import { COLOURS } from '../colours.ts';
import type { Clips } from './animated.ts';
import { type Bitmap, paintBitmap, pixelOf } from './bitmap.ts';
import { Picture } from './picture.ts';
import { decodePng } from './png.ts';

const STAND_IN = 'stand_in';

/** For when even the stand-in is missing. */
const CHEQUER = paintBitmap(16, 16, (x, y) => pixelOf((x ^ y) & 4 ? COLOURS.magic : COLOURS.ink));

/** Nothing, and a warning that names the file, if it cannot be read as a picture. */
async function readPicture(file: PackFile): Promise<Bitmap | undefined> {
  try {
    return await decodePng(await file.read());
  } catch (error) {
    console.warn(`${file.pack}/${file.path} cannot be read as a picture, so a stand-in is shown. ${error}`);
    return undefined;
  }
}

/** The packs' sprites that are in use. */
export class Gallery {
  private readonly files: Content['sprites'];
  private readonly folders: Content['spriteFolders'];
  private readonly clips = new Map<string, Clips>();
  private readonly loading = new Map<string, Promise<Picture>>();
  private readonly ready = new Map<string, Picture>();

  constructor(files: Content['sprites'], folders: Content['spriteFolders']) {
    this.files = files;
    this.folders = folders;
  }

  has(name: string): boolean {
    return this.files.has(name.toLowerCase()) || this.folders.has(name.toLowerCase());
  }

  /** Nothing while it loads. Asking is enough to start that. */
  get(name: string): Picture | undefined {
    const picture = this.ready.get(name.toLowerCase());
    if (!picture) void this.load(name);
    return picture;
  }

  /** The animations of a sprite that is a folder, once it has loaded. Its picture is its first frame. */
  clipsOf(name: string): Clips | undefined {
    return this.clips.get(name.toLowerCase());
  }

  load(name: string): Promise<Picture> {
    const key = name.toLowerCase();
    const loading = this.loading.get(key) ?? this.fetch(key);
    this.loading.set(key, loading);
    return loading;
  }

  /** Frees every texture. Pictures that are not named are forgotten as well. */
  keepOnly(names: readonly string[]): void {
    const kept = new Set(names.map((name) => name.toLowerCase()));

    for (const [key, picture] of this.ready) {
      picture.destroy();
      for (const clip of Object.values(this.clips.get(key) ?? {})) clip.destroy();
      if (kept.has(key)) continue;

      this.ready.delete(key);
      this.clips.delete(key);
      this.loading.delete(key);
    }
  }

  private async fetch(key: string): Promise<Picture> {
    const picture = new Picture((await this.read(key)) ?? (await this.read(STAND_IN)) ?? CHEQUER);
    this.ready.set(key, picture);
    return picture;
  }

  private async read(key: string): Promise<Bitmap | undefined> {
    const file = this.files.get(key);
    return (await this.readFolder(key)) ?? (file && (await readPicture(file)));
  }

  private async readFolder(key: string): Promise<Bitmap | undefined> {
    const folder = this.folders.get(key);
    const clips = folder && (await (await import('./animated.ts')).loadClips(folder));
    if (clips) this.clips.set(key, clips);

    return clips?.idle.at(0, 'south').picture.bitmap;
  }
}
