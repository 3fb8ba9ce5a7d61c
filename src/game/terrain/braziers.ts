import { cellOf } from '../../core/cell.ts';
import { cellAt, indexOf } from '../../core/grid.ts';
import { DistanceField } from '../../world/distances.ts';
import { changeTerrain, terrainAt } from '../floor/ground.ts';
import { emit } from '../game.ts';
import { openGround } from './patches.ts';
import type { Site, TerrainTable } from './terrain-rule.ts';

/** It is dark, except near the braziers that the hero has lit by walking past. */
export const braziers: TerrainTable['braziers'] = ({ coverage, darkSight, reach }) => ({
  lay: (site) => setBraziers(site, coverage, reach),

  onHeroArrives(game) {
    const { hero, floor } = game.run;
    if (terrainAt(floor, hero) !== 'brazier') return;

    changeTerrain(game, hero, 'litBrazier');
    emit(game, { type: 'brazierLit', at: cellOf(hero) });
  },

  sightLimit({ run: { hero, floor }, cache }) {
    for (const index of cache.scratch.measureFrom(hero, reach).reached()) {
      if (floor.terrain[index] === 'litBrazier') return undefined;
    }
    return darkSight;
  },
});

/** They stand where ways meet or bend, junctions first, and out of each other's light. */
function setBraziers(site: Site, coverage: number, reach: number): void {
  const { floor, maze, plan, random } = site;
  const open = openGround(site);
  const field = new DistanceField(maze.grid);
  const nodes = [...random.shuffled(plan.nodes.junctions), ...random.shuffled(plan.nodes.corners)];
  let wanted = open.size * coverage;

  for (const index of nodes.map((node) => indexOf(floor, node))) {
    if (wanted <= 0) return;
    if (!open.has(index)) continue;

    floor.terrain[index] = 'brazier';
    wanted--;
    for (const lit of field.measureFrom(cellAt(floor, index), reach).reached()) open.delete(lit);
  }
}
