import { type Cell, distanceSquared } from '../../core/cell.ts';
import { directionToward } from '../../core/direction.ts';
import { leastBy } from '../../core/numbers.ts';
import { ticksIn } from '../../core/ticks.ts';
import { statusOf } from '../actors/actor.ts';
import { moveTo } from '../actors/motion.ts';
import { hold, ticksFor } from '../actors/timing.ts';
import { seesHero } from '../enemies/senses.ts';
import { mayGo } from '../enemies/walking.ts';
import { clearState, EnemyState, hasState, setState } from '../enemy-state.ts';
import { aroundHero, isFree } from '../floor/ground.ts';
import type { Bearer, Trait } from './trait.ts';

type Memory = { readyAt: number; markedAt: number; jumpsAt: number; x: number; y: number };
type Jumper = Bearer<'teleporter', Memory>;

/** It needs a moment to find its feet, which is the hero's chance to turn round. */
const LANDING_TICKS = 24;

export const teleporter: Trait<'teleporter', Memory> = {
  slot: { readyAt: 0, markedAt: 0, jumpsAt: 0, x: 0, y: 0 },

  onTick(bearer) {
    const { game, enemy, slot } = bearer;
    const { tick } = game.run;

    if (hasState(enemy, EnemyState.TELEPORTING)) {
      if (statusOf(enemy, 'stun')) endWindUp(bearer);
      else if (tick >= slot.jumpsAt) jump(bearer);
    } else if (tick >= slot.readyAt && tick >= enemy.busyUntil && seesHero(game, enemy)) {
      markLanding(bearer);
    }
  },

  mark({ enemy, slot: { x, y, markedAt, jumpsAt } }) {
    if (!hasState(enemy, EnemyState.TELEPORTING)) return undefined;

    const { id: actor, facing: direction } = enemy;
    return {
      kind: 'teleport',
      actor,
      skill: null,
      direction,
      cells: [{ x, y }],
      startsAt: markedAt,
      landsAt: jumpsAt,
    };
  },
};

function markLanding(bearer: Jumper): void {
  const { game, enemy, config, slot } = bearer;
  const landing = farSideOfHero(bearer);
  if (!landing) return;

  const windUp = ticksFor(game, enemy, config.windUp);
  Object.assign(slot, landing, { markedAt: game.run.tick, jumpsAt: game.run.tick + windUp });
  setState(enemy, EnemyState.TELEPORTING);
  hold(game, enemy, windUp + LANDING_TICKS);
}

function endWindUp({ game, enemy, config, slot }: Jumper): void {
  clearState(enemy, EnemyState.TELEPORTING);
  slot.readyAt = game.run.tick + ticksIn(config.cooldown);
}

/** Standing on the marked cell foils the jump. */
function jump(bearer: Jumper): void {
  const { game, enemy, slot } = bearer;

  endWindUp(bearer);
  if (!isFree(game, slot)) return;

  moveTo(game, enemy, slot, 'jump', 1);
  enemy.facing = directionToward(enemy, game.run.hero);
}

/** Of the free cells in the hero's sight at its favourite distance, the one farthest from where it is. */
function farSideOfHero({ game, enemy, config }: Jumper): Cell | undefined {
  const { map } = game.cache;
  const around = aroundHero(game);
  const landings = around
    .reachedCells()
    .filter((cell) => around.stepsTo(cell) === config.steps && map.isInLine(cell) && isFree(game, cell));

  return leastBy(
    landings.filter((cell) => mayGo(game, enemy, cell)),
    (cell) => -distanceSquared(cell, enemy),
  );
}
