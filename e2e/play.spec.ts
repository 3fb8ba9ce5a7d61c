import { ahead, DIRECTIONS, OPPOSITE } from '../src/core/direction.ts';
import { indexOf } from '../src/core/grid.ts';
import { KEYS } from '../src/ui/controls/keys.ts';
import { shipped } from '../test/support/content.ts';
import { playerRunAt, saveText } from '../test/support/player-runs.ts';
import { atRest, button, frames, inTheMaze, snapshot } from './support/screens.ts';
import { plantSaves } from './support/storage.ts';
import { expect, test } from './support/test.ts';

async function enter(page, clock, dungeon = 'beach_cave', seed = 'abc') {
  await page.goto(`./?dungeon=${dungeon}&seed=${seed}&clock=${clock}&debug=1`);
  await inTheMaze(page);
}

/** Takes over a bot's run at the moment that `stop` picks. */
function takeOver(page, stop) {
  return carryOn(page, playerRunAt(shipped, 'beach_cave', stop));
}

async function carryOn(page, playerRun) {
  await plantSaves(page, [saveText(playerRun)]);
  await page.goto('./?clock=turns&debug=1');
  await button(page, 'Continue').click();
  await inTheMaze(page);
}

/** The start is in the top left corner, so a way leads east or south. */
async function wayOut(page) {
  const { hero, fog } = await snapshot(page);
  const isEast = fog[hero.y][hero.x + 2] !== '0';
  return isEast ? { code: 'KeyD', dx: 1, dy: 0 } : { code: 'KeyS', dx: 0, dy: 1 };
}

test.use({ reducedMotion: 'no-preference' });

const firstOption = (page) => page.locator('.choices .option:enabled').first();

test('a run is played with keys from the title to the result', { tag: '@soak' }, async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem('mazelight/settings', '{"gameSpeed":2}'));
  await page.goto('./?clock=turns&debug=1');
  await expect(button(page, 'Play')).toBeFocused();
  await page.keyboard.press('Enter');
  await button(page, 'All dungeons').click();
  await button(page, 'The Maze').click();
  await page.getByLabel('Seed').pressSequentially('wasd 1x');
  await button(page, 'Enter').press('Enter');
  await inTheMaze(page);
  expect((await snapshot(page)).seed).toBe('wasd 1x');

  // This player explores, waits when anyone is near, and never fights back: the end is sure, one way or the other.
  for (let now = await atRest(page); now.outcome === 'playing'; now = await atRest(page)) {
    const isNear = ({ x, y }) => Math.abs(x - now.hero.x) + Math.abs(y - now.hero.y) <= 1;

    if (await page.getByRole('dialog').isVisible()) await firstOption(page).click();
    else if (now.enemies.some(isNear))
      for (let turn = 0; turn < 4; turn++) await page.keyboard.press('Period');
    else if (!now.stairs) await page.keyboard.press('KeyX');
    else
      await page.keyboard.press(
        now.stairs.x === now.hero.x && now.stairs.y === now.hero.y ? 'Enter' : 'KeyG',
      );
  }
  await expect(page.getByRole('heading', { name: /The light goes out|Cleared/ })).toBeVisible();
});

test('in turns one tap is one action, and the HUD follows', async ({ page }) => {
  await enter(page, 'turns');
  const { hero } = await snapshot(page);
  const { code, dx, dy } = await wayOut(page);

  await page.keyboard.press(code);
  expect((await atRest(page)).hero).toMatchObject({ x: hero.x + dx, y: hero.y + dy });

  await page.keyboard.press('Shift+ArrowUp');
  await page.keyboard.press('Digit1');
  await page.keyboard.press('KeyC');
  expect((await atRest(page)).hero).toMatchObject({ x: hero.x + dx, facing: 'north', shuttered: true });
  await expect(page.locator('[data-action="skill1"] .slot-count')).toHaveText(String(hero.skills[0].pp - 1));
  await expect(page.getByRole('log')).toContainText('You shutter the lantern.');

  await page.keyboard.press('KeyG');
  await expect(page.getByText('You have not found the stairs yet.')).toBeVisible();
});

