import type { Catalogues } from '../../content/content.ts';
import type { Effect } from '../../content/schemas/effects.ts';
import type { Cell } from '../../core/cell.ts';
import { leastBy } from '../../core/numbers.ts';
import type { Perception, SeenHero } from '../../game/perception.ts';

/** Of two stairs, those with the better prize. A bot takes any twist as it comes. */
export function bestBranch(content: Catalogues, { branches, hero }: Perception): Cell | undefined {
  return leastBy(branches, (branch) => {
    const { effects = [], boons = 0 } = content.prizes.find(branch.prize ?? '') ?? {};
    return -effects.reduce((sum, effect) => sum + worthOf(effect, hero, content), boons > 0 ? 1.2 : 0);
  });
}

/** In relics. */
function worthOf(effect: Effect, hero: SeenHero, { relics }: Catalogues): number {
  if (effect.effect === 'heal') return 3 * Math.min(effect.share, 1 - hero.health / hero.maxHealth);
  if (effect.effect !== 'relic') return 0.3;

  const isBegun = hero.relics.some((id) => relics.get(id).family === effect.family);
  return isBegun ? 1.4 : 1;
}
