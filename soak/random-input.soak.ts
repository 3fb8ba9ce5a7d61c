import { expect, it } from 'vitest';
import { LEGS, tour } from '../e2e/support/tour.ts';
import { Random } from '../src/core/random.ts';
import { findsTheVillage, meddle, placeOf } from './support/monkey.ts';
import { servedGame } from './support/served-game.ts';

const INPUTS = 20_000;
const SEED = process.env.MAZELIGHT_SEED ?? 'soak';
/** Each input waits for a frame, so one page would leave the processor idle. */
const PAGES_AT_ONCE = 3;
const INPUTS_REPORTED = 12;

/** Ends a tour early. */
const ARRIVED = Symbol('arrived');

/** Lends `use` a page that has never seen the game. Gives the faults that it returns, and the page's errors. */
async function faultsIn({ browser, url }, use) {
  const context = await browser.newContext({
    baseURL: url,
    hasTouch: true,
    serviceWorkers: 'block',
    reducedMotion: 'reduce',
  });
  const page = await context.newPage();
  const errors = [];

  page.on('pageerror', (error) => errors.push(error.stack));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.on('filechooser', () => undefined);
  page.on('dialog', (dialog) => dialog.accept());

  try {
    return [...((await use(page)) ?? []), ...errors];
  } finally {
    await context.close();
  }
}

async function allStops(game) {
  const stops = [];

  for (const leg of Object.keys(LEGS)) {
    const note = async (screen) => {
      stops.push({ leg, screen, language: stops.length % 2 === 0 ? 'en' : 'ko' });
    };
    expect(await faultsIn(game, (page) => tour(leg, page, 'en', note))).toEqual([]);
  }
  return stops;
}

async function goTo(page, { leg, screen, language }) {
  const stopHere = (reached) => (reached === screen ? Promise.reject(ARRIVED) : Promise.resolve());
  const end = await tour(leg, page, language, stopHere).catch((reason) => reason);

  if (end !== ARRIVED) throw new Error(`The tour in "${language}" did not reach ${screen}.`, { cause: end });
}

async function leave(page, stop) {
  await goTo(page, stop);
  return (await findsTheVillage(page)) ? [] : ['it cannot be left'];
}

/** Wherever the inputs end must be left. So must each new kind of place, once the first half has had its fling. */
async function runWild(page, stop, inputs, { tally, placesLeft }) {
  const done = [];
  const random = Random.stream(SEED, stop.screen);
  await goTo(page, stop);

  for (let input = 1; input <= inputs; input++) {
    done.push(await meddle(page, random));
    tally.push(done.at(-1).split(' ')[0]);

    const { screen, dialog } = await placeOf(page);
    const place = `${screen} ${dialog ?? ''}`;
    if (input < inputs && (input < inputs / 2 || placesLeft.has(place))) continue;

    placesLeft.add(place);
    if (await findsTheVillage(page)) continue;

    await page.screenshot({ path: `test-results/stuck-${stop.screen}.png` });
    return [`${place} cannot be left, after ${done.slice(-INPUTS_REPORTED).join('; ')}`];
  }
  return [];
}

it(`${INPUTS} random keys, taps and resizes raise no error, and every screen can be left`, async () => {
  const game = await servedGame();
  const stops = await allStops(game);
  const inputsEach = Math.ceil(INPUTS / stops.length);
  const record = { tally: [], placesLeft: new Set() };
  const waiting = [...stops];

  async function takeStops() {
    for (let stop = waiting.pop(); stop; stop = waiting.pop()) {
      const faults = [
        ...(await faultsIn(game, (page) => leave(page, stop))),
        ...(await faultsIn(game, (page) => runWild(page, stop, inputsEach, record))),
      ];

      console.log(`From ${stop.screen}: ${faults.join('\n') || 'no fault'}`);
      expect.soft(faults, stop.screen).toEqual([]);
    }
  }
  await Promise.all(Array.from({ length: PAGES_AT_ONCE }, takeStops));

  const counts = ['key', 'tap', 'resize'].map(
    (kind) => `${record.tally.filter((each) => each === kind).length} ${kind}s`,
  );
  console.log(`${counts.join(', ')}, from ${stops.length} screens. Places left: ${record.placesLeft.size}.`);
  expect(record.tally.length).toBeGreaterThanOrEqual(INPUTS);
});
