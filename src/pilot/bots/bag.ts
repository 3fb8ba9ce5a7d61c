import type { Item } from '../../content/schemas/items.ts';
import { type Cell, sameCell, withinRadius } from '../../core/cell.ts';
import { ahead, DIRECTIONS, type Direction } from '../../core/direction.ts';
import { leastBy } from '../../core/numbers.ts';
import type { SeenHero } from '../../game/perception.ts';
import { itemsIn } from '../../game/queries/builds.ts';
import { landingOf, splashOf } from '../../game/queries/places.ts';
import { enemyAt, terrainAt } from '../ground.ts';
import { canBeHurtFrom } from './foes.ts';
import { type Manual, unaffected } from './manual.ts';
import type { Situation, Tactic } from './tactic.ts';
import { DAMAGE_PER_HEALTH, worn, worthToHero } from './worth.ts';

/** It throws nothing that would burst within so many cells. */
const TOO_NEAR = 1;

export function isFull({ bag, bagSize }: SeenHero): boolean {
  return bagSize !== null && itemsIn(bag) >= bagSize;
}

/** In health. */
export function itemWorth(manual: Manual, hero: SeenHero, { effects, thrown }: Item): number {
  const power = manual.content.skills.find(thrown?.skill ?? '')?.power ?? 0;
  return Math.max(
    worthToHero(effects, worn(hero)),
    manual.damage(power, hero, unaffected(0)) / DAMAGE_PER_HEALTH,
  );
}

/** With a full bag and something better underfoot, it gets rid of the worst thing that it has. */
export const makeRoom: Tactic = ({ seen, manual }) => {
  const { hero, things, map } = seen;
  const found = isFull(hero) ? things.find((thing) => sameCell(thing, hero)) : undefined;
  if (found?.kind !== 'item' || found.price) return null;

  const worthOf = (item: Item) => itemWorth(manual, hero, item);
  const worst = leastBy(hero.bag, ({ item }) => worthOf(item))?.item;
  const wall = DIRECTIONS.find((way) => terrainAt(map, ahead(hero, way)) === 'wall');
  const isSafe = wall !== undefined || !worst?.thrown;

  return worst && isSafe && worthOf(worst) < worthOf(manual.content.items.get(found.item))
    ? { type: 'throw', item: worst.id, direction: wall ?? hero.facing }
    : null;
};

/** Throws what is good for nothing else at two foes, or at one when the bag is full. */
export const throwFlask: Tactic = (situation) => {
  const { hero } = situation.seen;
  if (!situation.foes.some(({ alert, inSight }) => alert && inSight)) return null;

  for (const { item } of hero.bag.filter(({ item }) => item.thrown?.skill && item.effects.length === 0)) {
    const direction = DIRECTIONS.find((way) => foesSplashed(situation, item, way) >= (isFull(hero) ? 1 : 2));
    if (direction) return { type: 'throw', item: item.id, direction };
  }
  return null;
};

function foesSplashed({ seen, manual, foes }: Situation, { thrown }: Item, facing: Direction): number {
  const { hero } = seen;
  const { rules, content, design } = manual;
  const ground = { grid: manual.knownGrid(seen), tilesAt: (cell: Cell) => manual.tilesAt(seen, cell) };
  const from = landingOf(
    ground,
    { ...hero, facing },
    rules.hero.throwCells,
    (cell) => enemyAt(seen, cell) !== undefined,
  );
  if (withinRadius(hero, from, TOO_NEAR)) return 0;

  const cells = splashOf(ground, content.skills.get(thrown?.skill ?? ''), {
    from,
    facing,
    reach: rules.combat,
  });
  return foes.filter(
    (foe) => foe.inSight && canBeHurtFrom(design, foe, hero) && cells.some((cell) => sameCell(cell, foe)),
  ).length;
}
