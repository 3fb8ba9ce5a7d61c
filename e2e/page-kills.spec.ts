import { killAndComeBack } from './support/page-kills.ts';
import { test } from './support/test.ts';

// Just before the payout's commit, and just after. `npm run soak` tries fifty, at every moment.
for (const seed of [1, 2]) {
  test(`a page killed at moment ${seed} keeps the profile and pays once`, async ({ context, baseURL }) => {
    await killAndComeBack(context, baseURL, seed);
  });
}
