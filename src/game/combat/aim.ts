import type { Skill } from '../../content/schemas/skills.ts';
import { type Cell, sameCell } from '../../core/cell.ts';
import type { Direction } from '../../core/direction.ts';
import { areFriends, hasTrait, isAlive, isHero } from '../actors/actor.ts';
import { isInLine, targetOf } from '../ai/targets.ts';
import { actorAt, groundOf } from '../floor/ground.ts';
import { heroSees } from '../floor/sight.ts';
import { type Game, rulesOf } from '../game.ts';
import { perk } from '../hero/relics.ts';
import { cellsCovered, heroReach, isSupport } from '../queries/places.ts';
import type { Actor } from '../run.ts';

/** The cells that a skill would cover, if `user` cast it that way from that cell. */
export function aimSkill(
  game: Game,
  user: Actor,
  skill: Skill,
  facing: Direction,
  from: Cell = user,
): Cell[] {
  return cellsCovered(groundOf(game), skill, {
    from,
    facing,
    reach: isHero(user) ? heroReach(rulesOf(game).combat) : rulesOf(game).combat,
    foes: () => foesInSight(game, user, from),
    bends: isHero(user) && perk(game, 'linesTurnCorner'),
  });
}

/** An attack hits friend and foe alike, so enemies can be baited; support reaches only the user's side. */
export function targetsIn(game: Game, user: Actor, skill: Skill, cells: readonly Cell[]): Actor[] {
  if (skill.range === 'Self') return [user];

  const sparesFriends = user.faction === 'hero' || hasTrait(game, user, 'piercing');
  const present = cells.map((cell) => actorAt(game, cell)).filter((actor) => actor !== undefined);
  const isTarget = (actor: Actor) =>
    isSupport(skill)
      ? areFriends(actor, user)
      : actor !== user && !(sparesFriends && areFriends(actor, user));
  return [...new Set(present)].filter(isTarget);
}

/** An attack's first hit can set off something that kills a later target, or throws it clear. */
export function isStillIn(cells: readonly Cell[], target: Actor): boolean {
  return isAlive(target) && cells.some((cell) => sameCell(cell, target));
}

function foesInSight(game: Game, user: Actor, from: Cell): Actor[] {
  return isHero(user)
    ? game.run.floor.enemies.filter((enemy) => heroSees(game, enemy))
    : [targetOf(game, user)].filter((target) => isInLine(game, target, from));
}
