import type { Artwork } from './kit/artwork.ts';
import { hex } from './kit/colour.ts';
import { Picture } from './kit/picture.ts';
import { sprite } from './kit/text-grid.ts';
import { HUD_ICONS } from './sprites/hud-icons.ts';

const GROUND = hex('07070f');
const GLOW = hex('ff9d3c');
/** The glow is rings laid over each other, so that it falls off in steps. In the lantern's pixels. */
const GLOW_RADII = [15.5, 13, 10.5];
const GLOW_OPACITY = 0.14;

/** How many of the lantern's pixels span an icon. A launcher may crop a maskable one to its middle 80%. */
const SPAN = { whole: 32, maskable: 42 };

const LANTERN = sprite(
  { efghi: 'gold' },
  `
  ......ihhg......
  .....i....g.....
  .....h....f.....
  ......hggf......
  .....iihhgf.....
  ...iiihhhhggf...
  .iihhhhhhggggff.
  .gggffffffffeee.
  ..hgOOOOOOOOgf..
  ..hgOOOOYOOOgf..
  ..hgOOOYYOOOgf..
  ..hgOOYYYYOOgf..
  ..hgOYYWYYYOgf..
  ..hgOYYWWYYOgf..
  ..hgOYWWWWYOgf..
  ..hgOYWWWWYOgf..
  ..hgOOYWWYOOgf..
  ..hgOOOffOOOgf..
  .iihhhhhhggggff.
  ihhggggggggffffe
  .gff........fee.`,
);

/** The icons of the installed app and of the browser's tab. */
export function appIcons(): Artwork[] {
  return [
    { path: 'public/icon-192.png', picture: glowingLantern(192, SPAN.whole) },
    { path: 'public/icon-512.png', picture: glowingLantern(512, SPAN.whole) },
    { path: 'public/icon-maskable-512.png', picture: glowingLantern(512, SPAN.maskable) },
    { path: 'public/favicon.png', picture: centre(HUD_ICONS.icon_lantern, new Picture(32, 32), 2) },
  ];
}

function glowingLantern(size: number, span: number): Picture {
  const scene = new Picture(SPAN.whole, SPAN.whole, GROUND);
  const middle = (SPAN.whole - 1) / 2;

  for (const radius of GLOW_RADII) {
    scene.forEach((x, y) => {
      if (Math.hypot(x - middle, y - middle) <= radius) scene.set(x, y, GLOW, GLOW_OPACITY);
    });
  }
  return centre(centre(LANTERN, scene, 1), new Picture(size, size, GROUND), Math.floor(size / span));
}

function centre(picture: Picture, frame: Picture, zoom: number): Picture {
  const left = Math.floor((frame.width - picture.width * zoom) / 2);
  const top = Math.floor((frame.height - picture.height * zoom) / 2);

  frame.draw(picture, left, top, zoom);
  return frame;
}
