import type { Skill } from '../../content/schemas/skills.ts';
import type { Cell } from '../../core/cell.ts';
import { ahead } from '../../core/direction.ts';
import { ticksIn } from '../../core/ticks.ts';
import { openWays } from '../../world/areas.ts';
import { heroClassOf, isHero } from '../actors/actor.ts';
import { ticksFor } from '../actors/timing.ts';
import { whoIs } from '../actors/who.ts';
import { aimSkill, isStillIn } from '../combat/aim.ts';
import { attack, makeFightNoise } from '../combat/attack.ts';
import { afterMiss } from '../combat/misses.ts';
import { landSkill } from '../combat/skills.ts';
import type { Cause } from '../events.ts';
import { actorAt, enemyAt, lineAhead } from '../floor/ground.ts';
import { emit, type Game, rulesOf } from '../game.ts';
import { fireRelics } from '../hero/relics.ts';
import { isLine, isSupport } from '../queries/places.ts';
import type { Actor } from '../run.ts';
import { touch } from '../tiles/changes.ts';
import type { Action } from './action.ts';

/** No pack, and no haste, marks a monster's attack for less than this. */
export const SHORTEST_MARK = ticksIn(0.6);

/** It lands at once. On thin air it is still a noise, and so a lure. */
export const strike: Action<'strike'> = {
  loose: true,
  windUp: attackWait,
  recovery: (game, hero) => ticksFor(game, hero, heroClassOf(game).strikeTime),

  resolve(game, hero) {
    const power = heroClassOf(game).strikePower;
    const front = ahead(hero, hero.facing);
    const target = enemyAt(game, front);

    hero.readyAt.attack = hero.busyUntil;
    emit(game, { type: 'struck', who: whoIs(game, hero), direction: hero.facing });

    const hit = target && attack(game, { by: hero, target, power, cause: { kind: 'strike' } });
    if (hit) fireRelics(game, 'strike', target);
    if (!target) touch(game, front, 'strike');
    if (!target && !game.run.hero.shuttered) touch(game, front, 'search');
    makeFightNoise(game, hero, hit ? [hit] : []);
  },
};

/** A monster's plain blow, on the cells ahead of it. */
export const blow: Action<'blow'> = {
  aim: (game, actor, { reach }) => lineAhead(game, actor, actor.facing, reach),

  windUp(game, actor, { pressing }) {
    const { blowWindUp, markTime } = rulesOf(game).enemies;
    return markTicks(game, actor, pressing ? 0 : Math.max(blowWindUp, markTime));
  },

  recovery: (game, actor) => ticksFor(game, actor, rulesOf(game).enemies.blowRecovery),
  announce: lunged,
  mark: plainMark,

  resolve(game, by, { reach }, cells) {
    const hit = hitAll(game, by, cells, rulesOf(game).enemies.blowPower, { kind: 'blow' });
    if (!hit.includes(game.run.hero)) afterMiss(game, by, reach);
  },
};

/** A storm's, on the four cells beside it. */
export const sting: Action<'sting'> = {
  aim: (game, actor) => openWays(game.cache.grid, actor).map((way) => ahead(actor, way)),
  windUp: (game, actor) => markTicks(game, actor, rulesOf(game).enemies.markTime),
  announce: lunged,
  mark: plainMark,
  resolve: (game, by, { power }, cells) => hitAll(game, by, cells, power, { kind: 'storm' }),
};

/** The hero's cast from a slot, which costs PP. */
export const skill: Action<'skill'> = {
  refusal({ run }, _hero, { slot }) {
    const known = run.hero.skills[slot];
    if (!known) return 'noSkill';
    return known.pp > 0 ? undefined : 'noPp';
  },

  handOver: ({ run }, _hero, { slot }) => ({ type: 'cast', skill: run.hero.skills[slot]?.id ?? '', slot }),
};

export const cast: Action<'cast'> = {
  loose: true,
  aim: (game, user, deed) => aimSkill(game, user, game.content.skills.get(deed.skill), user.facing),
  windUp: (game, user, deed) => windUpOf(game, user, game.content.skills.get(deed.skill)),
  recovery: (game, user, deed) => ticksFor(game, user, game.content.skills.get(deed.skill).recovery),

  announce: (game, user, { deed, landsAt }) =>
    emit(game, { type: 'skillMarked', who: whoIs(game, user), skill: deed.skill, landsAt }),

  mark(game, user, deed) {
    const skill = game.content.skills.get(deed.skill);
    return { skill, kind: user.faction === 'hero' ? 'hero' : isSupport(skill) ? 'support' : 'attack' };
  },

  resolve(game, user, deed, cells) {
    // It is paid for only now, so that dodging out of it costs nothing.
    const known = deed.slot === undefined ? undefined : game.run.hero.skills[deed.slot];
    if (known) known.pp = Math.max(0, known.pp - 1);
    if (isHero(user)) user.readyAt.attack = user.busyUntil;

    landSkill(game, user, game.content.skills.get(deed.skill), cells);
  },
};

/** A dodge cuts a recovery short, but the next attack still waits until it would have ended. */
function attackWait({ run }: Game, hero: Actor): number {
  return Math.max(0, (hero.readyAt.attack ?? 0) - run.tick);
}

/** A monster marks its cells for longer when there is farther to go to get out of them. */
function windUpOf(game: Game, user: Actor, skill: Skill): number {
  if (isHero(user))
    return attackWait(game, user) + (skill.windUp > 0 ? ticksFor(game, user, skill.windUp) : 0);

  const { markTime, lineMarkTime } = rulesOf(game).enemies;
  const isWide = isLine(skill) || skill.range === 'Ring' || skill.range === 'Lob';
  return markTicks(game, user, Math.max(skill.windUp, isWide ? lineMarkTime : markTime));
}

function markTicks(game: Game, actor: Actor, seconds: number): number {
  return Math.max(SHORTEST_MARK, ticksFor(game, actor, seconds));
}

function lunged(game: Game, actor: Actor, { landsAt }: { landsAt: number }): void {
  emit(game, { type: 'lunged', who: whoIs(game, actor), landsAt });
}

function plainMark(_game: Game, { faction }: Actor) {
  return { kind: faction === 'hero' ? 'hero' : 'attack', skill: null } as const;
}

/** An enemy hits whoever is there, friend or foe. */
function hitAll(game: Game, by: Actor, cells: readonly Cell[], power: number, cause: Cause): Actor[] {
  const present = cells.flatMap((cell) => actorAt(game, cell) ?? []);
  const targets = present.filter((target) => by.faction === 'monsters' || target.faction === 'monsters');

  for (const target of targets) {
    if (isStillIn(cells, target)) attack(game, { by, target, power, cause });
  }
  makeFightNoise(game, by, []);
  return targets;
}
