import { join } from 'node:path';
import { writeFiles } from '../test/support/files.ts';
import { axeViolations, clippedText } from './support/audit.ts';
import { copied, iconButton, laterBuild, replaceFiles, test } from './support/host.ts';
import { button, inTheMaze, openPage, snapshot } from './support/screens.ts';
import { expect } from './support/test.ts';

const LATER_SCRIPT = /\.2\.js$/;

const script = (page) => page.locator('script[type="module"]');

/** Has the browser look for a new build now. It gives the state in which that build's worker comes to rest. */
function lookForUpdate(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();

    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === 'installing') await new Promise((done) => (worker.onstatechange = done));
    return worker?.state ?? 'redundant';
  });
}

test('a new build waits for the run and for other tabs, and the save is kept', async ({
  page,
  context,
  host,
  folder,
}) => {
  await page.goto(`${host.url}?dungeon=tiny_woods&seed=abc&clock=turns&debug=1`);
  await inTheMaze(page);
  await copied(page);

  replaceFiles(host.game, await laterBuild(join(folder, 'later')));
  expect(await lookForUpdate(page)).toBe('installed');

  // The server has lost the old build's code, and this page has yet to load some of it.
  await page.keyboard.press('Escape');
  const { hash } = await snapshot(page);
  await expect(iconButton(page, 'Update')).toHaveCount(0);
  await button(page, 'Save and').click();
  await openPage(page, 'Packs');
  await expect(page.getByRole('heading', { name: 'Packs', exact: true })).toBeVisible();

  const workshop = await context.newPage();
  await workshop.goto(`${host.url}workshop.html`);
  await expect(workshop.locator('#last-resort')).toHaveCount(0);
  await expect(script(workshop)).not.toHaveAttribute('src', LATER_SCRIPT);

  await iconButton(page, 'Update ready').click();
  await expect(page.getByRole('dialog')).toContainText("Close the game's other tabs");
  expect([...(await axeViolations(page)), ...(await clippedText(page))]).toEqual([]);
  await page.keyboard.press('Escape');
  await expect(script(page)).not.toHaveAttribute('src', LATER_SCRIPT);

  await workshop.close();
  await host.stop();
  await expect(async () => {
    // The browser takes a moment to forget a closed tab.
    if (await page.getByRole('dialog').isVisible()) await page.keyboard.press('Escape');
    if (await iconButton(page, 'Update ready').isVisible())
      await iconButton(page, 'Update ready').click({ timeout: 5000 });
    await expect(script(page)).toHaveAttribute('src', LATER_SCRIPT, { timeout: 5000 });
  }).toPass();

  await iconButton(page, 'Continue').click();
  await inTheMaze(page);
  expect(await snapshot(page)).toMatchObject({ hash });
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
});

test('a half-uploaded build changes nothing, and the whole one is taken at the title', {
  tag: '@soak',
}, async ({ page, host, folder }) => {
  await page.goto(host.url);
  await copied(page);

  const later = await laterBuild(join(folder, 'later'));
  const [cutOff] = Object.keys(later).filter(
    (path) => path.startsWith('assets/workshop') && path.endsWith('.js'),
  );
  replaceFiles(host.game, { ...later, [cutOff]: later[cutOff].subarray(0, 100) });
  host.edit('packs/mystery/dungeons.json', (text) => text.replace('"Tiny Woods"', '"Vast Woods"'));
  expect(await lookForUpdate(page)).toBe('redundant');

  // The later build's packs may need the later build's code.
  await page.reload();
  await button(page, 'Play$').click();
  await expect(iconButton(page, 'Tiny Woods')).toBeVisible();
  await expect(script(page)).not.toHaveAttribute('src', LATER_SCRIPT);
  expect(await lookForUpdate(page)).toBe('redundant');

  writeFiles(host.game, { [cutOff]: later[cutOff] });
  await page.reload();
  await expect(async () => {
    // A look that began before the upload ended fails once more. The game looks again on coming into view.
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expect(script(page)).toHaveAttribute('src', LATER_SCRIPT, { timeout: 2000 });
  }).toPass();
  await button(page, 'Play$').click();
  await expect(iconButton(page, 'Vast Woods')).toBeVisible();
});
