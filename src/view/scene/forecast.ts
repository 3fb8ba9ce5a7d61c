import type { Catalogues } from '../../content/content.ts';
import { DEFAULT_ID } from '../../content/kinds.ts';
import { type Cell, sameCell } from '../../core/cell.ts';
import { ahead } from '../../core/direction.ts';
import { inBounds, indexOf } from '../../core/grid.ts';
import type { Perception } from '../../game/perception.ts';
import { type Slide, slideOf, vaultWay } from '../../game/queries/places.ts';
import { enemyAt, isKnownFloor, isOccupied, isTrapAt, terrainAt } from '../../pilot/ground.ts';
import { COLOURS } from '../colours.ts';
import { tilesAt } from '../ground/surveyor.ts';
import { between, middleOf, shifted } from '../space.ts';
import type { Frame } from './frame.ts';

/** Where a shove and a vault would end, the way that the hero faces and as far as they know. */
export interface Forecast {
  shove: Slide | undefined;
  vault: Cell | undefined;
}

export function forecast(content: Catalogues, seen: Perception): Forecast {
  const { hero, map } = seen;
  const tiles = (cell: Cell) =>
    inBounds(map, cell.x, cell.y) ? tilesAt(content, map, indexOf(map, cell)) : [];
  const isFree = (cell: Cell) => isKnownFloor(terrainAt(map, cell)) && !isOccupied(seen, cell);
  const isChasm = (cell: Cell) => tiles(cell).some(({ chasm }) => chasm);
  const isHazard = (cell: Cell) => isTrapAt(seen, cell) || tiles(cell).some(({ danger }) => danger > 0);

  const front = ahead(hero, hero.facing);
  const enemy = enemyAt(seen, front);
  const isPushable = tiles(front).some(({ pushable }) => pushable);
  const flies = enemy?.monster.traits.flying !== undefined;
  const now = Math.max(seen.tick, hero.busyUntil);

  const isFirm = enemy?.statuses.some(({ name }) => content.statuses.find(name)?.firm);
  const isBraced = isFirm && seen.marks.some(({ actor }) => actor === enemy?.id);
  const gives = enemy ? !enemy.boss && !enemy.monster.traits.heavy && !isBraced : isPushable;
  const cells = content.rules.find(content.dungeons.find(seen.dungeon)?.rules ?? DEFAULT_ID)?.hero.shoveCells;
  const isBare = (cell: Cell) =>
    ![...seen.things, seen.stairs].some((thing) => thing && sameCell(thing, cell));
  const slope = {
    isFree: (cell: Cell) =>
      flies && isChasm(cell) ? !isOccupied(seen, cell) : isFree(cell) && (!!enemy || isBare(cell)),
    isChasm,
    catches: (cell: Cell) => !!enemy && isHazard(cell),
  };

  const isHurdle = enemy ? !flies : isPushable || isChasm(front) || isHazard(front);
  const way = isHurdle && hero.vaultReadyAt <= now ? vaultWay(hero, hero.facing, isFree) : undefined;

  return {
    shove: gives && cells && hero.shoveReadyAt <= now ? slideOf(front, hero.facing, cells, slope) : undefined,
    vault: way && ahead(front, way),
  };
}

/** In turns there is time to read it. Each answer's icon lies where it would end. */
export function drawForecast({ brush, gallery, content, seen, settings, tick }: Frame): void {
  if (!settings.turns || tick < seen.hero.busyUntil || seen.outcome !== 'playing') return;

  const { shove, vault } = forecast(content, seen);
  const { facing } = seen.hero;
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

  if (!sameCell(end, ahead(seen.hero, facing))) drawEnd(end, 'icon_shove', isShared ? 4 : 0);
  if (shove.ends === 'crash') {
    const at = between(middleOf(end), middleOf(ahead(end, facing)), 0.65);
    brush.stamp(brush.shapes.badge('burst'), at, { tint: COLOURS.spark });
  }
}
