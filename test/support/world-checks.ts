import assert from 'node:assert/strict';
import { type Cell, sameCell } from '../../src/core/cell.ts';
import { type Grid, isFloor } from '../../src/core/grid.ts';
import { DEFAULT_PLAN, type FloorPlan, planFloor } from '../../src/world/floor-plan.ts';
import { generateMaze, type Maze, type MazeOptions } from '../../src/world/maze.ts';
import { contains } from '../../src/world/rect.ts';
import { computeFov } from '../../src/world/sight.ts';
import { floorCells, hasClearLine, plainSteps, waysFrom } from './world-oracles.ts';

// The unit tests run these checks on a sample, and the soak on thousands of seeds.

/** Walks through the sizes 21 to 61 and a spread of loops, chambers and arenas. */
function variedOptions(number: number): MazeOptions {
  return {
    seed: `floor ${number}`,
    width: 21 + 2 * (number % 21),
    height: 21 + 2 * ((number + Math.floor(number / 21)) % 21),
    deadEndRemovalRate: [0.3, 0, 0.3, 0.7, 1][number % 5],
    chambers: number % 4 === 3 ? 3 : 0,
    arena: number % 11 === 10,
  };
}

/** Checks every rule of a floor on `count` seeds. Returns the share of spawn points in each third. */
export function checkFloors(count: number): number[] {
  const thirds: number[] = [];

  for (let number = 0; number < count; number++) {
    const options = variedOptions(number);
    try {
      thirds.push(...checkFloor(options));
    } catch (cause) {
      throw new Error(`A rule is broken on ${JSON.stringify(options)}`, { cause });
    }
  }
  return [0, 1, 2].map((third) => thirds.filter((other) => other === third).length / thirds.length);
}

/** Returns the third of the floor in which each spawn point lies. */
function checkFloor(options: MazeOptions): number[] {
  const maze = generateMaze(options);
  const plan = planFloor(maze, DEFAULT_PLAN);
  const again = generateMaze(options);
  assert.deepEqual([again, planFloor(again, DEFAULT_PLAN)], [maze, plan], 'same seed, same floor');

  checkMaze(maze);
  checkPlan(maze, plan);

  const fromStart = plainSteps(maze.grid, maze.start);
  const steps = floorCells(maze.grid).map(fromStart);
  return plan.spawns.map((spawn) => {
    const nearer = steps.filter((other) => other < fromStart(spawn)).length;
    return Math.floor((3 * nearer) / steps.length);
  });
}

export function checkMaze({ grid, start, exit, arena }: Maze): void {
  const floor = floorCells(grid);
  const fromStart = plainSteps(grid, start);
  const farthest = Math.max(...floor.map(fromStart));
  const isInside = ({ x, y }: Cell) => x > 0 && y > 0 && x < grid.width - 1 && y < grid.height - 1;

  assert.deepEqual(start, floor[0], 'the start is at the top left');
  assert(floor.every(isInside), 'the border is closed');
  assert(Number.isFinite(farthest), 'every floor cell can be reached');
  assert(isFloor(grid, exit.x, exit.y), 'the exit is floor');

  if (arena) assert(contains(arena, exit) && !contains(arena, start), 'the arena holds the exit alone');
  else assert.equal(fromStart(exit), farthest, 'the exit is farthest');
}

function checkPlan(maze: Maze, { nodes, spawns, triggers }: FloorPlan): void {
  const { grid } = maze;
  const fromStart = plainSteps(grid, maze.start, 5);
  const fromExit = plainSteps(grid, maze.exit, 5);
  const isClear = (cell: Cell) => fromStart(cell) >= 5 && fromExit(cell) >= 5;
  const floor = floorCells(grid);
  const ofShape = (shape: string) => floor.filter((cell) => shapeOf(maze, cell) === shape);

  assert.deepEqual(nodes, {
    junctions: ofShape('junction'),
    corners: ofShape('corner'),
    deadEnds: ofShape('dead end'),
  });

  assert.equal(spawns.length, Math.min(15, Math.max(5, Math.floor(floor.length / 30))), 'spawn points');
  for (const spawn of spawns) {
    const fromSpawn = plainSteps(grid, spawn, 10);
    const [post, ...stops] = spawn.patrol;

    assert(isClear(spawn), 'a spawn point is clear of start and exit');
    assert.match(shapeOf(maze, spawn), /junction|corner|dead end/);
    assert.equal(spawns.filter((other) => fromSpawn(other) < 5).length, 1, 'spawn points are 5 apart');
    assert(post && sameCell(post, spawn), 'a patrol begins at its point');
    assert(stops.length >= 1 && stops.length <= 3 && areDistinct(spawn.patrol), '2 to 4 distinct nodes');
    for (const stop of stops) {
      assert.match(shapeOf(maze, stop), /junction|corner/);
      assert(fromSpawn(stop) <= 10 && fromStart(stop) >= 5, 'a stop is in reach, and clear of the start');
    }
  }

  assert(triggers.length >= 3 && triggers.length <= 8 && areDistinct(triggers), '3 to 8 triggers');
  assert.equal(new Set(triggers.map((trigger) => trigger.kind)).size, 3, 'every kind of trigger');
  for (const trigger of triggers) {
    assert(isClear(trigger), 'a trigger is clear of start and exit');
    assert.equal(shapeOf(maze, trigger), 'corridor');
  }
}

function shapeOf({ grid, chambers, arena }: Maze, cell: Cell): string {
  if (!isFloor(grid, cell.x, cell.y)) return 'wall';
  if ([...chambers, arena].some((space) => space && contains(space, cell))) return 'open space';

  const [first, second, third] = waysFrom(grid, cell);
  if (third) return 'junction';
  if (!first || !second) return 'dead end';
  return first.x === second.x || first.y === second.y ? 'corridor' : 'corner';
}

function areDistinct(cells: Cell[]): boolean {
  return new Set(cells.map(({ x, y }) => `${x},${y}`)).size === cells.length;
}

/** Compares sight between every two floor cells with the oracle. Returns how many pairs see each other. */
export function checkSight(grid: Grid, range: number): number {
  const viewers = floorCells(grid).map((cell) => ({ ...cell, fov: computeFov(grid, cell, range) }));
  let pairs = 0;

  for (const viewer of viewers) {
    assert.equal(new Set(viewer.fov.cells).size, viewer.fov.cells.length, 'each cell is listed once');

    for (const other of viewers) {
      const inRange = (viewer.x - other.x) ** 2 + (viewer.y - other.y) ** 2 <= range ** 2 + range;
      const sees = viewer.fov.has(other.x, other.y);
      const fail = (fault: string) =>
        assert.fail(`${viewer.x},${viewer.y} to ${other.x},${other.y} ${fault}`);

      if (sees !== (inRange && hasClearLine(grid, viewer, other))) fail('differs from the oracle');
      if (sees !== other.fov.has(viewer.x, viewer.y)) fail('is one-way');
      if (sees && other !== viewer) pairs++;
    }
  }
  return pairs / 2;
}
