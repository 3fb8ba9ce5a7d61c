import { killAndComeBack } from './support/page-kills.ts';
import { test } from './support/test.ts';

// One of each moment. `npm run soak` tries fifty.
for (let seed = 0; seed < 6; seed++) {
  test(`a page killed at moment ${seed} keeps the profile and pays once`, async ({ context, baseURL }) => {
    await killAndComeBack(context, baseURL, seed);
  });
}
