import { dailyPlan } from '../src/records/progress/daily.ts';
import { writeSave } from '../src/records/saves/save-file.ts';
import { shipped } from '../test/support/content.ts';
import { playerRunAt, saveText } from '../test/support/player-runs.ts';
import { abandon, button, inTheMaze, openPage, snapshot } from './support/screens.ts';
import { latestSave, plantSaves } from './support/storage.ts';
import { expect, test } from './support/test.ts';

const heart = shipped.upgrades.get('stout_heart');
const baseHealth = shipped.heroes.get('lantern_bearer').maxHealth;
const upgradedHealth = baseHealth + heart.effects[0].amount;

/** The bot walks the first floor. Half of this purse would buy two ranks of the upgrade. */
function onFirstStairs() {
  const playerRun = playerRunAt(shipped, 'tiny_woods', (_seen, command) => command.type === 'descend');
  playerRun.tracked.game.run.hero.gold = (heart.costs[0] + heart.costs[1]) * 2;
  return playerRun;
}

test('a boon is picked, the hero dies, and an upgrade bought with the gold lasts', async ({ page }) => {
  await plantSaves(page, [saveText(onFirstStairs())]);
  await page.goto('./?clock=turns&debug=1');
  await button(page, 'Continue').click();
  await inTheMaze(page);
  await page.keyboard.press('Enter');

  await expect.poll(() => snapshot(page)).toMatchObject({ prompt: { kind: 'boon' } });
  const before = await snapshot(page);
  const relic = before.prompt.boons.find(({ kind }) => kind === 'relic').id;
  await page.getByRole('button', { name: shipped.relics.get(relic).name }).click();
  await expect
    .poll(() => snapshot(page))
    .toMatchObject({ floor: 2, hero: { relics: [...before.hero.relics, relic] } });

  // A losing fight takes minutes, so the save of the new floor is given a deadly poison.
  await expect.poll(async () => (await latestSave(page)).run.playthrough.run.floor.number).toBe(2);
  const save = await latestSave(page);
  const { hero, tick } = save.run.playthrough.run;
  hero.statuses = [{ name: 'poison', endsAt: tick + 6000, strength: hero.maxHealth }];
  await page.goto('./?clock=realtime');
  await button(page, 'To the village').click();
  await openPage(page, 'Saves');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'save.json', mimeType: 'application/json', buffer: Buffer.from(writeSave(save)) });
  await page.getByRole('dialog').locator('.button-danger').click();
  await button(page, 'Continue').click();
  await expect(page.getByRole('heading', { name: 'The light goes out' })).toBeVisible();
  await expect(page.getByText('New in the bestiary')).toBeVisible();
  await expect(page.locator('.recap')).toContainText('no way out could be found');

  await button(page, 'Try from here').click();
  await inTheMaze(page);
  await expect(page.getByText('Time starts when you act')).toBeVisible();
  // Strike is tapped all through the death, and on into the result.
  await page.keyboard.press('Space');
  await page.evaluate(async () => {
    for (let taps = 0; taps < 12; await new Promise((done) => setTimeout(done, 100))) {
      const focused = document.querySelector<HTMLElement>('.result-actions :focus');
      if (focused) taps++;
      focused?.click();
    }
  });
  await expect(page.getByRole('heading', { name: 'The light goes out' })).toBeVisible();
  expect((await latestSave(page)).profile.history).toHaveLength(1);

  await expect(button(page, 'New maze')).toBeFocused();

  await button(page, 'To the village').click();
  const { gold } = (await latestSave(page)).profile;
  await openPage(page, 'Upgrades');
  await button(page, `Buy ${heart.name}`).dblclick();
  await expect(button(page, `Buy ${heart.name} for ${heart.costs[1]}`)).toBeFocused();
  await expect.poll(() => latestSave(page)).toMatchObject({ profile: { gold: gold - heart.costs[0] } });

  await openPage(page, 'History');
  await expect(page.getByText('Fell on B2F')).toBeVisible();
  await button(page, 'Play again').click();
  await inTheMaze(page);
  await expect(page.getByText(`${upgradedHealth}/${upgradedHealth}`)).toBeVisible();
  await abandon(page);

  await page.goto('./?clock=turns&debug=1');
  await button(page, 'Play').click();
  await button(page, 'Enter').click();
  await expect.poll(() => snapshot(page)).toMatchObject({ floor: 1, hero: { maxHealth: upgradedHealth } });
});

test('a hero is remembered, and a locked one says what opens it', async ({ page }) => {
  await plantSaves(page, [saveText(null, { cleared: ['tiny_woods'] })]);
  await page.goto('./?debug=1');
  await button(page, 'Play').click();
  await openPage(page, 'Heroes');
  await expect(page.getByText('Clear 2 different dungeons')).toBeVisible();
  await expect(button(page, 'Choose Bell Warden')).toHaveCount(0);
  await button(page, 'Choose Lantern-bearer').press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect.poll(() => latestSave(page)).toMatchObject({ profile: { hero: 'moth_thief' } });

  await page.reload();
  await button(page, 'Play').click();
  await button(page, 'Enter').click();
  await expect.poll(async () => (await latestSave(page)).run?.playthrough.start.hero).toBe('moth_thief');
});

test.describe('far from Greenwich', () => {
  test.use({ timezoneId: 'Asia/Seoul' });

  test("the daily run follows the UTC date and the site's packs, also after a reload", async ({ page }) => {
    await page.clock.setSystemTime('2026-12-25T20:00:00Z');
    await plantSaves(page, [saveText(null, { upgrades: { [heart.id]: 2 } })]);
    await page.goto('./?clock=turns');
    await button(page, 'Play').click();
    await openPage(page, 'Packs');
    await page.getByRole('switch', { name: 'mystery' }).click();
    await expect(page.getByRole('switch', { name: 'mystery' })).not.toBeChecked();

    await openPage(page, 'Daily');
    await expect(page.getByRole('heading', { name: 'The Descent' })).toBeVisible();
    await button(page, 'Set out').click();
    await inTheMaze(page);
    await expect
      .poll(async () => (await latestSave(page)).run?.playthrough.start)
      .toEqual(expect.objectContaining({ ...dailyPlan(shipped, '2026-12-25'), upgrades: {} }));

    await page.reload();
    await button(page, 'Continue').click();
    await abandon(page);
    await expect(page.getByText('You left the Descent on B1F.')).toBeVisible();
    await button(page, 'To the village').click();
    await openPage(page, 'Daily');
    await expect(page.getByText('Got to B1F')).toBeVisible();
  });

  test("a daily run's link starts that daily run, also on a later day", async ({ page }) => {
    await page.clock.setSystemTime('2026-12-27T20:00:00Z');
    await plantSaves(page, [saveText(null, { upgrades: { [heart.id]: 2 } })]);
    await page.goto('./?daily=2026-12-25&clock=turns');
    await inTheMaze(page);
    await expect
      .poll(async () => (await latestSave(page)).run)
      .toMatchObject({ daily: '2026-12-25', playthrough: { start: dailyPlan(shipped, '2026-12-25') } });

    await abandon(page);
    await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(/\?daily=2026-12-25&clock=turns$/);
    await expect(page).not.toHaveURL(/daily/);

    await page.goto('./?daily=2026-12-28');
    await expect(page.getByRole('dialog')).toContainText('There is no daily run for “2026-12-28”.');
  });
});
