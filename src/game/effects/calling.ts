import { isAlive, isHero } from '../actors/actor.ts';
import { aimSkill } from '../combat/aim.ts';
import { landSkill } from '../combat/skills.ts';
import { alert } from '../enemies/awareness.ts';
import { hasRoomForBody } from '../enemies/budget.ts';
import { spawnEnemy } from '../enemies/spawn.ts';
import { nearestFree, stepsFromHero } from '../floor/ground.ts';
import { dice, type Game } from '../game.ts';
import type { Actor } from '../run.ts';
import { agentOf, type EffectRule } from './effect.ts';

/** Nothing is summoned nearer to the hero than this, so there is always a moment to react. */
const SUMMONING_GAP = 2;

export const summon: EffectRule<'summon'> = {
  once: true,
  isWorthwhile: (game, { most }, scene) => canSummon(game, agentOf(scene), most),
  apply(game, { monster, count, most }, scene) {
    const master = agentOf(scene);

    for (let called = 0; called < count && canSummon(game, master, most); called++) {
      const id = monster ?? dice(game, 'spawns').pickWeighted(game.cache.design.enemies)?.id;
      const at = nearestFree(game, master, (cell) => stepsFromHero(game, cell) >= SUMMONING_GAP);
      if (!id || !at) return;

      alert(game, spawnEnemy(game, { monster: id, at, origin: 'summoned', master: master.id }));
    }
  },
};

function canSummon(game: Game, master: Actor, most: number): boolean {
  const kept = game.run.floor.enemies.filter((enemy) => enemy.master === master.id && !enemy.escort);

  // What a trap or an event calls up is nobody's to keep.
  return hasRoomForBody(game) && (isHero(master) || kept.length < most);
}

export const skill: EffectRule<'skill'> = {
  apply(game, effect, scene) {
    const user = agentOf(scene);
    const cast = game.content.skills.get(effect.skill);
    const from = effect.atTarget ? scene.target : user;

    if (isAlive(user)) landSkill(game, user, cast, aimSkill(game, user, cast, user.facing, from));
  },
};
