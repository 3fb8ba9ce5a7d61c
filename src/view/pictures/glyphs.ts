import type { Direction } from '../../core/direction.ts';
import { COLOURS } from '../colours.ts';
import { type Bitmap, CLEAR, paintBitmap, pixelAt, pixelOf } from './bitmap.ts';

/** Small signs in white, to be tinted. Spaces end rows. Those that point, point east. */
const GLYPHS = {
  chevron: '##..... .##.... ..##... ...##.. ....##. ....##. ...##.. ..##... .##.... ##.....',
  pointer: '#.. ##. ### ##. #..',
  dart: '#.. .#. ..# ..# .#. #..',
  wave: '#... .#.. ..#. ..#. ...# ...# ...# ...# ..#. ..#. .#.. #...',
  slash: `##...... ..##.... ...###.. ....###. ....###. .....### .....### .....### .....### .....###
          .....### ....###. ....###. ...###.. ..##.... ##......`,
  flame: '..###....... .#######.... #########... ############ #########... .######..... ..###.......',
  flameCore: '.###.. ###### .###..',
  burst: '...#... #..#..# .#####. ####### .#####. #..#..# ...#...',
  twinkle: '..#.. ..#.. ##.## ..#.. ..#..',
  plus: '.#. ### .#.',
  cross: '##...## ###.### .#####. ..###.. .#####. ###.### ##...##',
  swerve: '##..##.. .##..##. ..##..## .##..##. ##..##..',
  barred: '..###.. .#...#. #...#.# #..#..# #.#...# .#...#. ..###..',
  up: '...#... ..###.. .#####. ####### ..###.. ..###.. ..###..',
  down: '.###. .###. ##### .###. ..#..',
  dagger: '.....## ....### #..###. .####.. ..##... .#.#... #...#..',
  diamond: '..#.. .###. ##### .###. ..#..',
  leaf: '..## .### ###. #...',
  rock: '.###. ##### ##### .###.',
  drop: '.#. .#. ### ### .#.',
  gust: '.......##. .........# #########.',
  pip: '### ### ###',
  graze: '....## ..##.. ##....',
  moon: '..###. .##... ##.... ##.... ##...# .#####',
  buckler: '####### ####### ####### .#####. ..###.. ...#...',
  wings: '#.# .#.',
} as const;

export type Glyph = keyof typeof GLYPHS;

const FONT: Record<string, string> = {
  0: '### #.# #.# #.# ###',
  1: '.#. ##. .#. .#. ###',
  2: '### ..# ### #.. ###',
  3: '### ..# .## ..# ###',
  4: '#.# #.# ### ..# ..#',
  5: '### #.. ### ..# ###',
  6: '### #.. ### #.# ###',
  7: '### ..# .#. .#. .#.',
  8: '### #.# ### #.# ###',
  9: '### #.# ### ..# ###',
  '-': '... ... ### ... ...',
  '!': '.#. .#. .#. ... .#.',
  '+': '... .#. ### .#. ...',
};

/** From one character to the next, in pixels. */
export function characterWidth(size: number): number {
  return 3 * size + 1;
}

function drawn(text: string, direction: Direction): Bitmap {
  const rows = text.split(/\s+/);
  const length = rows[0]?.length ?? 1;
  const isUpright = direction === 'north' || direction === 'south';
  const isBackward = direction === 'north' || direction === 'west';

  return paintBitmap(isUpright ? rows.length : length, isUpright ? length : rows.length, (x, y) => {
    const [along, across] = isUpright ? [y, x] : [x, y];
    return rows[across]?.[isBackward ? length - 1 - along : along] === '#' ? pixelOf(COLOURS.white) : CLEAR;
  });
}

/** With a line of ink round it, which reads on any background. */
export function inked(bitmap: Bitmap, corners: 'square' | 'cut'): Bitmap {
  const touches = (x: number, y: number) =>
    [-1, 0, 1].some((dy) =>
      [-1, 0, 1].some(
        (dx) => (corners === 'square' || dx * dy === 0) && pixelAt(bitmap, x + dx, y + dy) !== CLEAR,
      ),
    );

  return paintBitmap(
    bitmap.width + 2,
    bitmap.height + 2,
    (x, y) => pixelAt(bitmap, x - 1, y - 1) || (touches(x - 1, y - 1) ? pixelOf(COLOURS.ink) : CLEAR),
  );
}

export function glyphBitmap(glyph: Glyph, direction: Direction): Bitmap {
  return drawn(GLYPHS[glyph], direction);
}

/** It is enlarged before it is outlined, so that the outline stays one pixel wide. */
export function characterBitmap(character: string, size: number): Bitmap {
  const small = drawn(FONT[character] ?? '.', 'east');
  const enlarged = paintBitmap(small.width * size, small.height * size, (x, y) =>
    pixelAt(small, Math.floor(x / size), Math.floor(y / size)),
  );
  return inked(enlarged, 'square');
}
