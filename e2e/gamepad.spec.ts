import { sameCell } from '../src/core/cell.ts';
import { ahead } from '../src/core/direction.ts';
import { PAD } from '../src/ui/controls/pad.ts';
import { finishFloor, fixSeedAndHurry, wayOut } from './support/floor.ts';
import { Pad } from './support/pad.ts';
import { atRest, button, inTheMaze, snapshot } from './support/screens.ts';
import { expect, test } from './support/test.ts';

const dialog = (page, name) => page.getByRole('dialog', { name });

async function enter(page, clock) {
  const pad = await Pad.of(page);
  await page.goto(`./?dungeon=beach_cave&seed=abc&clock=${clock}&debug=1`);
  await inTheMaze(page);
  await pad.plugIn();
  return pad;
}

test('a floor is finished by gamepad alone, from the title', { tag: '@soak' }, async ({ page }) => {
  await fixSeedAndHurry(page);
  // In turns the pace changes nothing but how long the walk takes.
  await page.addInitScript(() => {
    const nextFrame = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => nextFrame((nowMs) => draw(nowMs * 8));
  });
  const pad = await Pad.of(page);
  await page.goto('./?clock=turns&debug=1');
  await expect(button(page, 'Play')).toBeFocused();
  await pad.plugIn();
  await pad.tap('A');
  await pad.choose(button(page, 'Tiny Woods'));
  await inTheMaze(page);
  await expect(page.locator('[data-action="skill1"] .key-hint')).toHaveText('RT+A');

  const start = await snapshot(page);
  const way = wayOut(start);
  await pad.tap(way);
  expect((await atRest(page)).hero).toMatchObject(ahead(start.hero, way));
  await pad.tap(way === 'east' ? 'Right' : 'Down');
  await pad.tap('LB+Up');
  expect((await atRest(page)).hero).toMatchObject({ ...ahead(start.hero, way, 2), facing: 'north' });

  async function answer() {
    await page.locator('.choices-armed').waitFor();
    await pad.choose(page.locator('.option:enabled').last());
  }
  await finishFloor(page, (action) => pad.tap(PAD.defaults[action][0]), answer);

  await expect(page.locator('.place-floor')).toHaveText('B2F');
  expect((await snapshot(page)).hero.experience).toBeGreaterThan(0);
});

test('every page of the hub is opened, entered and left by pad', { tag: '@soak' }, async ({ page }) => {
  const pad = await Pad.of(page);
  await page.goto('./');
  await expect(button(page, 'Play')).toBeFocused();
  await pad.plugIn();
  await pad.tap('Start');

  const tabs = page.locator('.hub-tabs button');
  await expect(tabs.first()).toBeVisible();
  for (const tab of [...(await tabs.all()).slice(1), tabs.first()]) {
    await pad.tap('RB');
    await expect(tab).toHaveAttribute('aria-pressed', 'true');
    await expect(tab).toHaveCSS('outline-style', 'solid');
    await expect(page.locator('.hub-page > *').first()).toBeVisible();

    const controls = page.locator('.hub-page :is(button:enabled, [tabindex="0"]):visible');
    if ((await controls.count()) > 0) await pad.reach(controls.first());
  }

  await pad.choose(tabs.last());
  for (const other of await page.locator('.more button').all()) {
    const name = await other.locator('.dungeon-name > :first-child').textContent();
    await pad.choose(other);
    await expect(page.getByRole('heading', { name, exact: true })).toBeVisible();
    for (const press of ['B', 'LB']) await pad.tap(press);
  }
  await expect(tabs.last()).toHaveAttribute('aria-pressed', 'true');
  await pad.tap('B');
  await expect(tabs.first()).toHaveAttribute('aria-pressed', 'true');

  await pad.tap('LB');
  await expect(tabs.last()).toHaveAttribute('aria-pressed', 'true');
  await pad.tap('LB');
  const zoom = page.getByRole('group', { name: 'Zoom' });
  await pad.choose(zoom.getByRole('button', { name: 'More' }));
  await expect(zoom).toContainText('125%');
});

