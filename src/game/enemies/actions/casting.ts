import type { Skill } from '../../../content/schemas/skills.ts';
import { type Cell, sameCell } from '../../../core/cell.ts';
import { directionToward } from '../../../core/direction.ts';
import { monsterOf } from '../../actors/actor.ts';
import { ticksFor } from '../../actors/timing.ts';
import { aimSkill, isSupport, targetsIn } from '../../combat/aim.ts';
import { beginSkill } from '../../combat/skills.ts';
import { isWorthwhile } from '../../effects/effect.ts';
import { dice, type Game, rulesOf } from '../../game.ts';
import type { Actor, Enemy } from '../../run.ts';
import { traitSpeed, traitsOf } from '../../traits/trait.ts';
import { seesHero } from '../senses.ts';

/** Marks one of the attacks that would reach the hero. It does not mind who else is in the way. */
export function useSkill(game: Game, enemy: Enemy): boolean {
  const { hero, tick } = game.run;
  if (tick < enemy.skillReadyAt || !seesHero(game, enemy)) return false;

  const shots = shotsFrom(game, enemy, enemy).filter(
    (skill) => skill.power > 0 || helps(game, enemy, skill, hero),
  );
  if (shots.length > 0) enemy.facing = directionToward(enemy, hero);
  return castOneOf(game, enemy, shots);
}

/** Heals, shields, strengthens or summons, if any of that would do some good. */
export function support(game: Game, enemy: Enemy): boolean {
  if (game.run.tick < enemy.skillReadyAt) return false;

  const needed = skillsOf(game, enemy)
    .filter(isSupport)
    .filter((skill) => {
      const friends = targetsIn(game, enemy, skill, aimSkill(game, enemy, skill, enemy.facing));
      return friends.some((friend) => helps(game, enemy, skill, friend));
    });
  return castOneOf(game, enemy, needed);
}

/** The enemy's attacks that would reach the hero from a cell. */
export function shotsFrom(game: Game, enemy: Enemy, from: Cell): Skill[] {
  const { hero } = game.run;
  const facing = directionToward(from, hero);

  return skillsOf(game, enemy).filter(
    (skill) =>
      !isSupport(skill) && aimSkill(game, enemy, skill, facing, from).some((cell) => sameCell(cell, hero)),
  );
}

function helps(game: Game, user: Enemy, { id, effects }: Skill, target: Actor): boolean {
  return isWorthwhile(game, effects, { user, target, cause: { kind: 'skill', id } });
}

function skillsOf(game: Game, enemy: Enemy): Skill[] {
  const ids = traitsOf(game, enemy).reduce(
    (skills, { trait, bearer }) => trait.skills?.(bearer) ?? skills,
    monsterOf(game, enemy).skills,
  );
  return ids.map((id) => game.content.skills.get(id));
}

function castOneOf(game: Game, enemy: Enemy, skills: readonly Skill[]): boolean {
  const skill = skills.length > 0 && dice(game, 'combat').pick(skills);
  if (!skill) return false;

  const cooldown = monsterOf(game, enemy).stats.skillCooldown ?? rulesOf(game).enemies.skillCooldown;
  beginSkill(game, enemy, skill);
  enemy.skillReadyAt = enemy.busyUntil + ticksFor(game, enemy, cooldown / (traitSpeed(game, enemy) || 1));
  return true;
}
