import type { Page } from '@playwright/test';
import { plantSaves } from '../../e2e/support/storage.ts';
import { ticksIn } from '../../src/core/ticks.ts';
import { alert } from '../../src/game/ai/awareness.ts';
import { spawnEnemy } from '../../src/game/director/spawn.ts';
import { resumeRun } from '../../src/game/start.ts';
import { layTile } from '../../src/game/tiles/changes.ts';
import { beginPlayerRun } from '../../src/records/player-run.ts';
import { newProfile } from '../../src/records/progress/profile.ts';
import { writeSave } from '../../src/records/saves/save-file.ts';
import { saveRun } from '../../src/records/saves/saved-run.ts';
import { PLAIN } from '../../src/world/tile-map.ts';
import { shipped } from '../../test/support/content.ts';
import { untilPlayable, WINDOW, withPage, withSite } from '../browser.ts';
import { type Amount, inputFor, median } from '../harness.ts';
import { frameCostsDuring, paceFrames } from '../stopwatches.ts';

const ROOM = { width: 15, height: 9 };
/** The fight is in the three middle rows. Grass fills the rest, and fire crosses it in the time that is measured. */
const AISLE = 5;
const ENEMIES = 8;
const SECONDS = 7;
const ENDLESS_HEALTH = 1_000_000;
const KEYS = ['ArrowLeft', 'Space', 'ArrowRight', 'Space'];
const TICKS_BETWEEN_KEYS = 15;
const POLL_MILLISECONDS = 100;

/** A save in which the hero stands among eight enemies, in a room that has just caught fire. */
function burningRoom(): string {
  const profile = newProfile();
  const playerRun = beginPlayerRun(shipped, profile, { dungeon: 'tiny_woods', seed: 'bench' });
  const { run } = playerRun.tracked.game;
  const { floor, hero } = run;

  for (let y = 1; y <= ROOM.height; y++) {
    for (let x = 1; x <= ROOM.width; x++) {
      floor.layers.ground[y * floor.width + x] = PLAIN;
      floor.layers.cover[y * floor.width + x] = Math.abs(y - AISLE) > 1 ? 'grass' : '';
    }
  }
  Object.assign(floor, { enemies: [], points: [], things: [], hiddenTraps: [] });
  Object.assign(hero, { x: 8, y: AISLE, health: ENDLESS_HEALTH, maxHealth: ENDLESS_HEALTH });

  const game = resumeRun(shipped, run);
  for (let y = 1; y <= ROOM.height; y++) {
    for (const x of Math.abs(y - AISLE) > 1 ? [1, 2, 3] : []) layTile(game, { x, y }, 'fire');
  }
  for (let turn = 0; turn < ENEMIES; turn++) {
    const at = { x: 5 + 2 * (turn >> 1), y: AISLE + (turn % 2 ? 1 : -1) };
    const monster = inputFor(game.cache.design.enemies, turn).id;
    alert(game, spawnEnemy(game, { monster, at, origin: 'test', maxHealth: ENDLESS_HEALTH }));
  }

  Object.assign(run, game.run);
  return writeSave({ savedAt: Date.now(), profile, run: saveRun(playerRun) });
}

export function measureBlaze(): Promise<Amount[]> {
  return withSite((url) =>
    withPage({ renderer: 'canvas', viewport: WINDOW }, async (page) => {
      await page.addInitScript(paceFrames);
      await plantSaves(page, [burningRoom()], url);
      await page.goto(`${url}?clock=realtime&renderer=canvas&debug=1`);
      await page.getByRole('button', { name: 'Continue' }).click();
      await untilPlayable(page);

      const amount = median(await frameCostsDuring(page, () => paceAndStrike(page)));
      const work = `A frame's script, median, a burning room with ${ENEMIES} enemies`;
      return [{ kind: 'amount', work, amount, unit: 'ms', atMost: 3 }];
    }),
  );
}

async function paceAndStrike(page: Page): Promise<void> {
  for (let turn = 0; turn * TICKS_BETWEEN_KEYS < ticksIn(SECONDS); turn++) {
    await page.keyboard.press(inputFor(KEYS, turn));
    await page.waitForFunction(`mazelight.snapshot().tick >= ${(turn + 1) * TICKS_BETWEEN_KEYS}`, undefined, {
      polling: POLL_MILLISECONDS,
    });
  }
}
