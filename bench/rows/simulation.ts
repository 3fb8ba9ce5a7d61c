import rot from 'rot-js';
import { BotRun } from '../../src/balance/bot-run.ts';
import { shippedPacks } from '../../src/cli/disk-packs.ts';
import { resultOrFail } from '../../src/cli/errors.ts';
import { loadContent } from '../../src/content/load.ts';
import { isFloor } from '../../src/core/grid.ts';
import { TICKS_PER_SECOND } from '../../src/core/ticks.ts';
import { generateMaze } from '../../src/world/maze.ts';
import { inputFor, race, type Speed } from '../harness.ts';

const SIDE = 41;
const MAZES = 20;
/** Seconds in a round, and so queries too. A few whole runs, so that each has its share of fights and new floors. */
const SECONDS = 1000;
/** The table gives the pace of a batch once it is under way. Its first few dozen runs are slower. */
const WARM_UP_MILLISECONDS = 5000;

/** Runs follow one another, so making floors, recording and the final hash are all in the time. */
export async function measureSimulation(): Promise<Speed[]> {
  const loaded = await loadContent(await shippedPacks());
  const content = resultOrFail(loaded.problems, loaded.content);

  let runs = 0;
  const begin = () => new BotRun(content, { dungeon: 'beach_cave', bot: 'careful', seed: `bench/${runs++}` });
  let run = begin();

  const ours = () => {
    let work = 1;
    for (let tick = 0; tick < TICKS_PER_SECOND; tick++) {
      work += run.advance().length;
      if (!run.outcome) continue;

      work += run.result().ticks;
      run = begin();
    }
    return work;
  };

  const mazes = Array.from({ length: MAZES }, (_, index) =>
    generateMaze({ seed: `bench/${index}`, width: SIDE, height: SIDE }),
  );

  const theirs = (turn: number) => {
    const { grid, start, exit } = inputFor(mazes, turn);
    let cells = 0;
    new rot.Path.AStar(exit.x, exit.y, (x, y) => isFloor(grid, x, y), { topology: 4 }).compute(
      start.x,
      start.y,
      () => cells++,
    );
    return cells;
  };

  const work = "One second of a bot's Beach Cave run";
  return [
    race({
      work,
      peer: `rot-js AStar, start to exit, ${SIDE} a side`,
      atLeast: 2.5,
      inputs: SECONDS,
      warmUpMilliseconds: WARM_UP_MILLISECONDS,
      ours,
      theirs,
    }),
  ];
}
