import { SKILL_SLOTS } from '../../content/schemas/heroes.ts';
import type { Monster } from '../../content/schemas/monsters.ts';
import type { Moment, Perks, Relic } from '../../content/schemas/relics.ts';
import type { Skill, SkillRange } from '../../content/schemas/skills.ts';
import { typeFactor } from '../../content/type-chart.ts';
import { leastBy } from '../../core/numbers.ts';
import type { Boon, Perception, Prompt, SeenHero } from '../../game/perception.ts';
import { type Manual, unaffected } from './manual.ts';
import { goldWorth, hindranceOf, sumOf, worthToHero } from './worth.ts';

/** Reach lets a skill land before the enemy's blows can, and ambush from afar. */
const REACH_WORTH: Record<SkillRange, number> = {
  Front1: 1,
  Around: 1.1,
  Ring: 1.1,
  Front2: 1.25,
  FrontLine: 1.6,
  Cross: 1.6,
  Lob: 1.6,
  Self: 0,
  Allies: 0,
};

/** About how often each moment comes on a floor. */
const TIMES_A_FLOOR: Record<Moment, number> = {
  ambush: 5,
  strike: 8,
  lineHit: 7,
  kill: 7,
  vault: 1,
  dodge: 3,
  hurt: 6,
  slam: 1,
  stairs: 1,
};

/** In health saved on a floor, like every other worth here. */
const PERK_WORTH: Record<keyof Perks, number> = {
  linesTurnCorner: 14,
  pierceBonus: 2,
  shutteredSpeed: 5,
  silentAmbush: 4,
  vaultsWalls: 0,
  vaultCooldown: 3,
  ignoresTraps: 4,
  ambushesAiling: 10,
  contagionSteps: 1,
  reviveShare: 25,
};

/** Dealing so much more damage saves about one point of health. */
const DAMAGE_PER_HEALTH = 3;
const USES_A_FLOOR = 10;
/** A hook that needs an ailing enemy fires only this often. */
const AILING_SHARE = 0.25;
/** The best skill is used until its PP run out, and then the next best a little. */
const USE_BY_RANK = [1, 0.4, 0.15, 0.05];

/** Every choice is judged by what it does, so a bot can play a pack that it has never met. */
export function answerPrompt(
  manual: Manual,
  seen: Perception,
  prompt: Prompt,
  shuns: readonly Moment[],
): number {
  if (prompt.kind === 'event') return bestOf(eventWorths(manual, seen.hero, prompt));
  if (prompt.kind === 'ware') return isWorthBuying(manual, seen.hero, prompt.item, prompt.price) ? 0 : 1;
  if (prompt.kind === 'forget') return bestOf(swapWorths(manual, seen, prompt.skill));

  const takingNone = 0;
  return bestOf([...prompt.boons.map((boon) => boonWorth(manual, seen, boon, shuns)), takingNone]);
}

export function isWorthBuying({ content }: Manual, hero: SeenHero, item: string, price: number): boolean {
  return price <= hero.gold && worthToHero(content.items.get(item).effects, worn(hero)) > goldWorth(price);
}

function bestOf(worths: readonly number[]): number {
  return leastBy(worths.keys(), (option) => -(worths[option] as number)) ?? 0;
}

function eventWorths({ content }: Manual, hero: SeenHero, prompt: Prompt & { kind: 'event' }): number[] {
  return content.events.get(prompt.event).choices.map(({ cost, outcomes }, option) => {
    if (!prompt.options[option]?.affordable) return Number.NEGATIVE_INFINITY;

    const weighed = sumOf(outcomes, ({ weight, effects }) => weight * worthToHero(effects, hero));
    return weighed / sumOf(outcomes, ({ weight }) => weight) - goldWorth(cost);
  });
}

