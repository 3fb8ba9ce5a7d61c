import { beforeAll, beforeEach, expect, it } from 'vitest';
import { programFor, readGolden, recordedHashes } from '../golden/golden.ts';
import { A_RUN, Player } from './player.ts';

const RELOADS = 10;

/** Runs in the page. In WebKit, a worker is several times quicker than a page that is being driven. */
function evaluateInWorker(program) {
  const source = `postMessage((0, eval)(${JSON.stringify(program)}))`;
  const worker = new Worker(URL.createObjectURL(new Blob([source], { type: 'text/javascript' })));

  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message));
  });
}

/** What must hold in any browser. Gives the player, for the tests that are one browser's own. */
export function testInBrowser(open) {
  const player = new Player();

  beforeAll(async () => {
    player.driver = await open();
    return () => player.driver.quit();
  });
  beforeEach(() => player.startAfresh());

  it('gives the hashes of the golden replays', async () => {
    const { entries, scripts } = readGolden();
    const hashes = await player.run(evaluateInWorker, await programFor(entries, scripts));

    expect(JSON.parse(hashes)).toEqual(scripts.map(recordedHashes));
  });

  it(`keeps the last move through ${RELOADS} reloads, and then verifies the run's replay`, async () => {
    await player.visit(A_RUN);
    await player.inTheMaze();
    await player.comeBack();

    for (let reload = 1; reload <= RELOADS; reload++) {
      const moved = await player.move();
      await player.driver.navigate().refresh();
      await player.continue();

      expect(await player.atRest(), `reload ${reload}`).toEqual(moved);
    }

    await player.abandon();
    await player.press('Watch');
    await player.reads('Verified');
  });

  it('opens the workshop, and comes back from it with no word of another tab', async () => {
    await player.visit('?debug=1');
    await player.press('Play');
    await player.visit('workshop.html');
    await player.reads('Goblin Scout');

    await player.driver.navigate().back();
    // A page out of the browser's cache would show the village, and then the other tab.
    await expect.poll(() => player.screen()).toBe('title');
  });

  return player;
}
