import type { Skill } from '../../content/schemas/skills.ts';
import { type Cell, distanceSquared, withinRadius } from '../../core/cell.ts';
import type { Direction } from '../../core/direction.ts';
import { leastBy } from '../../core/numbers.ts';
import { areaCells } from '../../world/areas.ts';
import { isHero } from '../actors/actor.ts';
import { actorAt } from '../floor/ground.ts';
import { heroSees } from '../floor/sight.ts';
import { type Game, rulesOf } from '../game.ts';
import { perk } from '../hero/relics.ts';
import type { Actor } from '../run.ts';
import { terrainOf } from '../terrain/terrain-rule.ts';

export function isSupport({ range }: Skill): boolean {
  return range === 'Self' || range === 'Allies';
}

export function isLine({ range }: Skill): boolean {
  return range === 'FrontLine' || range === 'Cross';
}

/** The cells that a skill would cover, if `user` cast it that way from that cell. */
export function aimSkill(
  game: Game,
  user: Actor,
  skill: Skill,
  facing: Direction,
  from: Cell = user,
): Cell[] {
  const cells = areaCells(game.cache.grid, skill.range, {
    from,
    facing,
    reach: rulesOf(game).combat,
    focus: skill.range === 'Lob' ? lobTarget(game, user, from) : undefined,
    bends: isHero(user) && perk(game, 'linesTurnCorner'),
  });

  return isSupport(skill) ? cells : (terrainOf(game).spreads?.(game, skill, cells) ?? cells);
}

/** An attack hits friend and foe alike, so enemies can be baited; support reaches only the user's side. */
export function targetsIn(game: Game, user: Actor, skill: Skill, cells: readonly Cell[]): Actor[] {
  if (skill.range === 'Self') return [user];

  const present = cells.map((cell) => actorAt(game, cell)).filter((actor) => actor !== undefined);
  const isTarget = (actor: Actor) => (isSupport(skill) ? isHero(actor) === isHero(user) : actor !== user);
  return [...new Set(present)].filter(isTarget);
}

function lobTarget(game: Game, user: Actor, from: Cell): Cell | undefined {
  const { hero, floor } = game.run;
  const foes: Actor[] = isHero(user)
    ? floor.enemies.filter((enemy) => heroSees(game, enemy))
    : [hero].filter(() => game.cache.map.isInLine(from));
  const inRange = foes.filter((foe) => withinRadius(from, foe, rulesOf(game).combat.lobRange));

  return leastBy(inRange, (foe) => distanceSquared(from, foe));
}
