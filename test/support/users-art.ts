import { PNG } from 'pngjs';

/** `paint` gives a pixel's red, green and blue, or nothing where it is clear. */
export function paintPng(
  width: number,
  height: number,
  paint: (x: number, y: number) => number[] | undefined,
) {
  const png = new PNG({ width, height });

  for (let index = 0; index < width * height; index++) {
    const colour = paint(index % width, Math.floor(index / width));
    if (colour) png.data.set([...colour, 255], index * 4);
  }
  return new Uint8Array(PNG.sync.write(png));
}

const ANIMS = {
  Walk: { width: 24, height: 32, durations: [8, 10, 8, 10], rows: 8 },
  Idle: { width: 32, height: 40, durations: [30, 20], rows: 8 },
  Attack: {
    width: 64,
    height: 72,
    durations: [2, 4, 1, 1, 2, 6],
    rows: 8,
    marks: { Rush: 1, Hit: 3, Return: 4 },
  },
  Hurt: { width: 40, height: 56, durations: [2, 8], rows: 8 },
  Sleep: { width: 24, height: 24, durations: [30, 35], rows: 1 },
};

/** Each row of each sheet has a colour of its own, so that a test can tell which is on screen. */
export function colourOf(anim: string, row: number): number[] {
  return [255 - Object.keys(ANIMS).indexOf(anim) * 40, 20 + row * 20, 201];
}

/** A blob that bobs, with its eye on the side that it faces. */
export function blobPixel(anim: string, x: number, y: number): number[] | undefined {
  const { width, height } = ANIMS[anim];
  const [column, row] = [Math.floor(x / width), Math.floor(y / height)];
  const dx = (x % width) - width / 2 + 0.5;
  const dy = (y % height) - height / 2 + 4.5 + (column % 2);
  const angle = (row * Math.PI) / 4;

  if (Math.hypot(dx - 5 * Math.sin(angle), dy - 5 * Math.cos(angle)) < 2) return [0, 0, 0];
  return Math.hypot(dx, dy) < 8 ? colourOf(anim, row) : undefined;
}

export function sheetSizeOf(anim: string) {
  const { width, height, durations, rows } = ANIMS[anim];
  return { width: width * durations.length, height: height * rows };
}

function animXml([name, { width, height, durations, marks = {} }], index: number): string {
  return [
    `<Anim><Name>${name}</Name><Index>${11 - index}</Index>`,
    `<FrameWidth>${width}</FrameWidth><FrameHeight>${height}</FrameHeight>`,
    ...Object.entries(marks).map(([mark, frame]) => `<${mark}Frame>${frame}</${mark}Frame>`),
    `<Durations>${durations.map((ticks) => `<Duration>${ticks}</Duration>`).join('')}</Durations>`,
    '<Notes><Name>Unknown</Name><Duration>9</Duration></Notes></Anim>',
  ].join('\r\n');
}

export const ANIM_DATA = `<?xml version="1.0" ?>\r
<AnimData><ShadowSize>1</ShadowSize><Anims>\r
<Anim><Name>Strike</Name><CopyOf>Attack</CopyOf></Anim>\r
${Object.entries(ANIMS).map(animXml).join('\r\n')}\r
</Anims></AnimData>`;

/** A SpriteCollab folder, by file name. */
export const SPRITE_FOLDER: Record<string, string | Uint8Array> = {
  'AnimData.xml': ANIM_DATA,
  ...Object.fromEntries(
    Object.keys(ANIMS).map((anim) => {
      const { width, height } = sheetSizeOf(anim);
      return [`${anim}-Anim.png`, paintPng(width, height, (x, y) => blobPixel(anim, x, y))];
    }),
  ),
};

export function inFolder(folder: string, files: Record<string, unknown>) {
  return Object.fromEntries(Object.entries(files).map(([name, value]) => [`${folder}/${name}`, value]));
}

const TILE = 16;
const tilesetSheet = (paint) =>
  paintPng(18 * TILE, 8 * TILE, (x, y) => paint(x >= 12 * TILE, x % TILE, y % TILE));
const spark = (colour) => tilesetSheet((isFloor, x, y) => (isFloor && x < 5 && y < 5 ? colour : undefined));

/** A DTEF tileset of small tiles: grey, with a green variant of the floor and a spark that is red, then blue. */
export const TILESET_FOLDER = {
  'tileset_0.png': tilesetSheet((isFloor, x, y) => Array(3).fill((isFloor ? 130 : 60) - (x && y ? 0 : 25))),
  'tileset_1.png': tilesetSheet((isFloor) => (isFloor ? [0, 200, 0] : undefined)),
  'tileset_0_frame0_2.20.png': spark([255, 0, 0]),
  'tileset_0_frame0_10.20.png': spark([0, 0, 255]),
  'credits.txt': 'Made by a test.',
};
