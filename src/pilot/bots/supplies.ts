import type { Effect } from '../../content/schemas/effects.ts';
import { leastBy } from '../../core/numbers.ts';
import { secondsIn } from '../../core/ticks.ts';
import type { HeroCommand } from '../../game/commands.ts';
import type { SeenHero } from '../../game/perception.ts';
import { makeRoom, throwFlask } from './bag.ts';
import { firstOf, isBossFight, type Situation, type Tactic } from './tactic.ts';
import { hasStatus, portionOf, ppRestored, sumOf, worthToHero } from './worth.ts';

const BUFFS = { attack: 'might', defense: 'guard', speed: 'haste' } as const;

/** A foe this near is a fight. */
const FIGHT_STEPS = 3;
/** Health is low when so many more blows from each foe in the fight would end it. */
const BLOWS_IN_HAND = 2.2;
const LOW_HEALTH = 0.25;
const HIGH_HEALTH = 0.75;
/** Out of a fight, a potion waits until health is below this: levels and stairs heal for nothing. */
const RESTED_HEALTH = 0.55;
/** A refill waits until this much of it would be used. */
const WELL_USED = 0.4;
const LOW_PP = 0.35;

/** Uses an item, or a skill on the hero, once it would not be wasted, and keeps the bag for what is best. */
export const useSupplies: Tactic = (situation) => {
  const { bag, skills } = situation.seen.hero;
  const needed: { need: number; command: HeroCommand }[] = [];

  for (const [slot, { skill, pp }] of skills.entries()) {
    const isAid = pp > 0 && (skill.range === 'Self' || skill.range === 'Allies');
    const need = isAid ? needForAll(situation, skill.effects) : 0;
    if (need > 0) needed.push({ need, command: { type: 'skill', slot } });
  }

  for (const { item } of bag) {
    const need = needForAll(situation, item.effects);
    if (need > 0) needed.push({ need, command: { type: 'item', item: item.id } });
  }
  return leastBy(needed, ({ need }) => -need)?.command ?? firstOf([throwFlask, makeRoom], situation);
};

function needForAll(situation: Situation, effects: readonly Effect[]): number {
  return sumOf(effects, (effect) => needFor(situation, effect));
}

/** Above 0 only when the effect would do something, because the rules refuse an item that would not. */
function needFor(situation: Situation, effect: Effect): number {
  const { seen } = situation;
  const { hero } = seen;

  switch (effect.effect) {
    case 'heal':
      return needForHealth(situation, portionOf(effect, hero));
    case 'restorePp':
      return needForPp(situation, effect.pp);
    case 'cure':
      return Number(lingeringDamage(situation) >= Math.min(hero.health, hero.maxHealth / 10));
    case 'buff':
      return Number(isHardFight(situation) && !hasStatus(hero, BUFFS[effect.stat]));
    case 'shield':
      return Number(isHardFight(situation) && hero.shield === 0);
    case 'smoke':
      return (
        Number(
          (isHardFight(situation) || (threatOf(situation) > 0 && isInPeril(situation))) &&
            !hasStatus(hero, 'hidden'),
        ) / 2
      );
    case 'map':
      return Number(!seen.stairs && situation.foes.length === 0);
    case 'grow':
    case 'experience':
    case 'relic':
    case 'damage':
    case 'recoil':
      return worthToHero([effect], hero);
    default:
      return 0;
  }
}

function needForHealth(situation: Situation, amount: number): number {
  const { hero } = situation.seen;
  const missing = hero.maxHealth - hero.health;
  if (missing === 0) return 0;
  if (isInPeril(situation)) return Math.min(amount, missing);

  // Drinking takes time, so the boss is met with all the health that the bag can give.
  const wanted = situation.seen.stairs?.sealed ? 1 : RESTED_HEALTH;
  const isDue = threatOf(situation) === 0 && hero.health < wanted * hero.maxHealth && amount <= missing;
  return isDue ? amount : 0;
}

function needForPp(situation: Situation, amount: number): number {
  const { hero } = situation.seen;
  const best = strongestSkill(hero);
  if (!best || amount <= 0 || best.pp === best.skill.pp) return 0;
  if (threatOf(situation) > 0) return Number(isBossFight(situation) && best.pp === 0);

  if (!hero.skills.some(({ skill, pp }) => pp <= LOW_PP * skill.pp)) return 0;

  const most = sumOf(hero.skills, ({ skill }) => Math.min(amount, skill.pp));
  return Number(best.pp === 0 || ppRestored(amount, hero) >= WELL_USED * most);
}

function strongestSkill({ skills }: SeenHero): SeenHero['skills'][number] | undefined {
  return leastBy(skills, ({ skill }) => -skill.power);
}

/** The damage of one blow from each foe in the fight. */
function threatOf({ foes }: Situation): number {
  return sumOf(foes, ({ alert, steps, look }) => {
    const inReach = look && steps <= Math.max(FIGHT_STEPS, look.monster.stats.attackRange);
    return alert && inReach ? look.attack : 0;
  });
}

function isInPeril(situation: Situation): boolean {
  const { health, maxHealth, shield } = situation.seen.hero;
  const margin = Math.max(LOW_HEALTH * maxHealth, BLOWS_IN_HAND * threatOf(situation));

  return health + shield - lingeringDamage(situation) <= margin && health < HIGH_HEALTH * maxHealth;
}

/** A boss, a crowd, or any fight on little health. */
function isHardFight(situation: Situation): boolean {
  const threat = threatOf(situation);
  const { health } = situation.seen.hero;

  return threat > 0 && (isBossFight(situation) || threat * 2 * BLOWS_IN_HAND >= health);
}

function lingeringDamage({ seen: { hero, tick }, manual }: Situation): number {
  return sumOf(hero.statuses, ({ name, strength, endsAt }) =>
    manual.design.statuses.find(name)?.bites ? strength * secondsIn(endsAt - tick) : 0,
  );
}
