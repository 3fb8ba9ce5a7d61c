import type { Skill } from '../../content/schemas/skills.ts';
import { typeFactor } from '../../content/type-chart.ts';
import { isAdjacent } from '../../core/cell.ts';
import { ambushFactor, openingFactor, takesHold } from '../../game/queries/numbers.ts';
import type { Foe } from './foes.ts';
import { unaffected } from './manual.ts';
import type { Situation } from './tactic.ts';
import { hasStatus, hindranceOf, sumOf } from './worth.ts';

/** A kill ends the blows as well, which is worth so many strikes. */
const KILL_BONUS = 1.5;
/** Whatever its skills are for, a caster or an escort makes the others last longer. */
const PRIORITY = 1.3;

/** One hit with a skill, or else with the strike. A foe that has only been heard is taken for any of the locals. */
export function hitOn(
  situation: Situation,
  foe: Foe,
  skill: Skill | null,
): { worth: number; stops: boolean } {
  const { seen, manual } = situation;
  const { hero } = seen;
  const { look } = foe;
  const monsters = look ? [look.monster] : manual.locals;
  const edge = edgeOver(situation, foe);
  const hardness = (look?.lit && look.monster.traits.stony?.damageShare) || 1;
  // A failed roll is a graze, which does half.
  const accuracy = edge > 1 || !skill ? 1 : (1 + skill.accuracy / 100) / 2;
  const effects = skill?.effects.filter(({ effect }) => !look || isNews(situation, look, effect)) ?? [];
  let stops = look !== undefined && accuracy === 1 && !skill?.windUp;

  const total = sumOf(monsters, (monster) => {
    const factor = skill ? typeFactor(manual.content, skill.type, monster.types) : 1;
    const damage =
      manual.damage(
        skill?.power ?? hero.strikePower,
        hero,
        look ?? unaffected(monster.stats.defense),
        factor,
      ) *
      edge *
      hardness;
    const health = look ? look.health + look.shield : monster.stats.maxHealth * manual.design.scale;
    const kills = damage >= health;

    stops &&=
      kills || (factor > 0 && effects.some(({ effect, chance }) => effect === 'stun' && chance === 1));
    if (kills) return worthOfHurting(situation, health, damage);
    return factor > 0 ? damage + Math.min(health - damage, hindranceOf(effects, damage)) : 0;
  });

  const priority = look?.escort || look?.monster.archetype === 'Caster' ? PRIORITY : 1;
  return { worth: (total * accuracy * priority) / Math.max(1, monsters.length), stops };
}

/** What so much damage is worth, to a foe with so much health. */
export function worthOfHurting(situation: Situation, health: number, damage: number): number {
  return damage >= health ? health + KILL_BONUS * strikeDamage(situation) : damage;
}

/** What an ambush or an opening multiplies the hit by. */
function edgeOver({ seen, manual }: Situation, foe: Foe): number {
  const { look, alert } = foe;
  if (look?.offGuard ?? !alert)
    return ambushFactor(manual.rules.combat, isAdjacent(foe, seen.hero), look?.boss ?? false);

  return look ? openingFactor(manual.design, look) : 1;
}

/** False for an effect that is named after a status which the enemy has, or cannot be given. */
function isNews({ manual: { design } }: Situation, enemy: NonNullable<Foe['look']>, effect: string): boolean {
  return !design.statuses.find(effect) || (!hasStatus(enemy, effect) && takesHold(design, enemy, effect));
}

export function strikeDamage({ seen: { hero }, manual }: Situation): number {
  return manual.damage(hero.strikePower, hero, unaffected(0));
}
