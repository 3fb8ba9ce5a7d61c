import type { Legend } from '../kit/legend.ts';
import { Picture } from '../kit/picture.ts';
import { sprite } from '../kit/text-grid.ts';

const GREATEST_SIZE = 24;

const GLINT = sprite(
  { hij: 'teal 2' },
  `
  ..C..
  .CWC.
  CWWji
  jWjih
  .jih.
  ..h..`,
);

/** A text grid of up to 22×15 under the floating cyan glint, which is the sign of an event. */
export function underGlint(legend: Legend, text: string): Picture {
  const body = sprite(legend, text);
  // The two share a row of outline.
  const top = GLINT.height - 1;
  const picture = new Picture(Math.max(body.width, GLINT.width), top + body.height);

  if (Math.max(picture.width, picture.height) > GREATEST_SIZE) {
    throw new Error(`With its glint the event is ${picture.width}x${picture.height}, too large for a cell.`);
  }

  picture.draw(GLINT, Math.floor((picture.width - GLINT.width) / 2), 0);
  picture.draw(body, Math.floor((picture.width - body.width) / 2), top);
  return picture;
}
