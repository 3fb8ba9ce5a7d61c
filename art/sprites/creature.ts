import type { Legend } from '../kit/legend.ts';
import type { Picture } from '../kit/picture.ts';
import { sprite } from '../kit/text-grid.ts';

const CREATURE_SIZE = 24;

/** A creature's two pictures by name. Each line is a row of it facing right, a `|`, and a row of its back. */
export function creature(name: string, legend: Legend, views: string): Record<string, Picture> {
  const rows = views.trim().split('\n');
  const unsplit = rows.findIndex((row) => row.split('|').length !== 2);
  if (unsplit >= 0) throw new Error(`Row ${unsplit + 1} of ${name} needs one "|" between front and back.`);

  const view = (side: number) =>
    sprite(legend, rows.map((row) => row.split('|')[side]).join('\n'), { size: CREATURE_SIZE });

  return { [name]: view(0), [`${name}_back`]: view(1) };
}
