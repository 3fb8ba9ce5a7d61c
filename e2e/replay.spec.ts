import { readFile } from 'node:fs/promises';
import { readReplay, writeReplay } from '../src/records/replays/replay-file.ts';
import { firstBadTickOf } from '../src/records/replays/rerun.ts';
import { programFor, readGolden, recordedHashes } from '../test/golden/golden.ts';
import { shipped } from '../test/support/content.ts';
import { replayOf } from '../test/support/replays.ts';
import { abandon, button, exploreUntil, openPage, snapshot } from './support/screens.ts';
import { expect, test } from './support/test.ts';

const viewerOn = (page) => page.getByRole('dialog', { name: 'Replay', exact: true });

async function toHistory(page, url) {
  await page.goto(url);
  await button(page, 'Play').click();
  await openPage(page, 'History');
}

async function openFile(page, bytes) {
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Open a replay file').click();
  await (await choosing).setFiles({ name: 'run.replay', mimeType: '', buffer: Buffer.from(bytes) });
}

test('a run that spans two visits is watched from its result, and its file verifies in Node', async ({
  page,
}) => {
  await page.goto('./?dungeon=classic_maze&seed=replay&clock=turns&debug=1');
  await exploreUntil(page, ({ tick }) => tick > 150);
  await page.goto('./?clock=turns&debug=1');
  await button(page, 'Continue').click();
  await exploreUntil(page, ({ tick }) => tick > 330);
  await abandon(page);

  await button(page, 'Watch').click();
  await expect(viewerOn(page).getByRole('status')).toContainText('Verified');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Watch')).toBeFocused();

  const downloading = page.waitForEvent('download');
  await button(page, 'Save replay').click();
  const replay = readReplay(await readFile(await (await downloading).path()));

  expect((await downloading).suggestedFilename()).toBe('classic_maze-replay.replay');
  expect(replay).toMatchObject({ flaw: null, end: { hash: (await snapshot(page)).hash } });
  expect(firstBadTickOf(shipped, replay)).toBeNull();
});

test('a run can be watched from the history on a later visit', async ({ page }) => {
  await page.goto('./?dungeon=tiny_woods&seed=replay&clock=turns');
  await abandon(page);
  await button(page, 'Watch').waitFor();

  await toHistory(page, './');
  await button(page, 'Watch').click();
  await expect(viewerOn(page).getByRole('status')).toContainText('Verified');
  await expect(viewerOn(page).locator('.place-name')).toHaveText('Tiny Woods');
});

test("after a monster's damage is changed, an old replay plays from its film, and says so", async ({
  page,
  site,
}) => {
  const replay = replayOf(shipped, { dungeon: 'tiny_woods' });
  await site.edit('packs/mystery/monsters.json', (text) =>
    text.replace(/("attackDamage": *)[\d.]+/, '$1777'),
  );
  await toHistory(page, site.url);
  await openFile(page, writeReplay(replay));

  const viewer = viewerOn(page);
  const timeline = viewer.getByRole('slider');
  await expect(viewer.getByRole('status')).toContainText(/Film.*other packs/);
  await expect(timeline).not.toHaveValue('0');

  await viewer.getByRole('button', { name: 'Pause' }).click();
  await viewer.getByRole('combobox').selectOption({ index: 1 });
  await expect(viewer.locator('.place-floor')).toHaveText('B2F');
  await timeline.fill('0');
  await expect(viewer.locator('.place-floor')).toHaveText('B1F');

  await timeline.fill(String(replay.end.tick - 120));
  await viewer.getByRole('button', { name: 'Speed ×1' }).click();
  await expect(viewer.getByRole('button', { name: 'Speed ×2' })).toBeVisible();
  await viewer.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(viewer.locator(`.title-${replay.end.outcome}`)).toBeVisible();
});

test('the kept replay plays with its pack gone, under its own names', async ({ page, site }) => {
  await site.editPackList((packs) => packs.slice(0, 1));
  await toHistory(page, site.url);
  await openFile(page, await readFile('test/fixtures/replays/replay-1-film-1.replay'));

  const viewer = viewerOn(page);
  await expect(viewer.getByRole('status')).toContainText('Film');
  await expect(viewer.locator('.place-name')).toHaveText('Beach Cave');
  await viewer.getByRole('combobox').selectOption({ index: 2 });
  await expect(viewer.locator('.place-floor')).toHaveText('B3F');

  const timeline = viewer.getByRole('slider');
  await expect(timeline).not.toHaveValue(await timeline.inputValue());
});

test('a file that cannot be shown is explained, and the game goes on', async ({ page }) => {
  const kept = await readFile('test/fixtures/replays/replay-1-film-1.replay');
  const spoilt = readReplay(kept);
  spoilt.film.frames.splice(1, 0, { wait: 10, sight: [1e9] });
  await toHistory(page, './');

  for (const [bytes, why] of [
    [kept.subarray(0, 5000), 'damaged or cut off'],
    ['{"mazelightReplay":999}', 'newer version'],
    [writeReplay({ ...spoilt, flaw: 'changed' }), 'damaged or cut off'],
  ]) {
    await openFile(page, bytes);
    await expect(page.getByRole('dialog', { name: 'This replay cannot be shown' })).toContainText(why);
    await page.keyboard.press('Escape');
  }
  await expect(button(page, 'Open a replay file')).toBeVisible();
});

test('the golden replays give the same hashes in the browser', async ({ page }) => {
  const { entries, scripts } = readGolden();
  const hashes = await page.evaluate<string>(await programFor(entries, scripts));

  expect(JSON.parse(hashes)).toEqual(scripts.map(recordedHashes));
});