test('keys go by position, and never scroll the page', async ({ page }) => {
  await enter(page, 'turns');
  const send = (init) =>
    page.evaluate((init) => {
      const wasLeftAlone = document.body.dispatchEvent(
        new KeyboardEvent('keydown', { bubbles: true, cancelable: true, ...init }),
      );
      document.body.dispatchEvent(new KeyboardEvent('keyup', { bubbles: true, ...init }));
      return wasLeftAlone;
    }, init);

  expect(await send({ key: 'ㅈ', code: 'KeyW' })).toBe(false);
  expect((await atRest(page)).hero.facing).toBe('north');
  expect(await send({ code: 'ArrowDown', repeat: true })).toBe(false);
  expect(await send({ code: 'Space', repeat: true })).toBe(false);
  expect(await send({ code: 'KeyL', ctrlKey: true })).toBe(true);
});

test('every menu stops real time, and closes on its own key', async ({ page }) => {
  await enter(page, 'realtime');

  for (const [key, title] of [
    ['KeyB', 'Bag'],
    ['KeyM', 'Beach Cave B1F'],
    ['KeyL', 'Inspect'],
    ['KeyJ', 'Log'],
    ['Shift+Slash', 'Help'],
    ['Escape', 'Paused'],
  ]) {
    await page.keyboard.press(key);
    await expect(page.getByRole('dialog', { name: title })).toBeVisible();
    const { tick } = await snapshot(page);
    await frames(page, 5);
    expect((await snapshot(page)).tick).toBe(tick);

    await page.keyboard.press(key);
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect.poll(async () => (await snapshot(page)).tick).toBeGreaterThan(tick);
  }
});

test('leaving the window pauses, and lets go of a key that never comes up', async ({ page }) => {
  await enter(page, 'realtime');
  await page.keyboard.down((await wayOut(page)).code);
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  await expect(button(page, 'Resume')).toBeFocused();
  const { hero, tick } = await snapshot(page);

  await page.keyboard.press('Enter');
  await expect.poll(async () => (await snapshot(page)).tick).toBeGreaterThan(tick + 60);
  expect((await snapshot(page)).hero).toMatchObject({ x: hero.x, y: hero.y });
});

test('the mouse travels and works the HUD, and leaves the keys working', async ({ page }) => {
  // Nothing comes into sight on this seed's first steps, so nothing stops the journey.
  await enter(page, 'turns', 'classic_maze', 'mouse');
  const { hero, fog } = await snapshot(page);
  const { dx, dy } = await wayOut(page);
  const goal = { x: hero.x + 2 * dx, y: hero.y + 2 * dy };

  await button(page, 'Map').click();
  const map = page.locator('.full-map .map-box canvas');
  const side = (await map.boundingBox()).width / fog[0].length;
  await map.click({ position: { x: (goal.x + 0.5) * side, y: (goal.y + 0.5) * side } });
  expect((await atRest(page)).hero).toMatchObject(goal);

  await button(page, 'Shutter the lantern').click();
  await page.keyboard.press('Space');
  expect((await atRest(page)).hero.shuttered).toBe(true);

  await page.locator('.run-stage').click({ button: 'right' });
  await expect(page.getByRole('dialog', { name: 'Inspect' })).toContainText('Quick Attack');
});

test('exploring leads to the first choice, whose relic shows with its family', async ({ page }) => {
  await carryOn(
    page,
    playerRunAt(shipped, 'tiny_woods', () => true),
  );

  await page.keyboard.press('KeyX');
  const choice = page.getByRole('dialog', { name: 'Take one, and the others go' });
  await expect(choice.getByRole('button', { name: /1\/3/ })).toHaveCount(3);
  await page.locator('.choices-armed .option').nth(1).click();

  await expect(page.locator('.hud-vitals')).toContainText('1/3');
  expect((await snapshot(page)).hero.relics).toHaveLength(1);
});

test('an item is thrown by its key, and from the bag', async ({ page }) => {
  const playerRun = playerRunAt(shipped, 'classic_maze', () => true);
  playerRun.tracked.game.run.hero.bag.push({ id: 'water_flask', count: 1 });
  await carryOn(page, playerRun);

  await page.keyboard.press('KeyE');
  await expect(page.getByRole('log')).toContainText('You throw Flask of Water.');

  await page.keyboard.press('KeyB');
  await button(page, 'Throw Small Potion').click();
  await expect(page.getByRole('log')).toContainText('You throw Small Potion.');
});

