import type { Effect } from '../../content/schemas/effects.ts';
import type { Skill } from '../../content/schemas/skills.ts';
import { type Cell, sameCell } from '../../core/cell.ts';
import { areaCells } from '../../world/areas.ts';
import { isAlive, isHero } from '../actors/actor.ts';
import { whoIs } from '../actors/who.ts';
import { applyEffects, happensOnce } from '../effects/effect.ts';
import type { Cause } from '../events.ts';
import { groundOf } from '../floor/ground.ts';
import { emit, type Game, rulesOf } from '../game.ts';
import { fireRelics, perk } from '../hero/relics.ts';
import { heroReach, isLine, isSupport, screensOn } from '../queries/places.ts';
import type { Actor } from '../run.ts';
import { touch } from '../tiles/changes.ts';
import { traitsOf } from '../traits/trait.ts';
import { isStillIn, targetsIn } from './aim.ts';
import { attack, type Landed, makeFightNoise } from './attack.ts';
import { afterMiss } from './misses.ts';

const HELPED: Landed = { damage: 0, ambush: false, graze: false };

/** What a relic casts counts as the relic's doing, so it spends none of the hits that a boss's opening allows. */
export function landSkill(game: Game, user: Actor, skill: Skill, cells: Cell[], source?: Cause): void {
  const relic = source?.kind === 'relic' ? source : undefined;
  const cause = { kind: 'skill', id: skill.id } as const;
  const targets = targetsIn(game, user, skill, cells);
  const effects = effectsOf(game, user, skill);
  const onEach = effects.filter((effect) => !happensOnce(game, effect));
  const once = effects.filter((effect) => happensOnce(game, effect));
  const hits: Landed[] = [];

  emit(game, { type: 'skillLanded', who: whoIs(game, user), skill: skill.id, direction: user.facing, cells });

  for (const [passed, target] of targets.entries()) {
    if (skill.range === 'Self' ? !isAlive(target) : !isStillIn(cells, target)) continue;

    const hit = isSupport(skill) ? HELPED : hitWith(game, user, skill, target, passed, relic);
    if (hit) hits.push(hit);
    if (hit && !hit.graze) applyEffects(game, onEach, { user, target, cause, damage: hit.damage });
  }

  if (!isSupport(skill)) for (const cell of cells) touch(game, cell, skill.type);
  makeFightNoise(game, user, hits, skill.noise);
  applyEffects(game, once, { user, target: user, cause, cells });

  // This comes last, so that one who charges past the hero is judged where it stops.
  const presses = (skill.range === 'Front1' || skill.range === 'Front2') && once.length === 0;
  if (!isSupport(skill) && !targets.includes(game.run.hero))
    afterMiss(game, user, presses ? cells.length : null);

  for (const { trait, bearer } of isHero(user) ? [] : traitsOf(game, user)) {
    if (isAlive(user)) trait.onLanded?.(bearer, skill);
  }
}

function effectsOf(game: Game, user: Actor, skill: Skill): Effect[] {
  const traits = isHero(user) ? [] : traitsOf(game, user);
  return [...skill.effects, ...traits.flatMap(({ trait, bearer }) => trait.effectsOf?.(bearer, skill) ?? [])];
}

function hitWith(
  game: Game,
  by: Actor,
  skill: Skill,
  target: Actor,
  passed: number,
  cause?: Cause,
): Landed | null {
  const { power, type, accuracy } = skill;
  const isHeroLine = isHero(by) && isLine(skill);
  const boost = isHeroLine ? 1 + passed * (perk(game, 'pierceBonus') ?? 0) : 1;
  const hit = attack(game, {
    by,
    target,
    power,
    type,
    accuracy,
    boost,
    cause: cause ?? causeOn(game, by, skill, target),
  });

  if (hit && isHeroLine) fireRelics(game, 'lineHit', target);
  return hit;
}

/** One whom the hero's skill reaches only through water is hurt by the shock of it. */
function causeOn(game: Game, by: Actor, { id, type, range }: Skill, target: Actor): Cause {
  const { grid, tiles } = game.cache;
  const isWet = isHero(by) && range !== 'Lob' && tiles.at(target).some((tile) => tile.conducts === type);
  const reach = heroReach(rulesOf(game).combat);
  const aim = { from: by, facing: by.facing, reach, endsAt: screensOn(groundOf(game)) };

  return isWet && !areaCells(grid, range, aim).some((cell) => sameCell(cell, target))
    ? { kind: 'shock' }
    : { kind: 'skill', id };
}
