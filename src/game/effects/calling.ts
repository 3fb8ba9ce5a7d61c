import { cellOf } from '../../core/cell.ts';
import { leastBy } from '../../core/numbers.ts';
import { perform } from '../actions/action.ts';
import { fellowsOf, isAlive, isAlly, isEnemy, isHero } from '../actors/actor.ts';
import { alert } from '../ai/awareness.ts';
import { aimSkill } from '../combat/aim.ts';
import { landSkill } from '../combat/skills.ts';
import { hasRoomForBody } from '../director/budget.ts';
import { spawnEnemy } from '../director/spawn.ts';
import { nearestFree, stepsFromHero } from '../floor/ground.ts';
import { dice, type Game } from '../game.ts';
import { isSupport } from '../queries/places.ts';
import type { Actor } from '../run.ts';
import { agentOf, type EffectRule } from './effect.ts';

/** Nothing is summoned nearer to the hero than this, so there is always a moment to react. */
const SUMMONING_GAP = 2;

export const summon: EffectRule<'summon'> = {
  once: true,
  isWorthwhile: (game, { most }, occasion) => canSummon(game, agentOf(occasion), most),
  apply(game, { monster, count, most }, occasion) {
    const master = agentOf(occasion);

    for (let called = 0; called < count && canSummon(game, master, most); called++) {
      const id = monster ?? dice(game, 'spawns').pickWeighted(game.cache.design.enemies)?.id;
      const at = nearestFree(game, master, (cell) => stepsFromHero(game, cell) >= SUMMONING_GAP);
      if (!id || !at) return;

      const faction = isAlly(master) ? 'hero' : 'monsters';
      alert(game, spawnEnemy(game, { monster: id, at, origin: 'summoned', master: master.id, faction }));
    }
  },
};

function canSummon(game: Game, master: Actor, most: number): boolean {
  const kept = fellowsOf(game, master).filter((other) => other.master === master.id && !other.escort);

  // What a trap or an event calls up is nobody's to keep.
  return hasRoomForBody(game) && (isHero(master) || kept.length < most);
}

export const ally: EffectRule<'ally'> = {
  once: true,
  isWorthwhile: keepsFewer,
  apply(game, effect) {
    const at = keepsFewer(game, effect) && nearestFree(game, game.run.hero);
    if (at) spawnEnemy(game, { monster: effect.monster, at, origin: 'summoned', faction: 'hero' });
  },
};

function keepsFewer({ run }: Game, { monster, most }: { monster: string; most: number }): boolean {
  return run.floor.allies.filter((other) => other.monster === monster).length < most;
}

export const skill: EffectRule<'skill'> = {
  apply(game, effect, occasion) {
    const user = agentOf(occasion);
    const cast = game.content.skills.get(effect.skill);
    const from = effect.atTarget ? occasion.target : user;

    if (!isAlive(user)) return;

    // No attack of an enemy's comes unmarked.
    if (isEnemy(user) && !isSupport(cast)) perform(game, user, { type: 'cast', skill: cast.id });
    else landSkill(game, user, cast, aimSkill(game, user, cast, user.facing, from), occasion.cause);
  },
};

export const chain: EffectRule<'chain'> = {
  apply(game, { skill, leaps, steps }, occasion) {
    const user = agentOf(occasion);
    // No attack of an enemy's comes unmarked.
    if (!isAlive(user) || isEnemy(user)) return;

    const links = [occasion.target];
    while (links.length <= leaps) {
      const field = game.cache.scratch.measureFrom(links.at(-1) as Actor, steps);
      const near = game.run.floor.enemies.filter(
        (enemy) => !links.includes(enemy) && field.stepsTo(enemy) <= steps,
      );
      const next = leastBy(near, (enemy) => field.stepsTo(enemy));
      if (!next) break;
      links.push(next);
    }

    const cells = links.filter((link) => link !== user && isAlive(link)).map(cellOf);
    if (cells.length > 0) landSkill(game, user, game.content.skills.get(skill), cells, occasion.cause);
  },
};
