import type { SeenHero } from '../../game/perception.ts';

/** What the Throw action throws: the first item that is good for nothing else, or else the first that bursts. */
export function missileOf({ bag }: SeenHero): SeenHero['bag'][number] | undefined {
  const bursting = bag.filter(({ item }) => item.thrown);
  return bursting.find(({ item }) => item.effects.length === 0) ?? bursting[0];
}
