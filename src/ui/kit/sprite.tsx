import { type Signal, signal } from '@preact/signals';
import type { Content, PackFile } from '../../content/content.ts';
import { useUi } from './ui-state.ts';

interface Picture {
  url: string;
  width: number;
  height: number;
}

type Loading = Picture | 'loading' | 'broken';

const pictures = new WeakMap<PackFile, Signal<Loading>>();

async function decode(file: PackFile): Promise<Picture> {
  const bytes = Uint8Array.from(await file.read());
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([bytes], { type: 'image/png' }));
  await image.decode();
  return { url: image.src, width: image.naturalWidth, height: image.naturalHeight };
}

function pictureOf(file: PackFile): Signal<Loading> {
  const known = pictures.get(file);
  if (known) return known;

  const picture = signal<Loading>('loading');
  pictures.set(file, picture);
  decode(file)
    .catch((): Loading => 'broken')
    .then((loaded) => {
      picture.value = loaded;
    });
  return picture;
}

/** A picture may overhang its box by this much before it is shrunk, which spoils its pixels. */
const OVERHANG = 1.4;

function scaleToFit(picture: Picture, size: number): number {
  const fit = size / Math.max(picture.width, picture.height);
  return fit * OVERHANG >= 1 ? Math.max(1, Math.floor(fit)) : fit;
}

function pixels(count: number): string {
  return `calc(var(--px) * ${count})`;
}

interface SpriteProps {
  name: string;
  /** The side of its box, in interface pixels. It is drawn at the largest whole scale that fits. */
  size?: number;
  /** Leave it out when text beside the picture says the same. */
  label?: string;
}

/** A picture from a pack. A missing or broken one shows as a stand-in. */
export function Sprite({ name, size = 24, label = '' }: SpriteProps) {
  const file = useUi().sprites.value.get(name.toLowerCase());
  const picture = file ? pictureOf(file).value : 'broken';
  const box = { width: pixels(size), height: pixels(size) };

  if (typeof picture === 'string') return <span class={`sprite sprite-${picture}`} style={box} />;

  const width = pixels(picture.width * scaleToFit(picture, size));
  return (
    <span class="sprite" style={box}>
      <img src={picture.url} alt={label} style={{ width }} draggable={false} />
    </span>
  );
}

/** A picture the size of a line of text. */
export function Icon(props: Omit<SpriteProps, 'size'>) {
  return <Sprite size={12} {...props} />;
}

/** One picture for every sprite. A sprite folder gives a frame, unless its pack has a picture of the same name. */
export function portraitsOf({ sprites, spriteFolders }: Content): Content['sprites'] {
  const fromFolders = [...spriteFolders].map(([name, files]): [string, PackFile] => {
    const read = async () => (await import('../../view/pictures/animated.ts')).portraitPng(files);
    return [name, { pack: files[0]?.pack ?? '', path: `sprites/${name}`, read }];
  });

  return new Map([...fromFolders, ...sprites]);
}
