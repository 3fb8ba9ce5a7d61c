import { type Cell, sameCell } from '../../core/cell.ts';
import { ahead } from '../../core/direction.ts';
import { foreseeShove, foreseeVault } from '../../pilot/foresight.ts';
import { COLOURS } from '../colours.ts';
import { between, middleOf, shifted } from '../space.ts';
import type { Frame } from './frame.ts';

/** In turns there is time to read it. Each answer's icon lies where it would end. */
export function drawForecast({ brush, gallery, content, seen, settings, tick }: Frame): void {
  if (!settings.turns || tick < seen.hero.heldUntil || seen.outcome !== 'playing') return;

  const shove = foreseeShove(content, seen);
  const vault = foreseeVault(content, seen);
  const facing = shove?.direction ?? seen.hero.facing;
  const drawEnd = (cell: Cell, icon: string, aside: number) => {
    const picture = gallery.get(icon);
    brush.stamp(brush.shapes.corners, middleOf(cell), { tint: COLOURS.white });
    if (picture)
      brush.stamp(picture.plain, shifted(middleOf(cell), aside, aside), {
        alpha: 0.8,
        flipped: facing === 'west',
      });
  };

  const end = shove?.ends === 'fall' ? ahead(shove.to, facing) : shove?.to;
  const isShared = end && vault && sameCell(end, vault);
  if (vault) drawEnd(vault, 'icon_vault', isShared ? -4 : 0);
  if (!shove || !end) return;

  if (!sameCell(end, shove.from)) drawEnd(end, 'icon_shove', isShared ? 4 : 0);
  if (shove.ends === 'crash') {
    const at = between(middleOf(end), middleOf(ahead(end, facing)), 0.65);
    brush.stamp(brush.shapes.badge('burst'), at, { tint: COLOURS.spark });
  }
}
