// What a choice of a text event asks of the hero, worked out from its data so that its words cannot disagree.
import type { Effect } from '../../content/schemas/effects.ts';
import type { Entry } from '../../content/schemas/index.ts';

export type Choice = Entry<'events'>['choices'][number];

export interface Payer {
  gold: number;
  health: number;
  maxHealth: number;
  shield: number;
  skills: readonly { pp: number }[];
}

const LOSSES = ['health', 'gold', 'pp', 'maxHealth', 'attack', 'defense'] as const;

/** Something that the outcomes take. `pp` is from each skill. */
interface Loss {
  of: (typeof LOSSES)[number];
  /** In the worst outcome. */
  most: number;
  isCertain: boolean;
}

export function canPay({ cost, ppCost }: Choice, { gold, skills }: Payer): boolean {
  return cost <= gold && ppCost <= skills.reduce((sum, { pp }) => sum + pp, 0);
}

export function lossesOf({ outcomes }: Choice, hero: Payer): Loss[] {
  return LOSSES.flatMap((of) => {
    const totals = (counts: (effect: Effect) => boolean) =>
      outcomes.map(({ effects }) =>
        effects.filter(counts).reduce((sum, effect) => sum + takenBy(effect, of, hero), 0),
      );
    const most = Math.max(...totals(({ chance }) => chance > 0));
    const least = Math.min(...totals(({ chance }) => chance === 1));

    return most > 0 ? { of, most, isCertain: least === most } : [];
  });
}

/** Poison and burns count in full. */
export function couldKill(choice: Choice, hero: Payer): boolean {
  return lossesOf(choice, hero).some(({ of, most }) => of === 'health' && most >= hero.health + hero.shield);
}

function takenBy(effect: Effect, of: Loss['of'], { maxHealth }: Payer): number {
  switch (effect.effect) {
    case 'damage':
      return of === 'health' ? Math.round(effect.health + effect.share * maxHealth) : 0;
    case 'recoil':
      return of === 'health' ? Math.round(effect.share * maxHealth) : 0;
    case 'poison':
    case 'burn':
      return of === 'health' ? effect.damage * Math.ceil(effect.seconds) : 0;
    case 'gold':
      return of === 'gold' ? Math.max(0, -effect.amount) : 0;
    case 'restorePp':
      return of === 'pp' ? Math.max(0, -effect.pp) : 0;
    case 'grow':
      return of === effect.stat ? Math.max(0, -effect.amount) : 0;
    default:
      return 0;
  }
}
