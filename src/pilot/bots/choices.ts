import { SKILL_SLOTS } from '../../content/schemas/heroes.ts';
import type { Monster } from '../../content/schemas/monsters.ts';
import type { Moment } from '../../content/schemas/relics.ts';
import type { Skill, SkillRange } from '../../content/schemas/skills.ts';
import { typeFactor } from '../../content/type-chart.ts';
import { leastBy } from '../../core/numbers.ts';
import type { Boon, Perception, Prompt, SeenHero, Thing } from '../../game/perception.ts';
import { isFull, itemWorth } from './bag.ts';
import { type Manual, unaffected } from './manual.ts';
import { relicWorth } from './relics.ts';
import { DAMAGE_PER_HEALTH, goldWorth, hindranceOf, sumOf, worn, worthToHero } from './worth.ts';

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

/** What a hand of boons is usually worth, so that a poorer one is drawn again. */
const FAIR_BOON = 10;
const USES_A_FLOOR = 10;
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
  if (prompt.kind === 'ware')
    return prompt.options[0]?.affordable && isWorthBuying(manual, seen.hero, prompt.item, prompt.price)
      ? 0
      : 1;
  if (prompt.kind === 'pedestal') {
    const worths = prompt.relics.map(
      (id) => relicWorth(manual, seen.hero, id, shuns) - goldWorth(prompt.price),
    );
    return prompt.price > seen.hero.gold ? worths.length : bestOf([...worths, 0]);
  }
  if (prompt.kind === 'forget') return bestOf(swapWorths(manual, seen, prompt.skill));

  const takingNone = 0;
  const worths = prompt.boons.map((boon) => boonWorth(manual, seen, boon, shuns));
  const redrawing = seen.hero.redraws > 0 ? [FAIR_BOON] : [];
  return bestOf([...worths, takingNone, ...redrawing]);
}

export function isWantedWare(manual: Manual, hero: SeenHero, thing: Thing): boolean {
  if (thing.kind === 'item' && thing.price) return isWorthBuying(manual, hero, thing.item, thing.price);
  if (thing.kind !== 'relic' || !thing.relic || !thing.price || hero.relics.includes(thing.relic))
    return false;

  return thing.price <= hero.gold && relicWorth(manual, hero, thing.relic, []) > goldWorth(thing.price);
}

function isWorthBuying(manual: Manual, hero: SeenHero, id: string, price: number): boolean {
  const item = manual.content.items.get(id);
  return (
    price <= hero.gold && (item.instant || !isFull(hero)) && itemWorth(manual, hero, item) > goldWorth(price)
  );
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
  return relicWorth(manual, seen.hero, id, shuns);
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
