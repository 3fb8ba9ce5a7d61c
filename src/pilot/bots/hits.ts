import type { Skill } from '../../content/schemas/skills.ts';
import { typeFactor } from '../../content/type-chart.ts';
import { takesHold } from '../../game/queries/numbers.ts';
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
  const ambush = ambushFactor(situation, foe, skill);
  const accuracy = ambush > 1 || !skill ? 1 : skill.accuracy / 100;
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
      ) * ambush;
    const health = look ? look.health + look.shield : monster.stats.maxHealth * manual.design.scale;
    const kills = damage >= health;

    stops &&=
      kills || (factor > 0 && effects.some(({ effect, chance }) => effect === 'stun' && chance === 1));
    if (kills) return health + KILL_BONUS * strikeDamage(situation);
    return factor > 0 ? damage + Math.min(health - damage, hindranceOf(effects, damage)) : 0;
  });

  const priority = look?.escort || look?.monster.archetype === 'Caster' ? PRIORITY : 1;
  return { worth: (total * accuracy * priority) / Math.max(1, monsters.length), stops };
}

function ambushFactor({ seen, manual }: Situation, { alert, look }: Foe, skill: Skill | null): number {
  const { ambush, bossAmbush } = manual.rules.combat;
  const ailment = manual.perk(seen, 'ambushesAiling');
  const wakesInTime =
    look?.awareness === 'suspicious' && (skill?.windUp ?? 0) > manual.rules.enemies.suspicionTime / 2;
  const offGuard = !(alert || wakesInTime) || (look && ailment && hasStatus(look, ailment));

  if (!offGuard) return 1;
  return look?.boss ? bossAmbush : ambush;
}

/** False for an effect that is named after a status which the enemy has, or cannot be given. */
function isNews({ manual: { design } }: Situation, enemy: NonNullable<Foe['look']>, effect: string): boolean {
  return !design.statuses.find(effect) || (!hasStatus(enemy, effect) && takesHold(design, enemy, effect));
}

export function strikeDamage({ seen: { hero }, manual }: Situation): number {
  return manual.damage(hero.strikePower, hero, unaffected(0));
}
