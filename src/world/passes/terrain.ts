import type { TerrainRule, TerrainRuleName, TerrainRuleOf } from '../../content/schemas/terrain.ts';
import { currentTile } from '../../content/tuning.ts';
import type { Cell } from '../../core/cell.ts';
import { ahead, type Direction, OPPOSITE } from '../../core/direction.ts';
import { cellAt, indexOf } from '../../core/grid.ts';
import { Random } from '../../core/random.ts';
import { openWays } from '../areas.ts';
import { DistanceField } from '../distances.ts';
import { stepsOnFoot } from '../one-way.ts';
import { contains } from '../rect.ts';
import { type Layers, PLAIN, TileMap } from '../tile-map.ts';
import type { Pass, Plan } from './plan.ts';

interface Site {
  plan: Plan;
  /** A copy of the plan's, which `lay` changes. */
  layers: Layers;
  random: Random;
  /** The cells that terrain may still cover, by index. */
  open: Set<number>;
  lay(index: number, tile: string): void;
}

/** The hero starts, and finds the stairs, on this many steps of plain floor. */
const CLEAR_STEPS = 2;

/** Five cells of corridor at the most, which even a hero with a shut lantern crosses within a spark's beat. */
const PATCH_RADIUS = 2;

const SHORTEST_CURRENT = 2;
const LONGEST_CURRENT = 7;

/** A current is laid only where the way back round it is no longer than this. */
const LONGEST_WAY_BACK = 60;

const RULES: { [Name in TerrainRuleName]: (site: Site, rule: TerrainRuleOf<Name>) => void } = {
  grass: (site, { coverage }) => layPatches(site, 'grass', coverage),
  pools: (site, { coverage }) => layPatches(site, 'pool', coverage),
  charged: (site, { coverage }) => layPatches(site, 'charged', coverage),
  patches: (site, { tile, coverage }) => layPatches(site, tile, coverage),
  braziers: setBraziers,
  currents: layCurrents,
};

/** Lays the biome's own terrain, outside the rooms and alcoves. */
export const layTerrain: Pass = (plan) => {
  const { terrain } = plan.design.biome;
  if (!terrain) return plan;

  const site = siteOf(plan, 'terrain', openGround(plan));
  (RULES[terrain.rule] as (site: Site, rule: TerrainRule) => void)(site, terrain);
  return { ...plan, layers: site.layers };
};

/** Lays patches on whatever floor is still bare, in the rooms too. */
export function spreadEverywhere(plan: Plan, tile: string, coverage: number): Plan {
  const { ground, cover } = plan.layers;
  const open = [...openGround({ ...plan, rooms: [], alcoves: [] })];
  const site = siteOf(
    plan,
    `patches of ${tile}`,
    new Set(open.filter((index) => ground[index] === PLAIN && !cover[index])),
  );

  layPatches(site, tile, coverage);
  return { ...plan, layers: site.layers };
}

function siteOf(plan: Plan, stream: string, open: Set<number>): Site {
  const { ground, cover, air } = plan.layers;
  const layers = { ground: [...ground], cover: [...cover], air: [...air] };
  const lay = (index: number, id: string) => {
    const tile = plan.design.tiles.find(id);
    if (tile) layers[tile.layer][index] = id;
  };
  return { plan, layers, random: Random.stream(plan.maze.seed, stream), open, lay };
}

/** Not the two ends, a room, an alcove, the boss's chamber, or where something lies. */
function openGround({ maze, finds, rooms, alcoves }: Plan): Set<number> {
  const { grid } = maze;
  const field = new DistanceField(grid);
  const open = new Set(field.measureFrom(maze.start).reached());

  for (const end of [maze.start, maze.exit]) {
    for (const index of field.measureFrom(end, CLEAR_STEPS).reached()) open.delete(index);
  }
  for (const cell of [...finds, ...alcoves]) open.delete(indexOf(grid, cell));

  const spaces = maze.arena ? [...rooms, maze.arena] : rooms;
  for (const index of open) {
    if (spaces.some((space) => contains(space, cellAt(grid, index)))) open.delete(index);
  }
  return open;
}

/** Patches have plain floor between them. */
function layPatches({ plan, random, open, lay }: Site, tile: string, coverage: number): void {
  const { grid } = plan.maze;
  const field = new DistanceField(grid);
  // A patch of anything solid could cut the way to the stairs.
  const { solid, chasm } = plan.design.tiles.find(tile) ?? {};
  let wanted = solid || chasm ? 0 : open.size * coverage;

  for (const middle of random.shuffled([...open])) {
    if (wanted <= 0) return;
    if (!open.has(middle)) continue;

    const reach = random.between(1, PATCH_RADIUS);
    field.measureFrom(cellAt(grid, middle), reach + CLEAR_STEPS);

    for (const index of field.reached()) {
      if (!open.delete(index) || field.stepsTo(cellAt(grid, index)) > reach) continue;
      lay(index, tile);
      wanted--;
    }
  }
}

/** They stand where ways meet or bend, junctions first, and out of each other's light. */
function setBraziers(
  { plan, random, open, lay }: Site,
  { coverage, reach }: TerrainRuleOf<'braziers'>,
): void {
  const { grid } = plan.maze;
  const field = new DistanceField(grid);
  const nodes = [...random.shuffled(plan.nodes.junctions), ...random.shuffled(plan.nodes.corners)];
  let wanted = open.size * coverage;

  for (const node of nodes) {
    if (wanted <= 0) return;
    if (!open.has(indexOf(grid, node))) continue;

    lay(indexOf(grid, node), 'brazier');
    wanted--;
    for (const lit of field.measureFrom(node, reach).reached()) open.delete(lit);
  }
}

function layCurrents(site: Site, { coverage }: TerrainRuleOf<'currents'>): void {
  const { plan, random, open, lay } = site;
  const { grid } = plan.maze;
  const terrain = [...new TileMap(grid, plan.layers, plan.design.tiles).terrain];
  let wanted = open.size * coverage;

  for (const index of random.shuffled([...open])) {
    if (wanted <= 0) return;

    const source = cellAt(grid, index);
    const flow = random.pick(openWays(grid, source));
    const stretch = flow ? straightStretch(site, source, flow) : [];
    if (!flow || stretch.length < SHORTEST_CURRENT) continue;

    // It stays only if the hero can still get from its mouth back to its source, so nothing is cut off.
    for (const cell of stretch) terrain[cell] = flow;
    const back = stepsOnFoot(grid, terrain, ahead(source, OPPOSITE[flow]), LONGEST_WAY_BACK);
    if (!back.has(indexOf(grid, ahead(source, flow, stretch.length)))) {
      for (const cell of stretch) terrain[cell] = 'plain';
      continue;
    }

    for (const cell of stretch) lay(cell, currentTile(flow));
    wanted -= stretch.length;
    // Plain floor at both ends keeps one current from running into the next.
    for (let along = -1; along <= stretch.length; along++)
      open.delete(indexOf(grid, ahead(source, flow, along)));
  }
}

/** The open cells of plain corridor that run on from `source`, by index. */
function straightStretch({ plan, open }: Site, source: Cell, flow: Direction): number[] {
  const { grid } = plan.maze;
  const stretch: number[] = [];

  for (let cell = source; stretch.length < LONGEST_CURRENT; cell = ahead(cell, flow)) {
    const ways = openWays(grid, cell);
    const isStraight = ways.length === 2 && ways.includes(flow) && ways.includes(OPPOSITE[flow]);
    if (!isStraight || !open.has(indexOf(grid, cell))) break;

    stretch.push(indexOf(grid, cell));
  }
  return stretch;
}
