import { expect, it } from 'vitest';
import { contentWith } from '../../../test/support/content.ts';
import { isWorthAPause } from './warnings.ts';

it('pauses for what came of a choice that had a price, even if nothing did', async () => {
  const outcomes = [{ text: 'Nothing stirs.' }];
  const choices = [{ cost: 5 }, { ppCost: 1 }, {}].map((price) => ({ label: 'Knock.', outcomes, ...price }));
  const content = await contentWith({
    'events.json': { version: '1.1', events: [{ id: 'toll', name: 'Toll', text: 'A hatch.', choices }] },
  });

  const pauses = choices.map((_, choice) =>
    isWorthAPause(content, { type: 'eventResolved', event: 'toll', choice, outcome: 0 }),
  );
  expect(pauses).toEqual([true, true, false]);
});
