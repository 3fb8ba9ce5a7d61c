import type { Skill } from '../../content/schemas/skills.ts';
import { ahead } from '../../core/direction.ts';
import { actorWithId, heroClassOf, isHero } from '../actors/actor.ts';
import { ticksFor } from '../actors/timing.ts';
import { whoIs } from '../actors/who.ts';
import { aimSkill } from '../combat/aim.ts';
import { attack, makeFightNoise } from '../combat/attack.ts';
import { landSkill } from '../combat/skills.ts';
import { enemyAt } from '../floor/ground.ts';
import { emit, type Game, rulesOf } from '../game.ts';
import { fireRelics } from '../hero/relics.ts';
import { isLine, isSupport } from '../queries/places.ts';
import type { Actor } from '../run.ts';
import type { Action } from './action.ts';

/** It lands at once. On thin air it is still a noise, and so a lure. */
export const strike: Action<'strike'> = {
  recovery: (game, hero) => ticksFor(game, hero, heroClassOf(game).strikeTime),

  resolve(game, hero) {
    const power = heroClassOf(game).strikePower;
    const target = enemyAt(game, ahead(hero, hero.facing));
    emit(game, { type: 'struck', who: whoIs(game, hero), direction: hero.facing });

    const hit = target && attack(game, { by: hero, target, power, cause: { kind: 'strike' } });
    if (hit) fireRelics(game, 'strike', target);
    makeFightNoise(game, hero, hit ? [hit] : []);
  },
};

/** A monster's plain blow. It lands wherever its target has moved. */
export const blow: Action<'blow'> = {
  windUp: (game, actor) => ticksFor(game, actor, rulesOf(game).enemies.blowWindUp),

  recovery(game, actor) {
    const { blowWindUp, blowRecovery } = rulesOf(game).enemies;
    return ticksFor(game, actor, blowWindUp + blowRecovery) - ticksFor(game, actor, blowWindUp);
  },

  announce: (game, actor, { landsAt }) => emit(game, { type: 'lunged', who: whoIs(game, actor), landsAt }),
  brokenBy: ['stun', 'phase'],

  resolve(game, by, deed) {
    const target = actorWithId(game, deed.target);
    if (target) attack(game, { by, target, power: rulesOf(game).enemies.blowPower, cause: { kind: 'blow' } });
    makeFightNoise(game, by, []);
  },
};

/** The hero's cast from a slot, which costs PP. */
export const skill: Action<'skill'> = {
  refusal({ run }, _hero, { slot }) {
    const known = run.hero.skills[slot];
    if (!known) return 'noSkill';
    return known.pp > 0 ? undefined : 'noPp';
  },

  handOver({ run }, _hero, { slot }) {
    const known = run.hero.skills[slot];
    if (!known) return { type: 'wait' };

    known.pp--;
    return { type: 'cast', skill: known.id };
  },
};

export const cast: Action<'cast'> = {
  aim: (game, user, deed) => aimSkill(game, user, game.content.skills.get(deed.skill), user.facing),

  windUp(game, user, deed) {
    const seconds = windUpOf(game, user, game.content.skills.get(deed.skill));
    return seconds > 0 ? ticksFor(game, user, seconds) : 0;
  },

  recovery: (game, user, deed) => ticksFor(game, user, game.content.skills.get(deed.skill).recovery),

  announce: (game, user, { deed, landsAt }) =>
    emit(game, { type: 'skillMarked', who: whoIs(game, user), skill: deed.skill, landsAt }),

  mark(game, user, deed) {
    const skill = game.content.skills.get(deed.skill);
    return { skill, kind: isHero(user) ? 'hero' : isSupport(skill) ? 'support' : 'attack' };
  },

  brokenBy: ['moved', 'stun', 'phase', 'transform'],
  resolve: (game, user, deed, cells) => landSkill(game, user, game.content.skills.get(deed.skill), cells),
};

/** A monster always marks its cells first, and for longer when there is farther to go to get out of them. */
function windUpOf(game: Game, user: Actor, skill: Skill): number {
  if (isHero(user)) return skill.windUp;

  const { markTime, lineMarkTime } = rulesOf(game).enemies;
  const isWide = isLine(skill) || skill.range === 'Ring' || skill.range === 'Lob';
  return Math.max(skill.windUp, isWide ? lineMarkTime : markTime);
}
