import type { Cell } from '../../core/cell.ts';
import { ahead, directionToward } from '../../core/direction.ts';
import { clamp } from '../../core/numbers.ts';
import { normaliseSeed } from '../../core/random.ts';
import { lineFrom } from '../../world/areas.ts';
import { monsterOf, shieldOf } from '../actors/actor.ts';
import { heal, setShield } from '../actors/health.ts';
import { moveTo } from '../actors/motion.ts';
import { die } from '../combat/death.ts';
import type { TestAction } from '../commands.ts';
import { hasRoomForBody } from '../director/budget.ts';
import { scaled, spawnEnemy } from '../director/spawn.ts';
import { EnemyState, LAST_PHASE, toggleState } from '../enemy-state.ts';
import { goToFloor } from '../floor/enter.ts';
import { nearestFree } from '../floor/ground.ts';
import { lastFloor } from '../floor/stairs.ts';
import { openEvent } from '../floor/triggers.ts';
import { type Game, refuse } from '../game.ts';
import { restorePp } from '../hero/rewards.ts';
import type { Creature } from '../run.ts';
import { terrainAt } from '../tiles/footing.ts';
import { advancePhase } from '../traits/phases.ts';

type EnemyAction = Extract<TestAction, { enemy: number }>['action'];

const HEALTH_STOPS = [0.7, 0.3, 0.1] as const;

/** How far ahead of the hero a forced spawn appears, if there is room. */
const SPAWN_AHEAD = 3;

const ON_ENEMY: Record<EnemyAction, (game: Game, enemy: Creature) => void> = {
  invulnerable: (_, enemy) => toggleState(enemy, EnemyState.INVULNERABLE),
  shield: toggleShield,
  phase: nextPhase,
  health: cycleHealth,
  slay,
};

/** Test mode acts on the ordinary run, so what a designer sees there is what happens in play. */
export function applyTestAction(game: Game, test: TestAction): void {
  const { run, content } = game;
  run.tested = true;

  if (test.action === 'spawn') {
    if (content.monsters.find(test.monster)) forceSpawn(game, test.monster, test.at);
  } else if (test.action === 'event') {
    if (content.events.find(test.event) && !run.prompt) openEvent(game, test.event);
  } else if (test.action === 'floor') {
    if (test.seed !== undefined) run.start = { ...run.start, seed: normaliseSeed(test.seed) };
    goToFloor(game, clamp(Math.round(test.floor) || 1, 1, lastFloor(game) ?? Number.MAX_SAFE_INTEGER));
  } else if (test.action === 'carry') {
    carryHero(game, test.to);
  } else if (test.action === 'heal') {
    heal(game, run.hero, run.hero.maxHealth);
    restorePp(game, (skill) => skill.pp);
  } else if ('enemy' in test) {
    const enemy = run.floor.enemies.find(({ id }) => id === test.enemy);
    if (enemy) ON_ENEMY[test.action](game, enemy);
  }
}

function forceSpawn(game: Game, monster: string, wanted: Cell | undefined): void {
  const { hero } = game.run;
  const inFront = ahead(hero, hero.facing, lineFrom(game.cache.grid, hero, hero.facing, SPAWN_AHEAD).length);
  const at = nearestFree(game, wanted ?? inFront);
  const boss = game.content.dungeons.all.some((dungeon) => dungeon.boss === monster);

  if (!at || !hasRoomForBody(game)) {
    refuse(game, 'noRoomToSpawn');
    return;
  }

  const enemy = spawnEnemy(game, { monster, at, origin: 'test', boss });
  enemy.facing = directionToward(at, hero);
}

function carryHero(game: Game, wanted: Cell): void {
  const { hero } = game.run;
  const to = terrainAt(game, wanted) !== 'wall' && nearestFree(game, wanted);

  if (to) {
    hero.windUp = null;
    moveTo(game, hero, to, 'jump', 1);
  } else {
    refuse(game, 'noRoomToLand');
  }
}

/** A monster with no shield of its own gets one as strong as its health. */
function toggleShield(game: Game, enemy: Creature): void {
  const own = monsterOf(game, enemy).traits.shield;
  const full = own ? scaled(game, own.health) : enemy.maxHealth;

  setShield(enemy, shieldOf(enemy) > 0 ? 0 : full);
}

/** After the last phase it starts over, at full health, so that each can be watched again. */
function nextPhase(game: Game, enemy: Creature): void {
  const { phases } = monsterOf(game, enemy).traits;

  if (enemy.stateData.phase === LAST_PHASE) {
    enemy.stateData.phase = 0;
    enemy.health = enemy.maxHealth;
  } else if (phases) {
    advancePhase(game, enemy, phases.changeTime);
  } else {
    enemy.stateData.phase++;
  }
}

/** Whatever protects it, it dies as if struck down, so that a splitter divides and an escort is missed. */
function slay(game: Game, enemy: Creature): void {
  enemy.health = 0;
  die(game, enemy, game.run.hero, { kind: 'strike' });
}

function cycleHealth(_: Game, enemy: Creature): void {
  const healthAt = (share: number) => Math.max(1, Math.round(enemy.maxHealth * share));
  const next = HEALTH_STOPS.find((share) => healthAt(share) < enemy.health) ?? HEALTH_STOPS[0];

  enemy.health = healthAt(next);
}
