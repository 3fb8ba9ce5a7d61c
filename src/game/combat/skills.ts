import type { Skill } from '../../content/schemas/skills.ts';
import type { Cell } from '../../core/cell.ts';
import { isAlive, isEnemy, isHero } from '../actors/actor.ts';
import { whoIs } from '../actors/who.ts';
import { targetOf } from '../ai/targets.ts';
import { applyEffects, happensOnce } from '../effects/effect.ts';
import { emit, type Game } from '../game.ts';
import { fireRelics, perk } from '../hero/relics.ts';
import { isLine, isSupport } from '../queries/places.ts';
import type { Actor } from '../run.ts';
import { touch } from '../tiles/changes.ts';
import { targetsIn } from './aim.ts';
import { attack, type Landed, makeFightNoise } from './attack.ts';
import { reportUnharmed } from './damage.ts';

export function landSkill(game: Game, user: Actor, skill: Skill, cells: Cell[]): void {
  const { hero } = game.run;
  const cause = { kind: 'skill', id: skill.id } as const;
  const targets = targetsIn(game, user, skill, cells);
  const onEach = skill.effects.filter((effect) => !happensOnce(game, effect));
  const hits: Landed[] = [];

  emit(game, { type: 'skillLanded', who: whoIs(game, user), skill: skill.id, direction: user.facing, cells });

  for (const [passed, target] of targets.entries()) {
    if (!isAlive(target)) continue;

    const hit = isSupport(skill) ? { damage: 0, ambush: false } : hitWith(game, user, skill, target, passed);
    if (!hit) continue;

    hits.push(hit);
    applyEffects(game, onEach, { user, target, cause, damage: hit.damage });
  }

  if (!isSupport(skill)) for (const cell of cells) touch(game, cell, skill.type);

  if (isEnemy(user) && targetOf(game, user) === hero && !isSupport(skill) && !targets.includes(hero)) {
    reportUnharmed(game, { target: hero, by: user }, 'dodged');
    fireRelics(game, 'dodge', user);
  }

  makeFightNoise(game, user, hits, skill.noise);
  const once = skill.effects.filter((effect) => happensOnce(game, effect));
  applyEffects(game, once, { user, target: user, cause, cells });
}

function hitWith(game: Game, by: Actor, skill: Skill, target: Actor, passed: number): Landed | null {
  const { id, power, type, accuracy } = skill;
  const isHeroLine = isHero(by) && isLine(skill);
  const boost = isHeroLine ? 1 + passed * (perk(game, 'pierceBonus') ?? 0) : 1;
  const hit = attack(game, { by, target, power, type, accuracy, boost, cause: { kind: 'skill', id } });

  if (hit && isHeroLine) fireRelics(game, 'lineHit', target);
  return hit;
}
