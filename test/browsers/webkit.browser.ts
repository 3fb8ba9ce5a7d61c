import { expect, it } from 'vitest';
import { openWebKit } from './drivers.ts';
import { testInBrowser } from './every-browser.ts';
import { A_RUN } from './player.ts';

const player = testInBrowser(openWebKit);

it('says once that saves can be erased, when there is one to lose', async () => {
  const warning = 'after a week without a visit';
  // A run under `debug=1` would leave no record.
  await player.visit('?dungeon=classic_maze&clock=turns');
  await player.inTheMaze();
  await player.abandon();
  await player.press('To the village');

  await player.reads(warning);
  await player.press('Install');
  await player.reads('Add to Home Screen');
  await player.press('OK');

  await player.visit('?debug=1');
  await player.press('Play');
  await expect.poll(() => player.screen()).toBe('hub');
  expect(await player.text()).not.toContain(warning);
});

it('draws on the 2D canvas, since it will not say whether it has a graphics card', async () => {
  await player.visit(A_RUN);
  await player.inTheMaze();

  expect(await player.glance(() => document.querySelector('[data-renderer]').dataset.renderer)).toBe(
    'canvas',
  );
});