test('a ware is bought, or left when it costs too much', async ({ page }) => {
  const playerRun = playerRunAt(shipped, 'classic_maze', () => true);
  const { hero, floor } = playerRun.tracked.game.run;
  const way = DIRECTIONS.find((side) => floor.layers.ground[indexOf(floor, ahead(hero, side))] !== 'wall');
  const [there, back] = [way, OPPOSITE[way]].map((side) => KEYS.defaults[side][0]);

  hero.gold = 30;
  floor.things.push(
    { ...ahead(hero, way), kind: 'item', item: 'antidote', price: 20 },
    { x: hero.x, y: hero.y, kind: 'item', item: 'floor_map', price: 20 },
  );
  await carryOn(page, playerRun);

  await page.keyboard.press(there);
  await expect(page.getByRole('dialog', { name: 'For sale' })).toContainText('You have 30 gold.');
  await page
    .locator('.choices-armed')
    .getByRole('button', { name: /Buy it/ })
    .click();
  await expect(page.getByRole('log')).toContainText('You pick up Antidote.');

  await page.keyboard.press(back);
  await expect(page.getByRole('button', { name: /you have too little/ })).toBeDisabled();
  await page
    .locator('.choices-armed')
    .getByRole('button', { name: /Leave it/ })
    .click();
  expect(await atRest(page)).toMatchObject({ prompt: null, hero: { gold: 10 } });
});

test('the lantern shows its charge, and flashes', async ({ page }) => {
  await enter(page, 'realtime', 'classic_maze');
  await page.keyboard.press('KeyC');
  await expect(page.locator('[data-action="shutter"]')).toContainText('Flash');
  await expect(page.locator('.slot-charge')).toHaveCSS('background-image', /gradient.* 100%/);

  await page.keyboard.press('KeyC');
  await expect(page.getByRole('log')).toContainText('Your lantern flashes');
});

test('a held or mashed key cannot pick a boon', async ({ page }) => {
  await page.clock.install();
  await takeOver(page, (seen, command) => command.type === 'descend' && seen.floor === 1);
  await page.keyboard.down('Enter');
  await expect(page.getByRole('dialog', { name: 'Choose a boon' })).toBeVisible();

  await page.clock.runFor(1000);
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  expect((await snapshot(page)).prompt.kind).toBe('boon');

  // Back from the pause menu, the prompt is on its guard again.
  await page.keyboard.press('Escape');
  await expect(button(page, 'Resume')).toBeFocused();
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
  await page.keyboard.press('Escape');
  for (const key of ['Space', 'Digit1', 'Enter', 'Digit2', 'Space']) {
    await page.clock.runFor(300);
    await page.keyboard.press(key);
  }
  const { prompt } = await snapshot(page);
  expect(prompt.kind).toBe('boon');

  await page.clock.resume();
  await expect(firstOption(page)).toBeEnabled();
  await page.keyboard.press('Digit1');
  await expect(page.locator('.place-floor')).toHaveText('B2F');
  await expect(page.getByRole('log')).toContainText(
    shipped[`${prompt.boons[0].kind}s`].get(prompt.boons[0].id).name,
  );
});

for (const key of ['Enter', 'Escape']) {
  test(`a text event tells what came of the choice, until ${key} closes it`, async ({ page }) => {
    await takeOver(page, (seen) => seen.prompt?.kind === 'event');
    const { prompt } = await snapshot(page);
    const event = shipped.events.get(prompt.event);
    const choice = event.choices[prompt.options.findIndex(({ affordable }) => affordable)];

    await expect(page.getByRole('dialog')).toContainText(event.text);
    await firstOption(page).click();
    await expect(firstOption(page)).toContainText('Continue');
    expect(choice.outcomes.map(({ text }) => text)).toContain(await page.locator('.story p').innerText());

    await expect(firstOption(page)).toBeEnabled();
    await page.keyboard.press(key);
    await expect(page.getByRole('dialog')).toHaveCount(0);
  });
}
