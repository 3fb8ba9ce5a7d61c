import type { Catalogues } from '../../content/content.ts';
import { designFloor, type FloorDesign } from '../../content/floor-design.ts';
import { type Cell, sameCell } from '../../core/cell.ts';
import { FLOOR, type Grid } from '../../core/grid.ts';
import { normaliseSeed, Random, randomState } from '../../core/random.ts';
import { type FloorPlan, planFloor } from '../../world/floor-plan.ts';
import { generateMaze } from '../../world/maze.ts';
import type { Thing } from '../perception.ts';
import type { Floor, Start } from '../run.ts';
import { layTerrain, type TerrainTable } from '../terrain/terrain-rule.ts';

interface Order {
  content: Catalogues;
  terrainRules: TerrainTable;
  start: Pick<Start, 'dungeon' | 'seed'>;
  number: number;
  mazeNumber: number;
}

export interface BuiltFloor {
  floor: Floor;
  notices: string[];
}

/** A floor depends on the seed and its number alone, never on what happened above it. */
export function buildFloor({ content, terrainRules, start, number, mazeNumber }: Order): BuiltFloor {
  const design = designFloor(content, content.dungeons.get(start.dungeon), number);
  const { useFixedSeed, fixedSeed, width, height, deadEndRemovalRate, chambers } = design.maze;
  const seed = floorSeed(useFixedSeed ? normaliseSeed(fixedSeed) : start.seed, number);

  const arena = design.boss !== undefined;
  const maze = generateMaze({ seed, width, height, deadEndRemovalRate, chambers, arena });
  const plan = planFloor(maze, design.maze);
  const floor = Object.assign(bareFloor(maze, seed), { number, mazeNumber });

  floor.chambers = maze.arena ? [...maze.chambers, maze.arena] : maze.chambers;
  floor.points = plan.spawns.map(({ x, y, patrol }) => ({
    x,
    y,
    patrol,
    state: 'armed',
    rearmsAt: 0,
    used: false,
  }));
  furnish(floor, plan, design);
  layTerrain(terrainRules, design.biome, { floor, maze, plan, random: Random.stream(seed, 'terrain') });

  return { floor, notices: maze.notices };
}

/** The first floor takes the seed as it is, so that `mazelight maze` shows the same maze. */
function floorSeed(seed: string, number: number): string {
  return number === 1 ? seed : `${seed}\n${number}`;
}

/** Walls and floors with nothing in them. */
export function bareFloor(
  { grid, start, exit }: { grid: Grid; start: Cell; exit: Cell },
  seed: string,
): Floor {
  return {
    number: 1,
    mazeNumber: 1,
    seed,
    width: grid.width,
    height: grid.height,
    terrain: [...grid.cells].map((cell) => (cell === FLOOR ? 'plain' : 'wall')),
    explored: new Array<number>(grid.cells.length).fill(0),
    start,
    exit,
    chambers: [],
    things: [],
    hiddenTraps: [],
    enemies: [],
    points: [],
    spawned: 0,
    nextSpawnAt: 0,
    lastNoise: null,
    random: {
      spawns: randomState(seed, 'spawns'),
      combat: randomState(seed, 'combat'),
      loot: randomState(seed, 'loot'),
      boons: randomState(seed, 'boons'),
    },
  };
}

function furnish(floor: Floor, plan: FloorPlan, design: FloorDesign): void {
  const random = Random.stream(floor.seed, 'furnishing');
  let events = design.events;

  for (const { x, y, kind } of plan.triggers) {
    const trap = kind === 'trap' && random.pickWeighted(design.traps);
    const event = kind === 'event' && random.pickWeighted(events);

    if (trap) floor.hiddenTraps.push({ x, y, kind: 'trap', trap: trap.id });
    else if (event) floor.things.push({ x, y, kind: 'event', event: event.id });
    else floor.things.push({ x, y, kind: 'chest' });

    // No floor tells the same story twice.
    events = events.filter((other) => other !== event);
  }

  const isEnd = (cell: Cell) => sameCell(cell, floor.start) || sameCell(cell, floor.exit);
  for (const deadEnd of plan.nodes.deadEnds) {
    if (!isEnd(deadEnd)) floor.things.push(deadEndPrize(deadEnd, design, random));
  }
}

/** Every dead end pays. */
function deadEndPrize({ x, y }: Cell, { loot, items }: FloorDesign, random: Random): Thing {
  const item = random.chance(loot.itemChance) && random.pickWeighted(items);

  return item
    ? { x, y, kind: 'item', item: item.id }
    : { x, y, kind: 'coins', amount: random.between(loot.coinsMin, loot.coinsMax) };
}
