import type { Artwork } from './kit/artwork.ts';
import { hex } from './kit/colour.ts';
import { Picture } from './kit/picture.ts';

const FLOOR = hex('7a6e63');
const SHEET_WIDTH = 1500;
const SHEET_HEIGHT = 1000;
const GAP = 12;
const GREATEST_ZOOM = 5;

interface Placement {
  picture: Picture;
  left: number;
  top: number;
  zoom: number;
}

/** The artworks in order, enlarged on a floor colour, over as many sheets as they need. */
export function contactSheets(artworks: Artwork[]): Artwork[] {
  return layOut(artworks.map(({ picture }) => picture)).map((placements, index) => {
    const height = Math.max(...placements.map(({ picture, top, zoom }) => top + picture.height * zoom));
    const sheet = new Picture(SHEET_WIDTH, height + GAP, FLOOR);

    for (const { picture, left, top, zoom } of placements) sheet.draw(picture, left, top, zoom);
    return { path: `art/contact-sheet-${index + 1}.png`, picture: sheet };
  });
}

function zoomToFit({ width, height }: Picture): number {
  const room = Math.min((SHEET_WIDTH - 2 * GAP) / width, (SHEET_HEIGHT - 2 * GAP) / height);
  return Math.max(1, Math.min(GREATEST_ZOOM, Math.floor(room)));
}

function layOut(pictures: Picture[]): Placement[][] {
  const sheets: Placement[][] = [];
  let left = GAP;
  let top = GAP;
  let nextRow = GAP;

  for (const picture of pictures) {
    const zoom = zoomToFit(picture);

    if (left + picture.width * zoom > SHEET_WIDTH) [left, top] = [GAP, nextRow];
    if (sheets.length === 0 || top + picture.height * zoom > SHEET_HEIGHT) {
      sheets.push([]);
      [left, top, nextRow] = [GAP, GAP, GAP];
    }

    sheets.at(-1)?.push({ picture, left, top, zoom });
    left += picture.width * zoom + GAP;
    nextRow = Math.max(nextRow, top + picture.height * zoom + GAP);
  }
  return sheets;
}