function boonWorth(manual: Manual, seen: Perception, { kind, id }: Boon, shuns: readonly Moment[]): number {
  if (kind === 'skill') return Math.max(...swapWorths(manual, seen, id));

  const relic = manual.content.relics.get(id);
  return relicWorth(manual, seen, { ...relic, hooks: relic.hooks.filter(({ on }) => !shuns.includes(on)) });
}

/** What is gained by putting a new skill in each slot that it could take. */
function swapWorths(manual: Manual, seen: Perception, id: string): number[] {
  const held = seen.hero.skills.map(({ skill }) => skill);
  const skill = manual.content.skills.get(id);
  const monsters = manual.monstersAhead(seen);
  const worthOf = (hand: Skill[]) =>
    sumOf(monsters, (monster) => handWorth(manual, seen.hero, hand, monster)) / Math.max(1, monsters.length);

  const hands =
    held.length < SKILL_SLOTS ? [[...held, skill]] : held.map((_, slot) => held.with(slot, skill));
  return hands.map((hand) => worthOf(hand) - worthOf(held));
}

function handWorth(manual: Manual, hero: SeenHero, hand: readonly Skill[], monster: Monster): number {
  const usesOf = (skill: Skill) => Math.min(USES_A_FLOOR, skill.pp / 2);
  const edges = hand.map((skill) => usesOf(skill) * edgeOverStrike(manual, hero, skill, monster));
  const ranked = edges.sort((a, b) => b - a).map((edge, rank) => edge * (USE_BY_RANK[rank] ?? 0));
  const aids = hand.filter(({ range }) => REACH_WORTH[range] === 0);

  return (
    sumOf(ranked, (edge) => edge / DAMAGE_PER_HEALTH) +
    sumOf(aids, (skill) => (usesOf(skill) * worthToHero(skill.effects, worn(hero))) / 2)
  );
}

function edgeOverStrike(manual: Manual, hero: SeenHero, skill: Skill, monster: Monster): number {
  const { content } = manual;
  const target = unaffected(monster.stats.defense);
  const factor = typeFactor(content, skill.type, monster.types);
  const damage = manual.damage(skill.power, hero, target, factor);
  const hindrance = factor > 0 ? hindranceOf(skill.effects, damage) : 0;
  const ownCost = worthToHero(
    skill.effects.filter(({ effect }) => effect === 'recoil'),
    hero,
  );

  const { strikeTime } = content.heroes.get(hero.id);
  const pace = strikeTime / Math.max(strikeTime / 2, skill.windUp + skill.recovery);
  const worth = ((damage + hindrance) * skill.accuracy * pace * REACH_WORTH[skill.range]) / 100;

  return Math.max(0, worth + ownCost * DAMAGE_PER_HEALTH - manual.damage(hero.strikePower, hero, target));
}

function relicWorth(manual: Manual, { hero }: Perception, { hooks, perks }: Relic): number {
  const fromHooks = sumOf(hooks, ({ on, against, effects }) => {
    const isOwn = (effect: (typeof effects)[number]) =>
      effect.onUser || on === 'stairs' || effect.effect === 'restorePp';
    const cast = sumOf(effects, (effect) =>
      effect.effect === 'skill'
        ? manual.damage(manual.content.skills.get(effect.skill).power, hero, unaffected(0))
        : 0,
    );
    const harm =
      hindranceOf(
        effects.filter((effect) => !isOwn(effect)),
        hero.attack,
      ) + cast;
    const each = worthToHero(effects.filter(isOwn), worn(hero)) + harm / DAMAGE_PER_HEALTH;

    return each * TIMES_A_FLOOR[on] * (against ? AILING_SHARE : 1);
  });

  return fromHooks + sumOf(Object.keys(perks) as (keyof Perks)[], (perk) => PERK_WORTH[perk]);
}

/** A boon is for the floors to come, on which there will be health and PP to restore. */
function worn(hero: SeenHero): SeenHero {
  const skills = hero.skills.map(({ skill }) => ({ skill, pp: skill.pp / 2 }));
  return { ...hero, health: hero.maxHealth / 2, shield: 0, skills };
}
