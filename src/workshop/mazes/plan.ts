import type { Catalogues } from '../../content/content.ts';
import type { Card } from '../../content/editing/library.ts';
import { type MazeConfig, mazeConfigSchema } from '../../content/schemas/mazes.ts';

/** A plan that can be laid out among the shipped entries, while the draft cannot be loaded. None if it is itself wrong. */
export function planAmong({ tiles }: Catalogues, { id, fields }: Card): MazeConfig | undefined {
  const known = (tile: unknown) => tiles.find(String(tile))?.id;
  const hazards = Array.isArray(fields.bendHazards) ? fields.bendHazards : [];

  return mazeConfigSchema.safeParse({
    ...fields,
    id,
    guardHint: known(fields.guardHint),
    prizeHint: known(fields.prizeHint),
    bendHazards: hazards.flatMap((tile) => known(tile) ?? []),
  }).data;
}
