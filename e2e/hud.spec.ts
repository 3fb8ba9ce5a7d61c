import { sameCell } from '../src/core/cell.ts';
import { ahead } from '../src/core/direction.ts';
import { TEXT_SIZE } from '../src/records/saves/settings.ts';
import { shipped } from '../test/support/content.ts';
import { playerRunAt, saveText } from '../test/support/player-runs.ts';
import { axeViolations, settle } from './support/audit.ts';
import { overlapping, useWindow } from './support/layout.ts';
import { button, inTheMaze } from './support/screens.ts';
import { plantSaves } from './support/storage.ts';
import { expect, test } from './support/test.ts';
import { SAVES } from './support/tour-saves.ts';

const WINDOWS = [
  { width: 390, height: 844 },
  { width: 600, height: 800 },
  { width: 844, height: 390 },
  { width: 1280, height: 720 },
];

/** The hero faces an enemy with four skills, of which the first has no PP left. */
function faceToFace() {
  const playerRun = playerRunAt(
    shipped,
    'beach_cave',
    ({ hero, enemies }) =>
      hero.skills.length === 4 && enemies.some((enemy) => sameCell(enemy, ahead(hero, hero.facing))),
  );
  playerRun.tracked.game.run.hero.skills[0].pp = 0;
  return saveText(playerRun);
}

const LABELS = '.hud-slots :is(.key-hint, .factor)';
const PANELS = '.vitals, .hud-foe, .place, .tools, .hud-slots, .log-links, .recent-lines, .hud-callouts > *';

for (const textSize of [1, TEXT_SIZE.most]) {
  test(`no panel or label of the HUD covers another at text size ${textSize}`, async ({ page }) => {
    await plantSaves(page, [faceToFace()]);
    await page.evaluate(
      (textSize) => localStorage.setItem('mazelight/settings', JSON.stringify({ textSize })),
      textSize,
    );
    await page.goto('./?clock=turns');
    await button(page, 'Continue').click();
    await inTheMaze(page);
    await expect(page.locator('.factor')).toHaveCount(4);

    for (const window of WINDOWS) {
      await page.setViewportSize(window);
      await settle(page);
      for (const parts of [LABELS, PANELS]) {
        expect.soft(await overlapping(page, parts), `${window.width}×${window.height}`).toEqual([]);
      }
    }
    await expect(page.locator('[data-action="skill1"]')).toHaveClass(/slot-spent/);
    expect(await axeViolations(page)).toEqual([]);
  });
}

test('a lesson leaves the tools clear, under the tallest minimap', async ({ page }) => {
  await plantSaves(page, [SAVES.twisted()]);
  await page.goto('./?clock=turns');
  await button(page, 'Continue').click();
  await expect(page.locator('.lesson')).toBeVisible();

  for (const textSize of [TEXT_SIZE.least, 1, 1.25, TEXT_SIZE.most]) {
    for (const [width, height] of [
      [1280, 720],
      [1366, 768],
      [1920, 1080],
    ]) {
      await useWindow(page, { width, height, textSize, pointerType: 'mouse' });
      expect.soft(await overlapping(page, PANELS), `${width}×${height} at ${textSize}`).toEqual([]);
    }
  }
});
