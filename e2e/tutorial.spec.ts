import { axeViolations } from './support/audit.ts';
import { button, inTheMaze } from './support/screens.ts';
import { expect, test } from './support/test.ts';

const RUN = './?dungeon=classic_maze&seed=abc&clock=turns';

const lesson = (page, name?) => page.locator(name ? `.lesson[data-lesson="${name}"]` : '.lesson');

function learnt(page) {
  return page.evaluate(
    () => JSON.parse(localStorage.getItem('mazelight/settings') ?? '{}').lessonsLearnt ?? [],
  );
}

/** The start is in the top left corner, so one of these is a step. */
async function step(page) {
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowDown');
}

async function setTutorial(page, choice) {
  await page.keyboard.press('Escape');
  await button(page, 'Settings').click();
  await page.getByRole('group', { name: 'Tutorial' }).getByRole('button', { name: choice }).click();
  await page.keyboard.press('Escape');
  await button(page, 'Resume').click();
}

test('a new player is taught, a returning one is not, and either can be changed', async ({ page }) => {
  await page.goto(RUN);
  await expect(lesson(page)).toHaveText(/^Find the stairs\. Walk with W A S D\./);
  expect(await axeViolations(page)).toEqual([]);

  await step(page);
  await expect(lesson(page, 'move')).toHaveCount(0);
  expect(await learnt(page)).toEqual(['move']);

  // The first lesson outranks the lantern's, so the lantern's shows only if the first is known.
  await page.goto('./?clock=turns');
  await button(page, 'Continue').click();
  await inTheMaze(page);
  await page.keyboard.press('KeyC');
  await expect(lesson(page)).toContainText('Press C to open it.');

  await setTutorial(page, 'Off');
  await expect(lesson(page)).toHaveCount(0);
  await setTutorial(page, 'Restart');
  await expect(lesson(page, 'move')).toBeVisible();

  await page.keyboard.press('Backquote');
  await button(page, 'Open test mode').click();
  await expect(page.getByText('Test run')).toBeVisible();
  await expect(lesson(page)).toHaveCount(0);
});

test("a lesson names the player's own keys", async ({ page }) => {
  await page.addInitScript(() =>
    localStorage.setItem('mazelight/settings', '{"keyBindings":{"north":["KeyI"]}}'),
  );
  await page.goto(`${RUN}&lang=ko`);
  await expect(lesson(page)).toContainText('I A S D 키로 걷습니다.');
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test('a lesson names the pad, and covers neither the hero nor a control', async ({ page }) => {
    await page.goto(RUN);
    await expect(lesson(page)).toContainText('Walk with the pad.');

    for (const [width, height] of [
      [390, 844],
      [844, 390],
    ]) {
      await page.setViewportSize({ width, height });
      await expect.poll(() => lesson(page).evaluate(coveredBy)).toEqual([]);
    }
  });
});

/** The camera keeps the hero in the middle of the stage. */
function coveredBy(card) {
  const stage = document.querySelector('.run-stage').getBoundingClientRect();
  const hero = new DOMRect(stage.x + stage.width / 2 - 32, stage.y + stage.height / 2 - 32, 64, 64);
  const controls = [...document.querySelectorAll('[data-action]')];
  const { left, right, top, bottom } = card.getBoundingClientRect();

  return [
    ['hero', hero],
    ...controls.map((control) => [control.dataset.action, control.getBoundingClientRect()]),
  ]
    .filter(([, box]) => box.left < right && box.right > left && box.top < bottom && box.bottom > top)
    .map(([name]) => name);
}
