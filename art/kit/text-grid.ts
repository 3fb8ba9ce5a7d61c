import { coloursOf, type Legend } from './legend.ts';
import { outlined } from './outline.ts';
import { Picture } from './picture.ts';

const CLEAR = '.';
const OUTLINE_WIDTH = 1;

export interface GridOptions {
  /** The text is the left half, and the right half is its reflection. */
  mirror?: boolean;
  /** Centre the drawing in a square of this size, standing on its bottom row. */
  size?: number;
}

/** One pixel a letter, exactly as written: no margin and no outline. Any white space ends a row. */
export function parseGrid(legend: Legend, text: string, mirror = false): Picture {
  const colours = coloursOf(legend);
  const rows = rowsOf(text).map((row) => (mirror ? [...row, ...row.toReversed()] : row));
  const picture = new Picture(rows[0]?.length ?? 0, rows.length);

  rows.forEach((row, y) => {
    row.forEach((letter, x) => {
      if (letter === CLEAR) return;

      const colour = colours.get(letter);
      if (!colour) throw new Error(`The legend has no "${letter}", used in row ${y + 1}: ${row.join('')}`);
      picture.set(x, y, colour);
    });
  });
  return picture;
}

/** A text grid with an outline round it. */
export function sprite(legend: Legend, text: string, { mirror, size }: GridOptions = {}): Picture {
  const drawing = parseGrid(legend, text, mirror);
  const width = drawing.width + 2 * OUTLINE_WIDTH;
  const height = drawing.height + 2 * OUTLINE_WIDTH;

  if (size !== undefined && Math.max(width, height) > size) {
    throw new Error(`With its outline the grid is ${width}x${height}, too large for ${size}x${size}.`);
  }

  const frame = new Picture(size ?? width, size ?? height);
  frame.draw(drawing, Math.floor((frame.width - drawing.width) / 2), frame.height - height + OUTLINE_WIDTH);
  return outlined(frame);
}

function rowsOf(text: string): string[][] {
  const rows = text.trim().split(/\s+/);
  const width = rows[0]?.length;

  return rows.map((row, index) => {
    if (row.length !== width) {
      throw new Error(`Row ${index + 1} is ${row.length} wide, but the first is ${width}: ${row}`);
    }
    return [...row];
  });
}
