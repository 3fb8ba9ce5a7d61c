import { expect, it } from 'vitest';
import { killAndComeBack } from '../e2e/support/page-kills.ts';
import { servedGame } from './support/served-game.ts';

const KILLS = 50;

it(`never loses the profile nor pays twice, in ${KILLS} killed pages`, async () => {
  const { browser, url } = await servedGame();

  const kills = [];
  for (let seed = 0; seed < KILLS; seed++) {
    const context = await browser.newContext();
    kills.push(await killAndComeBack(context, url, seed));
    await context.close();
  }

  // Pages must have died on both sides of the payout, or half of the claim went untried.
  const paid = kills.filter(({ paidBeforeDying }) => paidBeforeDying).length;
  console.log(`${paid} of ${KILLS} pages had been paid when they died.`);
  expect(paid).toBeGreaterThan(0);
  expect(paid).toBeLessThan(KILLS);
});
