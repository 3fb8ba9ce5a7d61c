import type { Item } from '../../content/schemas/items.ts';
import { leastBy } from '../../core/numbers.ts';
import type { SeenHero } from '../../game/perception.ts';

function healingOf(item: Item, hero: SeenHero): number {
  return item.effects.reduce(
    (sum, effect) => (effect.effect === 'heal' ? sum + effect.health + effect.share * hero.maxHealth : sum),
    0,
  );
}

export function potionsOf(hero: SeenHero): SeenHero['bag'] {
  return hero.bag.filter(({ item }) => healingOf(item, hero) > 0);
}

/** The one whose healing comes nearest to the health that is missing. */
export function bestPotion(hero: SeenHero): Item | undefined {
  const missing = hero.maxHealth - hero.health;
  return leastBy(potionsOf(hero), ({ item }) => Math.abs(healingOf(item, hero) - missing))?.item;
}
