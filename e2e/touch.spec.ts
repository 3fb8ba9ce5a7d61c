import { ahead, DIRECTIONS } from '../src/core/direction.ts';
import { indexOf } from '../src/core/grid.ts';
import { ACTIONS, SKILL_ACTIONS } from '../src/ui/run/actions.ts';
import { PLAIN, ROCK } from '../src/world/tile-map.ts';
import { shipped } from '../test/support/content.ts';
import { playerRunAt, saveText } from '../test/support/player-runs.ts';
import { Fingers, middleOf } from './support/fingers.ts';
import { finishFloor, fixSeedAndHurry, wayOut } from './support/floor.ts';
import { atRest, button, inTheMaze, snapshot } from './support/screens.ts';
import { plantSaves } from './support/storage.ts';
import { expect, test } from './support/test.ts';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

const dialog = (page, name) => page.getByRole('dialog', { name });
const heroOf = async (page) => (await snapshot(page)).hero;
const stepsBetween = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

/** A run on a floor where nothing can interfere. */
function emptied(dungeon) {
  const playerRun = playerRunAt(shipped, dungeon, () => true);
  const { floor, hero } = playerRun.tracked.game.run;

  Object.assign(floor, { enemies: [], points: [], things: [], hiddenTraps: [], tileStates: {} });
  floor.layers.cover.fill('');
  floor.layers.ground = floor.layers.ground.map((ground) => (ground === ROCK ? ROCK : PLAIN));
  return { playerRun, floor, hero };
}

/** At the head of a corridor that leads south, in the middle of a maze and so of the screen. */
async function enter(page, clock) {
  const { playerRun, floor, hero } = emptied('classic_maze');
  Object.assign(hero, { x: 21, y: 19 });
  for (let y = 18; y < 28; y++) {
    for (const x of [20, 21, 22])
      floor.layers.ground[indexOf(floor, { x, y })] = x === 21 && y > 18 ? PLAIN : ROCK;
  }

  await plantSaves(page, [saveText(playerRun)]);
  await page.goto(`./?clock=${clock}&debug=1`);
  await button(page, 'Continue').tap();
  await inTheMaze(page);
  return { fingers: await Fingers.on(page), start: await heroOf(page) };
}

async function answer(page) {
  await page.locator('.choices-armed .option:enabled').last().tap();
}

async function staysPut(page) {
  const after = async (ticks) => {
    const { tick } = await snapshot(page);
    await expect
      .poll(async () => (await snapshot(page)).tick, { intervals: [50] })
      .toBeGreaterThan(tick + ticks);
    return heroOf(page);
  };
  const { x, y } = await after(10);
  expect(await after(20)).toMatchObject({ x, y });
}

test('a floor is finished by touch alone, from the title', { tag: '@soak' }, async ({ page }) => {
  await fixSeedAndHurry(page);
  await page.goto('./?debug=1');
  await button(page, 'Play').tap();
  await button(page, 'Tiny Woods').tap();
  await inTheMaze(page);

  const fingers = await Fingers.on(page);
  const { hero, fog, clock } = await snapshot(page);
  const way = wayOut({ hero, fog });
  expect(clock).toBe('turns');

  await fingers.tap(way);
  expect((await atRest(page)).hero).toMatchObject(ahead(hero, way));
  await fingers.hold(0, way);
  await expect.poll(async () => stepsBetween(await heroOf(page), hero)).toBeGreaterThan(2);
  await fingers.lift(0);

  await finishFloor(
    page,
    (action) => fingers.tap(action),
    () => answer(page),
  );

  await expect(page.locator('.place-floor')).toHaveText('B2F');
  expect((await heroOf(page)).experience).toBeGreaterThan(0);
});

/** A hurt hero with four skills. */
function aloneOnTheStairs() {
  const { playerRun, floor, hero } = emptied('beach_cave');
  const skills = ['quick_attack', 'tackle', 'spark', 'bug_bite'].map((id) => ({ id, pp: 5 }));

  Object.assign(hero, floor.exit, { skills, health: 50 });
  return saveText(playerRun);
}

