import { setImmediate } from 'node:timers/promises';
import { getHeapCodeStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import { commandOf } from '../src/balance/bot-run.ts';
import { ticksIn } from '../src/core/ticks.ts';
import { BOTS } from '../src/pilot/bots/index.ts';
import { beginPlayerRun } from '../src/records/player-run.ts';
import { newProfile } from '../src/records/progress/profile.ts';
import { Recorder } from '../src/records/replays/recorder.ts';
import { contentWith } from '../test/support/content.ts';

const EARLY = 20;
const LATE = 100;
const MOST_TICKS_A_FLOOR = 100_000;
const TICKS_BETWEEN_SAVES = ticksIn(10);
const MOST_HEAP_RATIO = 1.2;
/** The test runner's own heap flatters that ratio. Keeping each floor's grids would pass it, but not this. */
const MOST_BYTES_A_FLOOR = 20_000;

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');

/** The heap with its buffers, less the code that V8 goes on compiling as it meets new monsters. */
async function heap() {
  await setImmediate();
  collect();

  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers - getHeapCodeStatistics().code_and_metadata_size;
}

const kilobytes = (bytes) => `${Math.round(bytes / 1000)} kB`;

function report(tracked, bytes, stored) {
  const parts = Object.entries(tracked.snapshot()).map(
    ([name, part]) => `${name} ${kilobytes(JSON.stringify(part).length)}`,
  );

  console.log(
    `Floor ${tracked.game.run.floor.number}: heap ${kilobytes(bytes)}. Saved: ${parts.join(', ')}.`,
  );
  console.log(`Replay handed to storage, before compression: ${kilobytes(stored)}.`);
}

it('an endless run keeps its memory flat for 100 floors', async () => {
  const content = await contentWith({
    'heroes.json': {
      heroes: [{ id: 'lantern_bearer', maxHealth: 1_000_000, attack: 5000, defense: 100_000 }],
    },
  });
  const { tracked } = beginPlayerRun(content, newProfile(), { dungeon: 'endless', seed: 'deep' });
  const { game } = tracked;
  const bot = BOTS.careful(content, 'deep');
  // As in the game, each save takes the commands and the film out of memory.
  const recorder = new Recorder(tracked, 'deep');
  let stored = 0;

  async function heapOnFloor(floor) {
    while (game.run.floor.number < floor) {
      tracked.advance(commandOf(bot, game));
      if (game.run.tick % TICKS_BETWEEN_SAVES === 0) stored += recorder.cut()?.footage.length ?? 0;

      const stalled =
        game.run.outcome !== 'playing' || tracked.metrics.floors.at(-1).ticks > MOST_TICKS_A_FLOOR;
      if (stalled) throw new Error(`The bot got no further than floor ${game.run.floor.number}.`);
    }
    const bytes = await heap();
    report(tracked, bytes, stored);
    return bytes;
  }

  const early = await heapOnFloor(EARLY);
  const late = await heapOnFloor(LATE);
  const growth = (late - early) / (LATE - EARLY);
  console.log(`Ratio ${(late / early).toFixed(3)}: ${kilobytes(growth)} more for each floor.`);

  expect(late / early).toBeLessThan(MOST_HEAP_RATIO);
  expect(growth).toBeLessThan(MOST_BYTES_A_FLOOR);
});
