import type { Skill } from '../../content/schemas/skills.ts';
import type { Cell } from '../../core/cell.ts';
import { isAlive, isHero } from '../actors/actor.ts';
import { hold, ticksFor } from '../actors/timing.ts';
import { whoIs } from '../actors/who.ts';
import { applyEffects, happensOnce } from '../effects/effect.ts';
import { emit, type Game, rulesOf } from '../game.ts';
import { fireRelics, perk } from '../hero/relics.ts';
import type { Actor } from '../run.ts';
import { aimSkill, isLine, isSupport, targetsIn } from './aim.ts';
import { attack, type Landed, makeFightNoise } from './attack.ts';
import { reportUnharmed } from './damage.ts';

/** Marks the skill's cells, or lands it at once if it needs no wind-up. */
export function beginSkill(game: Game, user: Actor, skill: Skill): void {
  const { tick } = game.run;
  const cells = aimSkill(game, user, skill, user.facing);
  const windUp = windUpOf(game, user, skill);
  const windUpTicks = windUp > 0 ? ticksFor(game, user, windUp) : 0;

  hold(game, user, windUpTicks + ticksFor(game, user, skill.recovery));
  if (windUpTicks === 0) {
    landSkill(game, user, skill, cells);
    return;
  }

  user.casting = { skill: skill.id, cells, startsAt: tick, landsAt: tick + windUpTicks };
  emit(game, { type: 'skillMarked', who: whoIs(game, user), skill: skill.id, landsAt: tick + windUpTicks });
}

/** Lands the skill that an actor has been winding up, if its time has come. */
export function landCasting(game: Game, user: Actor): void {
  const { casting } = user;
  if (!casting || game.run.tick < casting.landsAt) return;

  landSkill(game, user, game.content.skills.get(casting.skill), casting.cells);
  user.casting = null;
}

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

  // An enemy only ever aims at the hero, so marked cells without them in were dodged.
  if (!isHero(user) && !isSupport(skill) && !targets.includes(hero)) {
    reportUnharmed(game, { target: hero, by: user }, 'dodged');
    fireRelics(game, 'dodge', user);
  }

  makeFightNoise(game, user, hits, skill.noise);
  const once = skill.effects.filter((effect) => happensOnce(game, effect));
  applyEffects(game, once, { user, target: user, cause });
}

function hitWith(game: Game, by: Actor, skill: Skill, target: Actor, passed: number): Landed | null {
  const { id, power, type, accuracy } = skill;
  const isHeroLine = isHero(by) && isLine(skill);
  const boost = isHeroLine ? 1 + passed * (perk(game, 'pierceBonus') ?? 0) : 1;
  const hit = attack(game, { by, target, power, type, accuracy, boost, cause: { kind: 'skill', id } });

  if (hit && isHeroLine) fireRelics(game, 'lineHit', target);
  return hit;
}

/** An enemy always marks its cells first, and for longer when there is farther to go to get out of them. */
function windUpOf(game: Game, user: Actor, skill: Skill): number {
  if (isHero(user)) return skill.windUp;

  const { markTime, lineMarkTime } = rulesOf(game).enemies;
  const isWide = isLine(skill) || skill.range === 'Ring' || skill.range === 'Lob';
  return Math.max(skill.windUp, isWide ? lineMarkTime : markTime);
}
