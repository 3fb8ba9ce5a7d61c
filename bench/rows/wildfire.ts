import { FLOOR, solidGrid } from '../../src/core/grid.ts';
import { TICKS_PER_SECOND } from '../../src/core/ticks.ts';
import { bareFloor } from '../../src/game/floor/build.ts';
import { plainStart, resumeRun, startRun } from '../../src/game/start.ts';
import { step } from '../../src/game/step.ts';
import { layTile } from '../../src/game/tiles/changes.ts';
import { fillRect } from '../../src/world/rect.ts';
import { shipped } from '../../test/support/content.ts';
import type { Amount } from '../harness.ts';

const SIDE = 61;
const SECONDS = 8;
/** Fires this far apart have joined before the first burns out, so the whole floor is alight at once. */
const SPACING = 4;
const ENDLESS_HEALTH = 1_000_000;

/** The rules alone, from the first flames to the last. Half of real time is left for the picture. */
export function measureWildfire(): Amount[] {
  const grid = solidGrid(SIDE, SIDE);
  fillRect(grid.cells, SIDE, { x: 1, y: 1, width: SIDE - 2, height: SIDE - 2 }, FLOOR);

  const { run } = startRun(shipped, plainStart(shipped, { dungeon: 'classic_maze', seed: 'bench' }));
  run.floor = bareFloor({ grid, start: run.floor.start, exit: { x: 0, y: 0 } }, 'bench');
  run.floor.layers.cover = Array.from(grid.cells, (cell) => (cell === FLOOR ? 'grass' : ''));
  Object.assign(run.hero, { health: ENDLESS_HEALTH, maxHealth: ENDLESS_HEALTH });
  const game = resumeRun(shipped, run);

  for (let y = 2; y < SIDE; y += SPACING) {
    for (let x = 2; x < SIDE; x += SPACING) layTile(game, { x, y }, 'fire');
  }

  const seconds = Array.from({ length: SECONDS }, () => {
    const began = performance.now();
    for (let tick = 0; tick < TICKS_PER_SECOND; tick++) step(game);
    return performance.now() - began;
  });
  if (game.run.floor.layers.cover.includes('grass')) throw new Error('Some of the grass never burnt.');

  const work = `The slowest second of a ${SIDE}×${SIDE} floor of burning grass`;
  return [{ kind: 'amount', work, amount: Math.max(...seconds), unit: 'ms', atMost: 500 }];
}
