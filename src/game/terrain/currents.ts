import type { Cell } from '../../core/cell.ts';
import { ahead, DIRECTIONS, type Direction, OPPOSITE } from '../../core/direction.ts';
import { cellAt, indexOf } from '../../core/grid.ts';
import { ticksIn } from '../../core/ticks.ts';
import { openWays } from '../../world/areas.ts';
import { moveTo } from '../actors/motion.ts';
import { hold } from '../actors/timing.ts';
import { isFree, terrainAt } from '../floor/ground.ts';
import { stepsOnFoot } from '../floor/one-way.ts';
import { openGround } from './patches.ts';
import type { Site, TerrainTable } from './terrain-rule.ts';

const SHORTEST = 2;
const LONGEST = 7;

/** A current is laid only where the way back round it is no longer than this. */
const LONGEST_WAY_BACK = 60;

/** Currents carry the hero one way. What lives here floats above them. */
export const currents: TerrainTable['currents'] = ({ coverage, speed }) => ({
  lay: (site) => layCurrents(site, coverage),

  onTick(game) {
    const { hero, floor, tick } = game.run;
    if (hero.busyUntil > tick) return;

    const flow = DIRECTIONS.find((direction) => direction === terrainAt(floor, hero));
    if (!flow || !isFree(game, ahead(hero, flow))) return;

    const ticks = Math.max(1, ticksIn(1 / speed));
    hold(game, hero, ticks);
    moveTo(game, hero, ahead(hero, flow), 'step', ticks);
  },
});

function layCurrents(site: Site, coverage: number): void {
  const { floor, random } = site;
  const open = openGround(site);
  let wanted = open.size * coverage;

  for (const index of random.shuffled([...open])) {
    if (wanted <= 0) return;

    const source = cellAt(floor, index);
    const flow = random.pick(openWays(site.maze.grid, source));
    const stretch = flow ? straightStretch(site, open, source, flow) : [];
    if (!flow || stretch.length < SHORTEST || !tryCurrent(site, source, stretch, flow)) continue;

    wanted -= stretch.length;
    // Plain floor at both ends keeps one current from running into the next.
    for (let along = -1; along <= stretch.length; along++)
      open.delete(indexOf(floor, ahead(source, flow, along)));
  }
}

/** The open cells of plain corridor that run on from `source`. */
function straightStretch({ floor, maze }: Site, open: Set<number>, source: Cell, flow: Direction): Cell[] {
  const stretch: Cell[] = [];

  for (
    let cell = source;
    stretch.length < LONGEST && open.has(indexOf(floor, cell));
    cell = ahead(cell, flow)
  ) {
    const ways = openWays(maze.grid, cell);
    if (ways.length !== 2 || !ways.includes(flow) || !ways.includes(OPPOSITE[flow])) break;
    stretch.push(cell);
  }
  return stretch;
}

/** Keeps the current only if the hero can still get from its mouth back to its source, so nothing is cut off. */
function tryCurrent({ floor }: Site, source: Cell, stretch: readonly Cell[], flow: Direction): boolean {
  for (const cell of stretch) floor.terrain[indexOf(floor, cell)] = flow;

  const mouth = ahead(source, flow, stretch.length);
  if (stepsOnFoot(floor, ahead(source, OPPOSITE[flow]), LONGEST_WAY_BACK).has(indexOf(floor, mouth)))
    return true;

  for (const cell of stretch) floor.terrain[indexOf(floor, cell)] = 'plain';
  return false;
}
