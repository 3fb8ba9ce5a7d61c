// What a relic is worth taking, and what those in force add to an action.
import type { Effect } from '../../content/schemas/effects.ts';
import type { Hook, Moment, Perks, Relic } from '../../content/schemas/relics.ts';
import type { SeenHero } from '../../game/perception.ts';
import { countInFamily, hooksDue } from '../../game/queries/builds.ts';
import type { Foe } from './foes.ts';
import { type Manual, unaffected } from './manual.ts';
import type { Situation } from './tactic.ts';
import { DAMAGE_PER_HEALTH, hindranceOf, sumOf, worn, worthToHero } from './worth.ts';

/** About how often each moment comes on a floor. */
const TIMES_A_FLOOR: Record<Moment, number> = {
  ambush: 5,
  strike: 12,
  lineHit: 4,
  kill: 7,
  vault: 2,
  leap: 3,
  dodge: 5,
  sidestep: 4,
  shove: 4,
  hurt: 3,
  slam: 2,
  shut: 3,
  flash: 3,
  dazzle: 3,
  arrive: 1,
  stairs: 1,
};

/** In health saved on a floor, like the worth of every relic. */
const PERK_WORTH: Record<keyof Perks, number> = {
  linesTurnCorner: 6,
  pierceBonus: 2,
  shutteredSpeed: 5,
  silentAmbush: 4,
  vaultsWalls: 0,
  vaultsFreely: 1,
  vaultCooldown: 3,
  reelsInDark: 5,
  movesHeavy: 4,
  flashesAllRound: 2,
  sparedAs: 3,
  ignoresTraps: 4,
  ambushesAiling: 10,
  contagionSteps: 1,
  reviveShare: 25,
};

/** A hook that needs an ailing enemy, or the lantern one way, or a rest, fires only so often. */
const SHARES = { ailing: 0.25, lantern: 0.6, rested: 0.6 };
/** A skill that spreads or leaps finds about so many enemies. */
const USUAL_TARGETS = 1.3;

/** In strikes, for the effects that deal no damage of their own. */
const TRICK_WORTH: Partial<Record<Effect['effect'], number>> = {
  smoke: 1.5,
  flash: 0.7,
  status: 1,
  tile: 0.5,
  knockback: 0.3,
  ally: 2,
};

/** Taking it is also a step toward its family's bonus. `shuns` are the moments that the bot seldom brings about. */
export function relicWorth(manual: Manual, hero: SeenHero, id: string, shuns: readonly Moment[]): number {
  const { content } = manual;
  const relic = content.relics.get(id);
  const family = content.families.find(relic.family ?? '');
  const count = family ? countInFamily(content, hero.relics, family.id) + 1 : 0;
  const step =
    family?.bonus && count <= family.bonusAt
      ? (worthAlone(manual, hero, content.relics.get(family.bonus), shuns) * count) / family.bonusAt
      : 0;

  return worthAlone(manual, hero, relic, shuns) + step;
}

function worthAlone(
  manual: Manual,
  hero: SeenHero,
  { hooks, perks }: Relic,
  shuns: readonly Moment[],
): number {
  const fromHooks = sumOf(hooks, (hook) => {
    const { on, against, lantern, rests } = hook;
    const share =
      (against ? SHARES.ailing : 1) * (lantern ? SHARES.lantern : 1) * (rests > 0 ? SHARES.rested : 1);

    return shuns.includes(on)
      ? 0
      : (hookWorth(manual, worn(hero), hook) * TIMES_A_FLOOR[on] * share) / DAMAGE_PER_HEALTH;
  });

  return fromHooks + sumOf(Object.keys(perks) as (keyof Perks)[], (perk) => PERK_WORTH[perk]);
}

/** What the relics would add, in damage, if that moment came now. */
export function relicGain({ manual, seen }: Situation, moment: Moment, foe?: Foe): number {
  const { hero, tick } = seen;
  const target = foe?.look ?? hero;

  return sumOf(manual.relicsInForce(seen), (relic) =>
    sumOf(hooksDue(relic, { moment, tick, hero, target }), (hook) => {
      const effects = hook.effects.filter(
        ({ effect }) => !target.statuses.some(({ name }) => name === effect),
      );
      return hookWorth(manual, hero, { ...hook, effects });
    }),
  );
}

/** In damage, each time that it fires. */
function hookWorth(manual: Manual, hero: SeenHero, { on, effects }: Hook): number {
  const isOwn = ({ onUser, effect }: Effect) => onUser || on === 'stairs' || effect === 'restorePp';
  const damageOf = (power: number) => manual.damage(power, hero, unaffected(0));

  const fromTricks = sumOf(effects, (effect) => {
    if (effect.effect !== 'skill' && effect.effect !== 'chain')
      return (TRICK_WORTH[effect.effect] ?? 0) * damageOf(hero.strikePower);
    return damageOf(manual.content.skills.get(effect.skill).power) * USUAL_TARGETS;
  });

  return (
    fromTricks +
    hindranceOf(
      effects.filter((effect) => !isOwn(effect)),
      hero.attack,
    ) +
    worthToHero(effects.filter(isOwn), hero) * DAMAGE_PER_HEALTH
  );
}

/** Whether the relics pay more for fighting with the lantern shut than with it open. */
export function fightsInTheDark({ manual, seen }: Situation): boolean {
  const hooks = manual.relicsInForce(seen).flatMap((relic) => relic.hooks);
  const wanting = (state: Hook['lantern']) => hooks.filter(({ lantern }) => lantern === state).length;

  return wanting('shut') > wanting('open');
}
