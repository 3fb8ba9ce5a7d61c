import { isAdjacent } from '../../core/cell.ts';
import { ahead, type Direction, directionToward } from '../../core/direction.ts';
import { secondsIn, TICKS_PER_SECOND, ticksIn } from '../../core/ticks.ts';
import { perform } from '../actions/action.ts';
import { fellowsOf, foesOf, monsterOf } from '../actors/actor.ts';
import { hold, interrupt } from '../actors/timing.ts';
import { whoIs } from '../actors/who.ts';
import { around, isInLine, targetOf } from '../ai/targets.ts';
import { drag } from '../combat/push.ts';
import { hasRoomForBody } from '../director/budget.ts';
import { spawnEnemy } from '../director/spawn.ts';
import {
  clearState,
  EnemyState,
  hasState,
  STORM_CYCLE_SECONDS,
  setState,
  toggleState,
} from '../enemy-state.ts';
import { nearestFree } from '../floor/ground.ts';
import { emit, type Game } from '../game.ts';
import type { Actor, Creature } from '../run.ts';
import { isChasm } from '../tiles/footing.ts';
import { type Bearer, oneTickLess, type Trait, timerOf } from './trait.ts';

type Memory = { pullsAt: number };
type Hole = Bearer<'blackhole', Memory>;

/** Invulnerable while its escorts live; then it transforms, pulses once, and storms for ever after. */
export const blackhole: Trait<'blackhole', Memory> = {
  slot: { pullsAt: 0 },

  onSpawn(bearer) {
    setState(bearer.enemy, EnemyState.INVULNERABLE);
    if (bearer.enemy.generation === 0) callEscorts(bearer);
  },

  onTick(bearer) {
    const { enemy } = bearer;

    if (hasState(enemy, EnemyState.PULSED)) turnStormCycle(bearer);
    else if (hasState(enemy, EnemyState.PHASE_CHANGE)) return;
    else if (enemy.stateData.transformTimer > 0) transform(bearer);
    else if (isGuarded(bearer)) pull(bearer);
    // It does not transform until the hero can know of it.
    else if (enemy.sighted || enemy.mind.awareness === 'alert') beginTransforming(bearer);
  },

  turnsAway({ enemy }, { by }) {
    const isAdjacentBlow = by !== null && isAdjacent(by, enemy);
    return hasState(enemy, EnemyState.STORM_ACTIVE) && !isAdjacentBlow ? 'storm' : undefined;
  },

  speed: ({ enemy, config }) => (hasState(enemy, EnemyState.PULSED) ? 1 : config.speed),
};

function callEscorts({ game, enemy, config }: Hole): void {
  const { map } = game.cache;

  for (const monster of config.escorts) {
    // If it came unseen, so do they.
    const at = nearestFree(game, enemy, (cell) => map.isVisible(enemy) || !map.isVisible(cell));
    if (!at || !hasRoomForBody(game)) return;

    const patrol = enemy.mind.patrol.length > 1 ? enemy.mind.patrol : [at];
    spawnEnemy(game, {
      monster,
      at,
      origin: 'summoned',
      patrol,
      master: enemy.id,
      escort: true,
      faction: enemy.faction,
    });
  }
}

function isGuarded({ game, enemy, config }: Hole): boolean {
  const isEscort = (other: Creature) => other.escort && other.master === enemy.id;
  // Two of them would otherwise keep each other invulnerable for good.
  const isMortal = (other: Creature) =>
    !monsterOf(game, other).traits.blackhole || hasState(other, EnemyState.PULSED);

  return fellowsOf(game, enemy).some((other) =>
    config.escorts.length > 0 ? isEscort(other) : !other.dormant && isMortal(other),
  );
}

function pull(bearer: Hole): void {
  const { game, enemy, config, slot } = bearer;
  if (enemy.mind.awareness !== 'alert' || game.run.tick < slot.pullsAt) return;

  const target = targetOf(game, enemy);
  const way = around(game, target).pathToOrigin(enemy);
  const next = way?.at(-2);
  // Drawn into a marked cell at the last moment, its target would have no answer.
  if (
    !way ||
    !next ||
    fellowsOf(game, enemy).some((other) => other.windUp) ||
    way.length - 1 > config.pullSteps
  )
    return;

  slot.pullsAt = game.run.tick + ticksIn(config.pullTime);
  carry(game, enemy, target, directionToward(target, next), 1);
}

/** Neither its pull nor its pulse is marked, so neither takes anyone over an edge. */
function carry(game: Game, hole: Creature, target: Actor, direction: Direction, cells: number): void {
  if (!isChasm(game, ahead(target, direction))) drag(game, target, direction, cells, hole);
}

function beginTransforming({ game, enemy, config }: Hole): void {
  enemy.stateData.transformTimer = timerOf(config.transformTime);
  interrupt(game, enemy);
  hold(game, enemy, ticksIn(config.transformTime));
  emit(game, { type: 'transforming', who: whoIs(game, enemy) });
}

function transform(bearer: Hole): void {
  const { game, enemy, config } = bearer;
  const target = targetOf(game, enemy);

  enemy.stateData.transformTimer = oneTickLess(enemy.stateData.transformTimer);
  if (enemy.stateData.transformTimer > 0) return;

  setState(enemy, EnemyState.PULSED);
  clearState(enemy, EnemyState.INVULNERABLE);
  emit(game, { type: 'pulsed', who: whoIs(game, enemy) });

  const isCaught = isInLine(game, target, enemy) && around(game, target).stepsTo(enemy) <= config.pullSteps;
  if (isCaught) carry(game, enemy, target, directionToward(enemy, target), config.pulseCells);
  setStorm(bearer);
}

function turnStormCycle(bearer: Hole): void {
  const { game, enemy, config } = bearer;
  const ticks = (ticksIn(enemy.stateData.stormCycleTimer) + 1) % ticksIn(STORM_CYCLE_SECONDS);

  enemy.stateData.stormCycleTimer = secondsIn(ticks);
  setStorm(bearer);
  if (!hasState(enemy, EnemyState.STORM_ACTIVE) || enemy.heldUntil > game.run.tick) return;

  const isDue = ticks % TICKS_PER_SECOND === 0 && foesOf(game, enemy).some((foe) => isAdjacent(foe, enemy));
  if (isDue) perform(game, enemy, { type: 'sting', power: config.stingPower });
}

function setStorm({ game, enemy, config }: Hole): void {
  const blowing = enemy.stateData.stormCycleTimer < config.stormTime;
  if (blowing === hasState(enemy, EnemyState.STORM_ACTIVE)) return;

  toggleState(enemy, EnemyState.STORM_ACTIVE);
  emit(game, { type: 'stormChanged', who: whoIs(game, enemy), blowing });
}