test('every menu of a run is opened and left by pad, and leaving does nothing in the run', async ({
  page,
}) => {
  await page.setViewportSize({ width: 844, height: 390 });
  const pad = await enter(page, 'turns');
  const { hash } = await snapshot(page);
  const menus = {
    'LT+Y': 'Bag',
    Select: 'Beach Cave B1F',
    'LT+B': 'Inspect',
    'LT+Select': 'Log',
    'RT+Select': 'Help',
    Start: 'Paused',
  };

  for (const [opener, title] of Object.entries(menus)) {
    for (const closer of ['B', opener]) {
      await pad.tap(opener);
      await expect(dialog(page, title)).toBeVisible();
      await pad.tap(closer);
      await expect(page.getByRole('dialog')).toHaveCount(0);
    }
  }
  await pad.tap('Start');
  await pad.choose(button(page, 'Resume'));
  expect((await atRest(page)).hash).toBe(hash);

  await pad.tap('RT+Select');
  await expect(dialog(page, 'Help')).toContainText('LT+Y');
  const scrolled = () => page.locator('.help').evaluate(({ scrollTop }) => scrollTop);
  await pad.tap('scroll');
  expect(await scrolled()).toBeGreaterThan(0);
  await pad.tap('Up');
  expect(await scrolled()).toBe(0);
  await pad.hold('south');
  await expect(dialog(page, 'Help').getByText('Pause', { exact: true })).toBeInViewport();
});

test('the settings, the result and its replay are worked by pad', async ({ page }) => {
  const pad = await enter(page, 'turns');
  for (const _ of [1, 2, 3, 4]) await pad.tap(PAD.defaults.wait[0]);
  await atRest(page);

  await pad.tap('Start');
  await pad.choose(button(page, 'Settings'));
  await expect(dialog(page, 'Settings')).toBeVisible();
  await pad.tap('B');
  await pad.choose(button(page, 'Abandon'));
  await pad.choose(dialog(page, 'Abandon').getByRole('button', { name: /^Abandon/ }));
  await pad.choose(button(page, 'Watch'));

  const viewer = dialog(page, 'Replay');
  const slider = viewer.getByRole('slider');
  await expect(viewer.getByRole('button', { name: 'Play', exact: true })).toBeFocused();
  const end = Number(await slider.inputValue());
  await pad.tap('Right');
  await pad.tap('Left');
  await expect.poll(async () => Number(await slider.inputValue())).toBeLessThan(end);

  for (const way of ['Down', 'Right']) await pad.tap(way);
  await expect(viewer.getByRole('combobox')).toBeFocused();
  await pad.tap('Right');
  await expect(viewer.getByRole('button', { name: /^Save/ })).toBeFocused();
  await pad.tap('B');
  await expect(viewer).toHaveCount(0);
  await expect(button(page, 'Watch')).toBeFocused();
});

test('a pad that disconnects lets go and pauses, and is polled no more', async ({ page }) => {
  const pad = await enter(page, 'realtime');
  const start = await snapshot(page);
  await pad.hold(wayOut(start));
  await expect.poll(async () => sameCell((await snapshot(page)).hero, start.hero)).toBe(false);

  await pad.unplug();
  await expect(button(page, 'Resume')).toBeFocused();
  const reads = () => page.evaluate(() => window.pad.state.reads);
  const [{ hero, tick }, readsBefore] = [await snapshot(page), await reads()];

  await page.keyboard.press('Enter');
  await expect.poll(async () => (await snapshot(page)).tick).toBeGreaterThan(tick + 30);
  expect((await snapshot(page)).hero).toMatchObject({ x: hero.x, y: hero.y });
  expect(await reads()).toBe(readsBefore);
  await expect(page.locator('[data-action="skill1"] .key-hint')).toHaveText('1');
});

test('a pad that is there from the start is found, and its first press starts the sound', async ({
  page,
}) => {
  const pad = await Pad.of(page);
  await page.addInitScript(() => {
    window.pad.state.connected = true;
    window.contexts = [];
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.contexts.push(this);
      }
    };
  });
  await page.goto('./');
  await expect(button(page, 'Play')).toBeFocused();
  await page.waitForFunction(() => window.pad.state.reads > 1);
  expect(await page.evaluate(() => window.contexts.length)).toBe(0);

  await pad.tap('A');
  await expect(page.locator('.hub-tabs')).toBeVisible();
  await page.waitForFunction(() => window.contexts.length === 1);
});

test('a page that may not ask for pads or the layout plays by keys', async ({ page }) => {
  await page.addInitScript(() => {
    const refusal = new DOMException('Refused by a permissions policy', 'SecurityError');
    navigator.keyboard.getLayoutMap = () => Promise.reject(refusal);
    navigator.getGamepads = () => {
      throw refusal;
    };
  });
  await page.goto('./?dungeon=beach_cave&seed=abc&clock=turns');
  await inTheMaze(page);
  await page.keyboard.press('KeyB');
  await expect(dialog(page, 'Bag')).toBeVisible();
});
