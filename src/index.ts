export type { Cell } from './core/cell.ts';
export { type Grid, gridFromRows } from './core/grid.ts';
export type { Seed } from './core/random.ts';
export { generateMaze, type Maze, type MazeOptions, type Rect } from './world/maze.ts';
export { findPath } from './world/paths.ts';
export { computeFov, type Fov } from './world/sight.ts';
