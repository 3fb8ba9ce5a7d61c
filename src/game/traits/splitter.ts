import { cellOf } from '../../core/cell.ts';
import { ticksIn } from '../../core/ticks.ts';
import { hold } from '../actors/timing.ts';
import { whoIs } from '../actors/who.ts';
import { alert } from '../ai/awareness.ts';
import { hasRoomForBody } from '../director/budget.ts';
import { spawnEnemy } from '../director/spawn.ts';
import { clearState, EnemyState, hasState, setState } from '../enemy-state.ts';
import { nearestFree } from '../floor/ground.ts';
import { emit } from '../game.ts';
import type { Bearer, Trait } from './trait.ts';

type Memory = { wholeAt: number };

const HALVES = 2;

export const splitter: Trait<'splitter', Memory> = {
  slot: { wholeAt: 0 },

  onSpawn({ game, enemy, config, slot }) {
    enemy.stateData.splitCount = Math.max(0, config.splitCount - enemy.generation);
    if (enemy.generation === 0) return;

    setState(enemy, EnemyState.SPLITTING);
    slot.wholeAt = game.run.tick + ticksIn(config.splitTime);
    hold(game, enemy, ticksIn(config.splitTime));
  },

  onTick({ game, enemy, slot }) {
    if (hasState(enemy, EnemyState.SPLITTING) && game.run.tick >= slot.wholeAt) {
      clearState(enemy, EnemyState.SPLITTING);
    }
  },

  onDeath(bearer) {
    const { game, enemy } = bearer;
    if (enemy.stateData.splitCount === 0) return;

    emit(game, { type: 'split', who: whoIs(game, enemy) });
    for (let half = 0; half < HALVES && hasRoomForBody(game); half++) budOff(bearer);
  },
};

function budOff({ game, enemy, config }: Bearer<'splitter', Memory>): void {
  const at = nearestFree(game, enemy);
  if (!at) return;

  const { tick } = game.run;
  const half = spawnEnemy(game, {
    monster: enemy.monster,
    faction: enemy.faction,
    at,
    origin: 'split',
    patrol: enemy.mind.patrol,
    maxHealth: Math.ceil(enemy.maxHealth / HALVES),
    generation: enemy.generation + 1,
    // Whatever waits for its death now waits for theirs.
    boss: enemy.boss,
    master: enemy.master,
    escort: enemy.escort,
  });

  half.sighted = enemy.sighted;
  half.motion = {
    kind: 'shove',
    from: cellOf(enemy),
    startsAt: tick,
    endsAt: tick + ticksIn(config.splitTime),
  };
  alert(game, half);
}
