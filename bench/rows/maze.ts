import rot from 'rot-js';
import { Random } from '../../src/core/random.ts';
import { carveMaze } from '../../src/world/carve.ts';
import { race, type Speed } from '../harness.ts';

const TARGETS = [
  { side: 41, atLeast: 2 },
  { side: 1001, atLeast: 4 },
];

/** Each side seeds its generator and carves a perfect maze into a new array of bytes. */
export function measureMaze(): Speed[] {
  return TARGETS.map(({ side, atLeast }) =>
    race({
      work: `Carving a maze, ${side} a side`,
      peer: 'rot-js EllerMaze',
      atLeast,
      ours: (turn) => carveMaze(side, side, Random.stream(turn, 'layout')).cells[side + 1] ?? 0,
      theirs: (turn) => {
        const cells = new Uint8Array(side * side);
        rot.RNG.setSeed(turn + 1);
        new rot.Map.EllerMaze(side, side).create((x, y, wall) => {
          cells[y * side + x] = 1 - wall;
        });
        return cells[side + 1] ?? 0;
      },
    }),
  );
}
