import type { Rules } from '../../content/schemas/rules.ts';
import type { Skill } from '../../content/schemas/skills.ts';
import type { Tile } from '../../content/schemas/tiles.ts';
import { type Cell, distanceSquared, withinRadius } from '../../core/cell.ts';
import { ahead, DIRECTIONS, type Direction, SIDES } from '../../core/direction.ts';
import { type Grid, indexOf } from '../../core/grid.ts';
import { leastBy } from '../../core/numbers.ts';
import { areaCells } from '../../world/areas.ts';

/** A floor as the rules know it, or as far as the hero does. */
export interface Ground {
  grid: Grid;
  tilesAt(cell: Cell): readonly Tile[];
}

export interface Shot {
  from: Cell;
  facing: Direction;
  reach: Rules['combat'];
  /** The foes in sight, on the nearest of whom a lob falls. */
  foes(): readonly Cell[];
  /** Whether a line goes on round one bend. */
  bends?: boolean;
}

export function isSupport({ range }: Skill): boolean {
  return range === 'Self' || range === 'Allies';
}

export function isLine({ range }: Skill): boolean {
  return range === 'FrontLine' || range === 'Cross';
}

/** The cells that a skill would cover. */
export function cellsCovered(
  ground: Ground,
  skill: Skill,
  { from, facing, reach, foes, bends }: Shot,
): Cell[] {
  const inThrow =
    skill.range === 'Lob' ? foes().filter((foe) => withinRadius(from, foe, reach.lobRange)) : [];
  const focus = leastBy(inThrow, (foe) => distanceSquared(from, foe));
  const cells = areaCells(ground.grid, skill.range, { from, facing, reach, focus, bends });

  return isSupport(skill) ? cells : conducted(ground, skill.type, cells);
}

/** The way that a vault goes on from its hurdle: straight ahead, or else round the corner. */
export function vaultWay(
  from: Cell,
  facing: Direction,
  isFree: (cell: Cell) => boolean,
): Direction | undefined {
  const hurdle = ahead(from, facing);
  return [facing, ...SIDES[facing]].find((way) => isFree(ahead(hurdle, way)));
}

function conducted({ grid, tilesAt }: Ground, type: string, cells: Cell[]): Cell[] {
  const conducts = (cell: Cell) => tilesAt(cell).some((tile) => tile.conducts === type);
  if (!cells.some(conducts)) return cells;

  const reached = new Map(cells.map((cell) => [indexOf(grid, cell), cell]));

  // A Map's iterator also visits what is added on the way.
  for (const cell of reached.values()) {
    if (!conducts(cell)) continue;

    for (const next of DIRECTIONS.map((direction) => ahead(cell, direction))) {
      if (conducts(next)) reached.set(indexOf(grid, next), next);
    }
  }
  return [...reached.values()];
}
