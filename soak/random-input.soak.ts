import { expect, it } from 'vitest';
import { LEGS, tour } from '../e2e/support/tour.ts';
import { Random } from '../src/core/random.ts';
import { findsTheVillage, meddle, placeOf } from './support/monkey.ts';
import { servedGame } from './support/served-game.ts';

const INPUTS = 20_000;
const SEED = process.env.MAZELIGHT_SEED ?? 'soak';
const INPUTS_REPORTED = 12;

/** Ends a tour early. */
const ARRIVED = Symbol('arrived');

/** Lends `use` a page that has never seen the game, and gives back the errors that it raised. */
async function errorsIn({ browser, url }, use) {
  const context = await browser.newContext({ baseURL: url, hasTouch: true, serviceWorkers: 'block' });
  const page = await context.newPage();
  const errors = [];

  page.on('pageerror', (error) => errors.push(error.stack));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.on('filechooser', () => undefined);
  page.on('dialog', (dialog) => dialog.accept());

  try {
    await use(page);
    return [...errors];
  } finally {
    await context.close();
  }
}

async function allStops(game) {
  const stops = [];
  for (const leg of Object.keys(LEGS)) {
    await errorsIn(game, (page) => tour(leg, page, 'en', async (screen) => void stops.push({ leg, screen })));
  }
  return stops;
}

async function goTo(page, { leg, screen }, language) {
  const stopHere = (reached) => (reached === screen ? Promise.reject(ARRIVED) : Promise.resolve());
  await expect(tour(leg, page, language, stopHere)).rejects.toBe(ARRIVED);
}

it(`${INPUTS} random keys, taps and resizes raise no error, and every screen can be left`, async () => {
  const game = await servedGame();
  const stops = await allStops(game);
  const inputsEach = Math.ceil(INPUTS / stops.length);
  const tally = { key: 0, tap: 0, resize: 0 };
  const left = new Set();
  const faults = [];

  async function runWildFrom(page, stop, number) {
    const random = Random.stream(SEED, stop.screen);
    const done = [];
    await goTo(page, stop, number % 2 === 0 ? 'en' : 'ko');

    for (let input = 1; input <= inputsEach; input++) {
      done.push(await meddle(page, random));
      tally[done.at(-1).split(' ')[0]]++;

      // Each kind of place is left once, and so is wherever the monkey ends up. The first half goes undisturbed.
      const { screen, dialog } = await placeOf(page);
      const place = `${screen} ${dialog ?? ''}`;
      if (input < inputsEach && (input < inputsEach / 2 || left.has(place))) continue;

      left.add(place);
      if (await findsTheVillage(page)) continue;

      faults.push(
        `From ${stop.screen}: no way out of ${place}, after ${done.slice(-INPUTS_REPORTED).join('; ')}`,
      );
      await page.screenshot({ path: `test-results/stuck-${stop.screen}.png` });
      return;
    }
  }

  for (const [number, stop] of stops.entries()) {
    const errors = await errorsIn(game, async (page) => {
      await goTo(page, stop, 'en');
      if (!(await findsTheVillage(page))) faults.push(`No way out of ${stop.screen}`);
    });
    errors.push(...(await errorsIn(game, (page) => runWildFrom(page, stop, number))));
    faults.push(...errors.map((error) => `From ${stop.screen}: ${error}`));
    console.log(`${stop.screen}: ${faults.length} faults so far`);
  }

  console.log(
    `${JSON.stringify(tally)} from ${stops.length} screens. ${left.size} kinds of place were left.`,
  );
  expect(faults).toEqual([]);
  expect(tally.key + tally.tap + tally.resize).toBeGreaterThanOrEqual(INPUTS);
});
