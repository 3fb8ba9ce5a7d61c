import { type Choice, lossesOf, type Payer } from '../game/queries/prices.ts';
import type { Translator } from './translator.ts';

/** "Costs 15 gold and up to 14 health". Empty for a choice that takes nothing. */
export function describePrice(choice: Choice, hero: Payer, text: Translator): string {
  const parts = [
    ...(choice.cost > 0 ? [text.say('price.gold', { amount: choice.cost })] : []),
    ...(choice.ppCost > 0 ? [text.say('price.ppInAll', { amount: choice.ppCost })] : []),
    ...lossesOf(choice, hero).map(({ of, most, isCertain }) => {
      const price = text.say(`price.${of}`, { amount: most });
      // An effect takes only as much gold or PP as there is.
      return isCertain && of !== 'gold' && of !== 'pp' ? price : text.say('price-at-most', { price });
    }),
  ];
  return parts.length > 0 ? text.say('price', { price: text.list(parts) }) : '';
}
