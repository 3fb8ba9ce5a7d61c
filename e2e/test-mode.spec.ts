import { button, inTheMaze, snapshot } from './support/screens.ts';
import { expect, test } from './support/test.ts';

const panelOf = (page) => page.getByRole('complementary', { name: 'Test mode' });
const switchOf = (page, name) => page.getByRole('switch', { name, exact: true });

async function openTestMode(page, clock) {
  await page.goto(`./?dungeon=old_crypt&seed=abc&clock=${clock}&debug=1`);
  await inTheMaze(page);
  await page.keyboard.press('Backquote');
  await expect(panelOf(page)).toBeVisible();
}

/** The pixels of the overlay that are exactly this colour: how many, and the first of them. */
function paintedIn(page, colour) {
  return page.locator('.test-overlay').evaluate((canvas, colour) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const wanted = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
    const found = [];

    for (let pixel = 0; pixel < data.length / 4; pixel++) {
      if (wanted.every((value, channel) => data[4 * pixel + channel] === value))
        found.push({ x: pixel % canvas.width, y: Math.floor(pixel / canvas.width) });
    }
    return { count: found.length, first: found[0] };
  }, colour);
}

test('a boss is forced, selected, and changed with I, S, P and H', async ({ page }) => {
  await openTestMode(page, 'turns');
  await page.getByLabel('Monster').selectOption('candle_king');
  await button(page, 'Spawn').click();
  await page.keyboard.press('BracketRight');

  const card = page.getByRole('region', { name: 'Selected enemy' });
  const flags = card.locator('.test-flags');
  const field = (name) => card.locator(`dt:text-is("${name}") + dd`);
  const { hero } = await snapshot(page);
  await expect(card).toContainText('Candle King');
  await expect(flags).toHaveText('stateFlags 0x00');

  await page.keyboard.press('KeyI');
  await expect(flags).toHaveText('stateFlags 0x01 INVULNERABLE');
  await page.keyboard.press('KeyS');
  await expect(flags).toHaveText('stateFlags 0x03 INVULNERABLE SHIELDED');
  await expect(field('shieldHealth')).toHaveText(/^[1-9]\d*$/);
  await page.keyboard.press('KeyP');
  await expect(flags).toHaveText('stateFlags 0x43 INVULNERABLE SHIELDED PHASE_CHANGE');
  await expect(field('phase')).toHaveText('1');
  await expect(field('phases.stayInvulnerable')).toHaveText('1');

  for (const share of ['70%', '30%', '10%']) {
    await page.keyboard.press('KeyH');
    await expect(card).toContainText(`(${share})`);
  }
  await card.getByRole('button', { name: 'Invulnerable' }).click();
  await expect(card).toContainText('Invalid: PHASE_CHANGE is set without INVULNERABLE');

  // S has not walked, nor even turned the hero. An arrow still does.
  expect((await snapshot(page)).hero).toMatchObject({ x: hero.x, y: hero.y, facing: hero.facing });
  await page.keyboard.press('ArrowUp');
  await expect.poll(() => snapshot(page)).toMatchObject({ hero: { facing: 'north' } });

  await page.keyboard.press('Escape');
  await expect(card.or(page.getByRole('dialog'))).toHaveCount(0);
});

test('the whole map shows each overlay in its colour, and a click selects', async ({ page }) => {
  await openTestMode(page, 'turns');
  await switchOf(page, 'Whole map').click();
  await expect(switchOf(page, 'Whole map')).toBeChecked();

  const colours = { Start: '#3dff6e', Exit: '#ff3b3b', Junctions: '#ffee33', Corners: '#22f0ff' };
  for (const [name, colour] of Object.entries({ ...colours, 'Spawn points': '#ff3dff' })) {
    await expect.poll(async () => (await paintedIn(page, colour)).count).toBeGreaterThan(0);
    await switchOf(page, name).click();
    await expect.poll(async () => (await paintedIn(page, colour)).count).toBe(0);
  }

  // Enemies are red discs.
  await page.getByLabel('Monster').selectOption('wisp');
  await button(page, 'Spawn').click();
  await expect.poll(async () => (await paintedIn(page, '#ff6a5a')).count).toBeGreaterThan(0);
  const { first } = await paintedIn(page, '#ff6a5a');
  await page.mouse.click(first.x, first.y + 4);
  await expect(page.getByRole('region', { name: 'Selected enemy' })).toContainText('Wisp');
});

test('the panel runs the clock, the maze and events, and leaves the keys to the hero', async ({ page }) => {
  await openTestMode(page, 'realtime');
  const opened = await snapshot(page);
  await expect.poll(async () => (await snapshot(page)).tick).toBeGreaterThan(opened.tick);

  await switchOf(page, 'Pause').click();
  const { tick } = await snapshot(page);
  await page.keyboard.press('Space');
  await button(page, 'One tick').click();
  expect(await snapshot(page)).toMatchObject({ tick: tick + 1, awaitsCommand: false });

  await page.getByLabel('Seed').fill('wasd');
  await page.keyboard.press('Enter');
  await page.getByLabel('Floor').fill('2');
  await button(page, 'Jump').click();
  expect(await snapshot(page)).toMatchObject({ seed: 'wasd', floor: 2 });

  await switchOf(page, 'Fixed').click();
  await button(page, 'Regenerate').click();
  const { seed } = await snapshot(page);
  expect(seed).not.toBe('wasd');
  await expect(page.getByLabel('Seed')).toHaveValue(seed);

  await page.getByLabel('Event').selectOption('whetstone');
  await button(page, 'Trigger').click();
  await expect(page.getByRole('dialog')).toContainText('hetstone');
});

test('an ordinary run is asked first, and marked only if it agrees', async ({ page }) => {
  const mark = page.getByText('Test run', { exact: true });
  await page.goto('./?dungeon=classic_maze&seed=abc&clock=turns');
  await inTheMaze(page);

  await page.keyboard.press('Backquote');
  await expect(page.getByRole('dialog')).toContainText('earns nothing');
  await button(page, 'Cancel').click();
  await expect(panelOf(page).or(mark).or(page.getByRole('dialog'))).toHaveCount(0);

  await page.keyboard.press('Backquote');
  await button(page, 'Open test mode').click();
  await expect(panelOf(page)).toBeVisible();
  await expect(mark).toBeVisible();

  await page.keyboard.press('Backquote');
  await expect(panelOf(page).or(page.locator('.test-overlay'))).toHaveCount(0);
});
