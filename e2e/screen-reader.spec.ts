import { axeViolations } from './support/audit.ts';
import { button, inTheMaze } from './support/screens.ts';
import { expect, test } from './support/test.ts';

const ARROWS = { up: 'ArrowUp', right: 'ArrowRight', down: 'ArrowDown', left: 'ArrowLeft' };
/** A listener searches most of the floor, a step at a time. */
const MOST_TURNS = 400;

/** Its first floor has a fight with a skill to dodge. */
const RUN = './?dungeon=tiny_woods&seed=ear2';

/** Records each change to a live region, as a screen reader would hear it. */
function listenToLiveRegions() {
  const LIVE = '[aria-live], [role="status"], [role="log"], [role="alert"]';
  window.heard = [];

  new MutationObserver((changes) => {
    const changed = changes.filter(
      ({ type, addedNodes }) => type === 'characterData' || addedNodes.length > 0,
    );
    const regions = changed.map(({ target }) =>
      (target.closest ? target : target.parentElement)?.closest(LIVE),
    );

    for (const region of new Set(regions)) {
      if (region?.closest('.run-screen') && region.ariaLive !== 'off')
        window.heard.push(region.textContent.trim());
    }
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

/** Presses a key, and waits for the one thing that is said of it. Null when a dialog opens instead. */
async function say(page, key?) {
  // Sent together, or on a slow machine the tap could last long enough to count as held.
  if (key) await Promise.all([page.keyboard.down(key), page.keyboard.up(key)]);
  await page.waitForFunction(() => window.heard.length > 0 || document.querySelector('dialog[open]'));

  const heard = await page.evaluate(() => window.heard.splice(0));
  expect(heard.length, `double speech: ${heard.join(' | ')}`).toBeLessThan(2);
  return heard[0] ?? null;
}

async function enter(page, address, settings = {}) {
  const chosen = JSON.stringify({ narration: 'spoken', clock: 'turns', gameSpeed: 2, ...settings });
  await page.addInitScript((chosen) => localStorage.setItem('mazelight/settings', chosen), chosen);
  await page.addInitScript(listenToLiveRegions);
  await page.goto(address);
  return say(page);
}

/** A listener's whole mind: the last words in, a key out. */
function keyFor(words) {
  const safe = words.match(/Safe: (?:\d+ )?(\w+)/)?.[1];
  const foe = words.match(/beside you, (\w+): \d+ health/)?.[1];
  const way = words.match(/\b(Up|Right|Down|Left) \d+ to /)?.[1].toLowerCase();

  if (safe) return ARROWS[safe];
  if (words.includes('Low health')) return 'KeyQ';
  if (words.includes('Do not step')) return 'Period';
  if (foe) return ARROWS[foe];
  if (words.includes('You are on the stairs')) return 'Enter';
  return way ? ARROWS[way] : 'KeyR';
}

/** Takes the last option, which costs nothing. */
async function answer(page) {
  await expect(async () => {
    const option = page.locator('.choices-armed .option:enabled').last();
    if (await option.isVisible()) await option.press('Enter');
    expect(await page.getByRole('dialog').count()).toBe(0);
  }).toPass({ intervals: [100] });
}

test('a floor is finished from the spoken description alone', { tag: '@soak' }, async ({ page }) => {
  let words = await enter(page, RUN);
  const transcript = [words];
  expect(words).toMatch(/^Tiny Woods, floor 1\. .* Press R to hear everything/);

  while (!words.includes('floor 2.') && transcript.length < MOST_TURNS) {
    const key = keyFor(words);
    words = await say(page, key);

    if (words === null) {
      await answer(page);
      words = await say(page);
    }
    transcript.push(`[${key}] ${words}`);
  }

  await test.info().attach('transcript', { body: transcript.join('\n') });
  expect(words).toContain('Tiny Woods, floor 2.');
  expect(transcript.join()).toMatch(/Danger! .* You dodge it\..* falls\./);
  await expect(page.getByRole('application')).toBeFocused();
});

test('a bump is said every time, a journey once, and everything on request', async ({ page }) => {
  await enter(page, './?dungeon=classic_maze&seed=abc', { narration: 'captioned', tutorial: false });

  const bump = await say(page, 'ArrowUp');
  expect(bump).toMatch(/^Wall\. /);
  expect(await say(page, 'ArrowUp')).toBe(bump);
  await expect(page.locator('.caption')).toHaveText(bump);

  expect(await say(page, 'KeyQ')).toContain('That would do nothing now.');
  expect(await say(page, 'KeyR')).toMatch(/^Health \d+ of \d+\..* Lantern open\..* The Maze, floor 1\.$/);
  expect(await axeViolations(page)).toEqual([]);
  expect(await say(page, 'KeyX')).toContain('to a trap');
  expect(await say(page, 'KeyX')).toMatch(/^\d+ steps\. /);
});

test('it is turned on from the title, and keeps the focus on the dungeon', async ({ page }) => {
  await page.goto('./');
  await expect(button(page, 'Play')).toBeFocused();
  await expect(button(page, 'Play')).toHaveAccessibleDescription(/turn on Screen reader play/);

  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Screen reader play', pressed: true })).toBeFocused();

  await page.goto(RUN);
  const dungeon = page.getByRole('application', { name: 'The dungeon' });
  await expect(dungeon).toBeFocused();
  await expect(button(page, 'Clock: turns')).toBeVisible();

  await inTheMaze(page);
  await page.keyboard.press('Escape');
  await button(page, 'Help').last().click();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Resume')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(dungeon).toBeFocused();
});

test('Describe shows its words to a player who has no screen reader', async ({ page }) => {
  await page.goto(`${RUN}&clock=turns&lang=ko`);
  await inTheMaze(page);

  await page.keyboard.press('KeyR');
  await expect(page.locator('.caption')).toContainText('등불은 열려 있다.');
  await page.keyboard.press('Period');
  await expect(page.locator('.caption')).toHaveCount(0);
});

test("somebody else's link does not put a listener in real time", async ({ page }) => {
  await enter(page, `${RUN}&clock=realtime`);
  await expect(button(page, 'Clock: ')).toHaveAccessibleName(/^Clock: turns/);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test('the first lesson says where Describe is folded away', async ({ page }) => {
    expect(await enter(page, RUN)).toContain('Press More, then Describe, to hear everything');
  });
});
