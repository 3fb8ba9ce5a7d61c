import type { Cell } from '../../core/cell.ts';
import { ahead, DIRECTIONS } from '../../core/direction.ts';
import { indexOf } from '../../core/grid.ts';
import { hasAnyType } from '../actors/actor.ts';
import { terrainAt } from '../floor/ground.ts';
import type { Floor } from '../run.ts';
import { layPatches } from './patches.ts';
import type { TerrainTable } from './terrain-rule.ts';

const PATCH_RADIUS = 2;

/** Pools are slow and loud, and carry one type of skill to everyone who stands in them. */
export const pools: TerrainTable['pools'] = ({ coverage, speed, noise, conducts, wadedBy }) => ({
  lay: (site) => layPatches(site, 'pool', coverage, PATCH_RADIUS),

  speedInto: (game, actor, cell) =>
    isPool(game.run.floor, cell) && !hasAnyType(game, actor, wadedBy) ? speed : 1,

  footfall: ({ run }, cell) => (isPool(run.floor, cell) ? noise : 0),

  spreads: ({ run }, skill, cells) => (skill.type === conducts ? withWholePools(run.floor, cells) : cells),
});

function isPool(floor: Floor, cell: Cell): boolean {
  return terrainAt(floor, cell) === 'pool';
}

function withWholePools(floor: Floor, cells: readonly Cell[]): Cell[] {
  const reached = new Map(cells.map((cell) => [indexOf(floor, cell), cell]));

  // A Map's iterator also visits what is added on the way.
  for (const cell of reached.values()) {
    if (!isPool(floor, cell)) continue;

    for (const direction of DIRECTIONS) {
      const next = ahead(cell, direction);
      if (isPool(floor, next)) reached.set(indexOf(floor, next), next);
    }
  }
  return [...reached.values()];
}