test('every action is done by a finger', async ({ page }) => {
  await plantSaves(page, [aloneOnTheStairs()]);
  await page.goto('./?debug=1');
  await button(page, 'Continue').tap();
  await inTheMaze(page);
  const fingers = await Fingers.on(page);

  const says = (words) => () => expect(page.locator('.hud')).toContainText(words);
  const raises = (read) => (before) =>
    expect.poll(async () => read(await snapshot(page))).toBeGreaterThan(read(before));
  const faces = (facing) => () => expect.poll(() => heroOf(page)).toMatchObject({ facing });
  const opens = (title) => async () => {
    await dialog(page, title).getByRole('button', { name: 'Close' }).tap();
    await expect(page.getByRole('dialog')).toHaveCount(0);
  };

  // In this order, each finds the run as it needs it.
  const proofs = {
    potion: raises(({ hero }) => hero.health),
    async turn({ hero }) {
      await fingers.tap('south');
      await fingers.tap('turn');
      await fingers.tap('east');
      expect((await atRest(page)).hero).toMatchObject({ x: hero.x, y: hero.y, facing: 'east' });
    },
    ...Object.fromEntries(DIRECTIONS.map((direction) => [direction, faces(direction)])),
    ...Object.fromEntries(
      SKILL_ACTIONS.map((action, slot) => [action, raises(({ hero }) => -hero.skills[slot].pp)]),
    ),
    strike: raises(({ tick }) => tick),
    wait: raises(({ tick }) => tick),
    shove: says('There is nothing to shove'),
    vault: says('There is no enemy, trap or hazard beside you'),
    shutter: raises(({ hero }) => Number(hero.shuttered)),
    async stairs({ stairs: { x, y } }) {
      // The steps above may have ended on the stairs, so it steps off them and tries again.
      for (const way of DIRECTIONS) {
        if (stepsBetween((await atRest(page)).hero, { x, y }) === 0) await fingers.tap(way);
      }
      expect(stepsBetween((await atRest(page)).hero, { x, y })).toBe(1);
      await fingers.tap('stairs');
      expect((await atRest(page)).hero).toMatchObject({ x, y });
    },
    async confirm({ floor }) {
      await dialog(page, 'Choose a boon').getByRole('button', { name: 'Pause' }).tap();
      await button(page, 'Resume').tap();
      await answer(page);
      await expect(page.locator('.place-floor')).toHaveText(`B${floor + 1}F`);
      await inTheMaze(page);
    },
    throw: says(/You have nothing that bursts|You throw|You set down/),
    describe: says(/Health \d+/),
    bag: opens('Bag'),
    map: opens('Beach Cave'),
    inspect: opens('Inspect'),
    log: opens('Log'),
    help: opens('Help'),
    pause: opens('Paused'),
    explore: raises(({ explored }) => explored),
    clock: says('Real time: the maze does not wait'),
  };
  expect(Object.keys(proofs).sort()).toEqual([...ACTIONS].sort());

  for (const [action, prove] of Object.entries(proofs)) {
    await test.step(action, async () => {
      const before = await (action === 'clock' ? snapshot : atRest)(page);
      await fingers.tap(action);
      await prove(before);
    });
  }
});

test('two thumbs work at once, and each lets go however it ends', async ({ page }) => {
  const { fingers, start } = await enter(page, 'realtime');
  const isReadying = async () => (await snapshot(page)).awaitsCommand === false;

  // The left thumb is down first, against a wall, so the right is a second finger throughout.
  await fingers.hold(0, 'north');
  await fingers.tap('skill1');
  await expect.poll(async () => (await heroOf(page)).skills[0].pp).toBe(start.skills[0].pp - 1);
  await fingers.hold(1, 'strike');
  const { tick } = await snapshot(page);
  await expect.poll(async () => (await snapshot(page)).tick).toBeGreaterThan(tick + 60);
  await expect.poll(isReadying, { intervals: [20] }).toBe(true);
  await fingers.lift(1);

  await fingers.hold(0, 'south');
  await expect
    .poll(async () => stepsBetween(await heroOf(page), start), { intervals: [20] })
    .toBeGreaterThan(1);
  await fingers.cancel();
  await staysPut(page);

  await fingers.hold(0, 'west');
  await expect(page.locator('.pad-lit')).toHaveCount(1);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await expect(dialog(page, 'Paused')).toBeVisible();
  await expect(page.locator('.pad-lit')).toHaveCount(0);
  expect(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale])).toEqual([0, 0, 1]);
});

test('a tap on the dungeon travels, a long press inspects, and a bare click works a button', async ({
  page,
}) => {
  const { fingers, start } = await enter(page, 'turns');
  const { hash } = await snapshot(page);
  const middle = await middleOf(page.locator('.run-stage'));

  await fingers.put(0, middle);
  await expect(dialog(page, 'Inspect')).toContainText('Quick Attack');
  await fingers.lift(0);
  await fingers.tapAt({ x: middle.x, y: 5 });
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect((await atRest(page)).hash).toBe(hash);

  await fingers.tapAt({ x: middle.x, y: middle.y + 80 });
  await expect.poll(async () => (await heroOf(page)).y).toBeGreaterThan(start.y + 1);
  const { hero } = await atRest(page);

  // As a screen reader does it: with no pointer at all, or posing as a mouse.
  await button(page, 'Move up').dispatchEvent('click');
  expect((await atRest(page)).hero).toMatchObject(ahead(hero, 'north'));
  await button(page, 'Move up').click();
  expect((await atRest(page)).hero).toMatchObject(ahead(hero, 'north', 2));

  await page.keyboard.press('Period');
  await expect(page.locator('.thumb-pad')).toHaveCount(0);
  await expect(page.locator('.hud-slots')).toBeVisible();
});

test('the touch that brings the controls back does not press one of them unseen', async ({ page }) => {
  const { fingers } = await enter(page, 'turns');
  const lantern = await fingers.find('shutter');
  await page.keyboard.press('Shift');
  await expect(page.locator('.hud-slots')).toBeVisible();

  await page.evaluate(() => addEventListener('click', () => Object.assign(window, { clicked: true }), true));
  await fingers.tapAt(lantern);
  await page.waitForFunction(() => window.clicked);
  await expect(page.locator('.thumb-pad')).toBeVisible();
  expect((await atRest(page)).hero.shuttered).toBe(false);
});
