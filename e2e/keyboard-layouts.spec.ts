import { button, inTheMaze, snapshot } from './support/screens.ts';
import { expect, test } from './support/test.ts';

/** What the keys at W, A, S and D type. A Korean input method may also report every key as `Process`. */
const LAYOUTS = {
  Korean: ['ㅈ', 'ㅁ', 'ㄴ', 'ㅇ'],
  AZERTY: ['z', 'q', 's', 'd'],
  Dvorak: [',', 'a', 'o', 'e'],
};
const COMPOSING = Array(4).fill('Process');
const WAYS = Object.entries({ KeyW: 'north', KeyA: 'west', KeyS: 'south', KeyD: 'east' });

test('Korean, AZERTY and Dvorak keys type their own letters in a field, and move by position', async ({
  page,
  context,
}) => {
  const browser = await context.newCDPSession(page);
  async function press(code, key) {
    await browser.send('Input.dispatchKeyEvent', {
      type: 'keyDown',
      code,
      key,
      text: key.length > 1 ? '' : key,
    });
    await browser.send('Input.dispatchKeyEvent', { type: 'keyUp', code, key });
  }

  await page.goto('./?clock=turns&debug=1');
  await button(page, 'Play').click();
  await button(page, 'All dungeons').click();
  await button(page, 'The Maze').click();
  await page.getByLabel('Seed').focus();

  for (const keys of Object.values(LAYOUTS))
    for (const [at, [code]] of WAYS.entries()) await press(code, keys[at]);
  await expect(page.getByLabel('Seed')).toHaveValue(Object.values(LAYOUTS).flat().join(''));

  await button(page, 'Enter').click();
  await inTheMaze(page);

  for (const keys of [...Object.values(LAYOUTS), COMPOSING]) {
    for (const [at, [code, facing]] of WAYS.entries()) {
      await press(code, keys[at]);
      await expect
        .poll(() => snapshot(page), { intervals: [30] })
        .toMatchObject({ hero: { facing }, awaitsCommand: true });
    }
  }
});
