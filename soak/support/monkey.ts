import type { Page } from '@playwright/test';
import { speaking } from '../../test/support/languages.ts';

const KEYS = [
  ...[...'ABCDEFGHIJKLMNOPQRSTUVWXYZWASDWASDX'].map((letter) => `Key${letter}`),
  ...[...'012345'].map((digit) => `Digit${digit}`),
  ...['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'Tab', 'Shift+Tab', 'Shift+ArrowLeft'],
  ...[
    'Enter',
    'Enter',
    'Space',
    'Space',
    'Escape',
    'Escape',
    'Backspace',
    'Delete',
    'Home',
    'End',
    'PageDown',
  ],
  ...['Period', 'Slash', 'Backquote', 'BracketLeft', 'BracketRight', 'Minus', 'Control+KeyZ'],
];

const CONTROLS = 'button, a[href], input, select, summary, canvas';
const MOST_STEPS_OUT = 40;
const MILLISECONDS_A_STEP_OUT = 250;

/** Does one thing at random, and says what. */
export async function meddle(page: Page, random) {
  const { width, height } = page.viewportSize();
  const roll = random.below(100);

  if (roll < 55) {
    const key = random.pick(KEYS);
    await page.keyboard.press(key);
    return `key ${key}`;
  }
  if (roll < 96) {
    const anywhere = { x: random.below(width), y: random.below(height) };
    const { x, y } = (roll < 85 && random.pick([anywhere, ...(await controlsOn(page))])) || anywhere;
    const how = random.pick(['tap', 'tap', 'tap', 'left', 'left', 'right']);

    await (how === 'tap' ? page.touchscreen.tap(x, y) : page.mouse.click(x, y, { button: how }));
    return `tap ${how} at ${x}, ${y}`;
  }

  const size = { width: 280 + random.below(1100), height: 280 + random.below(650) };
  await page.setViewportSize(size);
  return `resize to ${size.width} by ${size.height}`;
}

/** A link or a reload takes the page away in the middle of a question, which is then put to the new page. */
async function ask(page: Page, question, argument?) {
  try {
    return await page.evaluate(question, argument);
  } catch (error) {
    if (!/context was destroyed/.test(error.message)) throw error;
    return ask(page, question, argument);
  }
}

/** The middle of each control that is on top. */
function controlsOn(page: Page) {
  const find = (selector) =>
    [...document.querySelectorAll(selector)].flatMap((control) => {
      const box = control.getBoundingClientRect();
      const [x, y] = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
      return control.contains(document.elementFromPoint(x, y)) ? [{ x, y }] : [];
    });
  return ask(page, find, CONTROLS);
}

/** The screen, and the dialog on top of it. */
export function placeOf(page: Page) {
  return ask(page, () => {
    const screens = ['.run-screen', '.hub', '.title-menu', '.result', '.workshop', '.centred'];
    const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);

    return {
      screen: screens.find((screen) => document.querySelector(screen)) ?? 'nothing',
      dialog: dialog ? (dialog.querySelector('h2')?.textContent ?? dialog.className) : null,
      language: document.documentElement?.lang,
    };
  });
}

/** What a player would try from here, with a pointer and Escape. */
async function stepOut(page: Page, { screen, dialog, language }) {
  const text = speaking(language || 'en');
  const front = dialog ? page.locator('dialog[open]').last() : page;
  const named = (message) => front.getByText(text.say(message), { exact: true });
  const ways = [
    named('pause-leave'),
    named('workshop-leave'),
    named('workshop-to-game'),
    front.locator('.choices-armed .option:enabled, .dialog-body > .option:enabled'),
    named('to-village'),
    named('title-play'),
    named('other-tab.take-over'),
    front.locator('.centred .button'),
    ...(screen === '.run-screen' && !dialog ? [page.locator('[data-action=pause]')] : []),
  ];

  for (const way of ways) {
    const [control] = (await way.filter({ visible: true }).all()).slice(-1);
    const wasPressed = await control?.click({ timeout: 2000 }).then(
      () => true,
      () => false,
    );
    if (wasPressed) return;
  }
  await page.keyboard.press('Escape');
}

/** Whether the hub can be reached from here, with no reload. */
export async function findsTheVillage(page: Page) {
  for (let step = 0; step < MOST_STEPS_OUT; step++) {
    const place = await placeOf(page);
    if (place.screen === '.hub' && !place.dialog) return true;

    await stepOut(page, place);
    await page.waitForTimeout(MILLISECONDS_A_STEP_OUT);
  }
  return false;
}
