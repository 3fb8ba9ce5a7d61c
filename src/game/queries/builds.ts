import type { Catalogues } from '../../content/content.ts';
import type { Family, Hook, Moment, Perks, Relic } from '../../content/schemas/relics.ts';
import type { Status } from '../perception.ts';

type Lore = Pick<Catalogues, 'relics' | 'families' | 'heroes'>;

/** A relic that has fired, and cannot again yet. */
export interface Resting {
  relic: string;
  until: number;
}

/** A replay may name a relic that no installed pack has. */
function relicsNamed({ relics }: Lore, ids: readonly (string | undefined)[]): Relic[] {
  return ids.flatMap((id) => (id && relics.find(id)) || []);
}

export function countInFamily(lore: Lore, held: readonly string[], family: string): number {
  return relicsNamed(lore, held).filter((relic) => relic.family === family).length;
}

export function familiesBegun(lore: Lore, held: readonly string[]): { family: Family; count: number }[] {
  return lore.families.all
    .map((family) => ({ family, count: countInFamily(lore, held, family.id) }))
    .filter(({ count }) => count > 0);
}

function bonusesEarned(lore: Lore, held: readonly string[]): Relic[] {
  const complete = familiesBegun(lore, held).filter(({ family, count }) => count >= family.bonusAt);
  return relicsNamed(
    lore,
    complete.map(({ family }) => family.bonus),
  );
}

/** The hero's lantern, the relics that they hold, and the bonuses that those earn. */
export function relicsInForce(lore: Lore, hero: string, held: readonly string[]): Relic[] {
  return [
    ...new Set([
      ...relicsNamed(lore, [lore.heroes.find(hero)?.lantern, ...held]),
      ...bonusesEarned(lore, held),
    ]),
  ];
}

/** What some relics say about one rule. Of two that speak of it, the later wins. */
export function perkAmong<Name extends keyof Perks>(
  relics: readonly Relic[],
  name: Name,
): Perks[Name] | undefined {
  return relics.findLast(({ perks }) => perks[name] !== undefined)?.perks[name];
}

interface Occurrence {
  moment: Moment;
  tick: number;
  hero: { shuttered: boolean; resting: readonly Resting[] };
  target: { statuses: readonly Status[] };
}

/** The hooks of a relic that would fire. */
export function hooksDue({ id, hooks }: Relic, { moment, tick, hero, target }: Occurrence): Hook[] {
  return hooks.filter(
    ({ on, against, lantern, rests }) =>
      on === moment &&
      (!against || target.statuses.some(({ name }) => name === against)) &&
      (!lantern || (lantern === 'shut') === hero.shuttered) &&
      (rests === 0 || !hero.resting.some(({ relic, until }) => relic === id && until > tick)),
  );
}

/** Keeps the relics in force from being worked out again at every step, since a hero's list is seldom replaced. */
export class Build {
  private held: readonly string[] | undefined;
  private relics: Relic[] = [];

  inForce(lore: Lore, hero: string, held: readonly string[]): readonly Relic[] {
    if (held !== this.held) this.relics = relicsInForce(lore, hero, held);
    this.held = held;
    return this.relics;
  }
}

export function itemsIn(bag: readonly { count: number }[]): number {
  return bag.reduce((sum, { count }) => sum + count, 0);
}
