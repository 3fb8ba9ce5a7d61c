import type { Skill } from '../../../content/schemas/skills.ts';
import { type Cell, sameCell } from '../../../core/cell.ts';
import { directionToward } from '../../../core/direction.ts';
import { perform } from '../../actions/action.ts';
import { monsterOf } from '../../actors/actor.ts';
import { isReady, ticksFor } from '../../actors/timing.ts';
import { aimSkill, targetsIn } from '../../combat/aim.ts';
import { isWorthwhile } from '../../effects/effect.ts';
import { dice, type Game, rulesOf } from '../../game.ts';
import { isSupport } from '../../queries/places.ts';
import type { Actor, Creature } from '../../run.ts';
import { traitSpeed, traitsOf } from '../../traits/trait.ts';
import { turnTo } from '../facing.ts';
import { seesTarget } from '../senses.ts';
import { targetOf } from '../targets.ts';

/** A monster is this many times as likely to choose its signature skill as any other. */
const SIGNATURE_WEIGHT = 3;

/** Marks one of the attacks that would reach its target. It does not mind who else is in the way. */
export function useSkill(game: Game, creature: Creature): boolean {
  const target = targetOf(game, creature);
  if (!isReady(game, creature, 'skill') || !seesTarget(game, creature)) return false;

  const shots = shotsFrom(game, creature, creature).filter(
    (skill) => skill.power > 0 || helps(game, creature, skill, target),
  );
  if (shots.length === 0) return false;

  return !turnTo(game, creature, directionToward(creature, target)) || castOneOf(game, creature, shots);
}

/** Heals, shields, strengthens or summons, if any of that would do some good. */
export function support(game: Game, creature: Creature): boolean {
  if (!isReady(game, creature, 'skill')) return false;

  const needed = skillsOf(game, creature)
    .filter(isSupport)
    .filter((skill) => {
      const friends = targetsIn(game, creature, skill, aimSkill(game, creature, skill, creature.facing));
      return friends.some((friend) => helps(game, creature, skill, friend));
    });
  return castOneOf(game, creature, needed);
}

/** The creature's attacks that would reach its target from a cell. */
export function shotsFrom(game: Game, creature: Creature, from: Cell): Skill[] {
  const target = targetOf(game, creature);
  const facing = directionToward(from, target);

  return skillsOf(game, creature).filter(
    (skill) =>
      !isSupport(skill) &&
      aimSkill(game, creature, skill, facing, from).some((cell) => sameCell(cell, target)),
  );
}

function helps(game: Game, user: Creature, { id, effects }: Skill, target: Actor): boolean {
  return isWorthwhile(game, effects, { user, target, cause: { kind: 'skill', id } });
}

function skillsOf(game: Game, creature: Creature): Skill[] {
  const ids = traitsOf(game, creature).reduce(
    (skills, { trait, bearer }) => trait.skills?.(bearer) ?? skills,
    monsterOf(game, creature).skills,
  );
  return ids.map((id) => game.content.skills.get(id));
}

function castOneOf(game: Game, creature: Creature, skills: readonly Skill[]): boolean {
  const favourite = monsterOf(game, creature).traits.signature?.skill;
  const weighed = skills.map((each) => ({ each, weight: each.id === favourite ? SIGNATURE_WEIGHT : 1 }));
  const skill = skills.length > 0 && dice(game, 'combat').pickWeighted(weighed)?.each;
  if (!skill) return false;

  const cooldown = monsterOf(game, creature).stats.skillCooldown ?? rulesOf(game).enemies.skillCooldown;
  perform(game, creature, { type: 'cast', skill: skill.id });
  creature.readyAt.skill =
    creature.busyUntil + ticksFor(game, creature, cooldown / (traitSpeed(game, creature) || 1));
  return true;
}
