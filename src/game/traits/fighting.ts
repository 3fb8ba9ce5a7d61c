// Traits about how a monster attacks, and what attacking it comes to.
import { directionToward } from '../../core/direction.ts';
import { indexOf } from '../../core/grid.ts';
import { perform } from '../actions/action.ts';
import { isEnemy } from '../actors/actor.ts';
import { runForHelp } from '../ai/actions/seeking.ts';
import { die } from '../combat/death.ts';
import { hasRoomForBody } from '../director/budget.ts';
import { spawnEnemy } from '../director/spawn.ts';
import { nearestFree } from '../floor/ground.ts';
import { hasStatusThat } from '../queries/numbers.ts';
import { layTile, stateKey } from '../tiles/changes.ts';
import type { Trait } from './trait.ts';

export const signature: Trait<'signature'> = {
  effectsOf: ({ config }, skill) => (skill.id === config.skill ? config.effects : undefined),
};

/** Its shield drops while it is stunned, dazzled or reeling. */
export const shieldWall: Trait<'shieldWall'> = {
  turnsAway({ game, enemy }, { by, cause }) {
    const isAimed = cause.kind === 'strike' || cause.kind === 'skill' || cause.kind === 'blow';
    const isInFront = by !== null && isAimed && directionToward(enemy, by) === enemy.facing;

    return isInFront && !hasStatusThat(game.cache.design, enemy, (kind) => kind.holds)
      ? 'blocked'
      : undefined;
  },
};

/** Once its fuse is lit nothing puts it out: broken off, it begins again wherever it is. */
export const volatile: Trait<'volatile', { lit: number }> = {
  slot: { lit: 0 },

  onPushed({ slot }) {
    slot.lit = 1;
  },

  onTick({ game, enemy, config, slot }) {
    const deed = enemy.windUp?.deed;

    if (deed?.type === 'cast' && deed.skill === config.skill) slot.lit = 1;
    else if (slot.lit) perform(game, enemy, { type: 'cast', skill: config.skill });
  },

  onLanded({ game, enemy, config }, skill) {
    if (skill.id !== config.skill) return;

    enemy.health = 0;
    die(game, enemy, null, { kind: 'recoil' });
  },
};

/** What has got up once does not get up again. */
export const remains: Trait<'remains'> = {
  onDeath({ game, enemy, config }, { kind }) {
    const isGone = kind === 'fall' || kind === 'fire' || kind === 'burn' || kind === 'blast';
    if (enemy.generation > 0 || isGone) return;

    layTile(game, enemy, config.tile);
    const { floor } = game.run;
    const left = game.cache.tiles.at(enemy).find(({ id, hatches }) => id === config.tile && hatches);
    const state = left && floor.tileStates[stateKey(left.layer, indexOf(floor, enemy))];
    if (state) state.rises = enemy.monster;
  },
};

export const swarm: Trait<'swarm'> = {
  onSpawn({ game, enemy, config }) {
    const { map } = game.cache;
    const { monster, faction, rewards, mind } = enemy;

    for (let called = 0; called < config.companions && enemy.master === null; called++) {
      // If it came unseen, so do they.
      const at = nearestFree(game, enemy, (cell) => map.isVisible(enemy) || !map.isVisible(cell));
      if (!at || !hasRoomForBody(game)) return;

      spawnEnemy(game, {
        monster,
        faction,
        rewards,
        at,
        origin: 'summoned',
        master: enemy.id,
        room: mind.room,
      });
    }
  },
};

export const lookout: Trait<'lookout'> = {
  onTick({ game, enemy }) {
    const isFree = enemy.mind.awareness === 'alert' && enemy.busyUntil <= game.run.tick;
    if (isFree && isEnemy(enemy) && runForHelp(game, enemy)) enemy.mind.branch = ['runForHelp'];
  },
};
