import type { Effect, EffectName, EffectOf } from '../../content/schemas/effects.ts';
import type { SeenHero } from '../../game/perception.ts';

type Appraisal<Name extends EffectName> = (effect: EffectOf<Name>, hero: SeenHero) => number;

/** Dealing so much more damage saves about one point of health. */
export const DAMAGE_PER_HEALTH = 3;

const DEATH = -10_000;
/** How long an enemy lasts once it has been hit, and what a second of its time is worth. */
const FIGHT_SECONDS = 2;
const DAMAGE_A_SECOND = 12;
const PP_WORTH = 0.4;
const STAT_WORTH = { maxHealth: 1.5, attack: 10, defense: 8 };

/** The effects that are left out do a hero neither good nor harm outside a fight. */
const APPRAISALS: { [Name in EffectName]?: Appraisal<Name> } = {
  heal: (effect, hero) => Math.min(portionOf(effect, hero), hero.maxHealth - hero.health),
  damage: (effect, hero) => lossOf(portionOf(effect, hero), hero),
  recoil: ({ share }, hero) => lossOf(share * hero.maxHealth, hero),
  poison: ({ damage, seconds }, hero) => lossOf(damage * seconds, hero),
  burn: ({ damage, seconds }, hero) => lossOf(damage * seconds, hero),
  paralysis: () => -1,
  stun: () => -1,
  noise: () => -3,
  summon: ({ count }) => -15 * count,
  buff: ({ seconds }) => seconds / 5,
  shield: ({ health }, hero) => Math.max(0, health - hero.shield),
  restorePp: ({ pp }, hero) => ppRestored(pp, hero) * PP_WORTH,
  map: () => 6,
  gold: ({ amount }) => goldWorth(amount),
  experience: ({ amount }) => amount / 4,
  item: () => 15,
  relic: () => 35,
  grow: ({ stat, amount }) => STAT_WORTH[stat] * amount,
};

/** What these effects are worth when they happen to the hero now, in points of health. */
export function worthToHero(effects: readonly Effect[], hero: SeenHero): number {
  return sumOf(effects, (effect) => {
    const appraise = APPRAISALS[effect.effect] as Appraisal<EffectName> | undefined;
    return effect.chance * (appraise?.(effect, hero) ?? 0);
  });
}

/** What these effects are worth when they happen to an enemy, in damage, beside a hit of `damage`. */
export function hindranceOf(effects: readonly Effect[], damage: number): number {
  return sumOf(effects, (effect) => (effect.onUser ? 0 : effect.chance * hindrance(effect, damage)));
}

function hindrance(effect: Effect, damage: number): number {
  switch (effect.effect) {
    case 'poison':
    case 'burn':
      return effect.damage * Math.min(effect.seconds, FIGHT_SECONDS);
    case 'stun':
      return DAMAGE_A_SECOND * Math.min(effect.seconds, FIGHT_SECONDS);
    case 'paralysis':
      return (DAMAGE_A_SECOND * FIGHT_SECONDS) / 2;
    case 'damage':
      return effect.health;
    case 'drain':
      return 2 * effect.share * damage;
    default:
      return 0;
  }
}

/** A boon is for the floors to come, on which there will be health and PP to restore. */
export function worn(hero: SeenHero): SeenHero {
  const skills = hero.skills.map(({ skill }) => ({ skill, pp: skill.pp / 2 }));
  return { ...hero, health: hero.maxHealth / 2, shield: 0, skills };
}

export function hasStatus(actor: Pick<SeenHero, 'statuses'>, status: string): boolean {
  return actor.statuses.some(({ name }) => name === status);
}

/** Within a run, gold buys only what a shop or an event happens to sell. */
export function goldWorth(gold: number): number {
  return gold / 20;
}

export function portionOf({ health, share }: EffectOf<'heal' | 'damage'>, hero: SeenHero): number {
  return health + share * hero.maxHealth;
}

/** Below 0 when PP is drained. */
export function ppRestored(amount: number, hero: SeenHero): number {
  return sumOf(hero.skills, ({ skill, pp }) => Math.max(-pp, Math.min(amount, skill.pp - pp)));
}

/** Health is dearer the less of it there is. */
function lossOf(health: number, hero: SeenHero): number {
  return health >= hero.health ? DEATH : (-health * hero.maxHealth) / (hero.health - health / 2);
}

export function sumOf<T>(entries: readonly T[], amountOf: (entry: T) => number): number {
  let sum = 0;
  for (const entry of entries) sum += amountOf(entry);
  return sum;
}
