import { type Cell, cellOf } from '../../core/cell.ts';
import { openWays } from '../../world/areas.ts';
import { whoIs } from '../actors/who.ts';
import { freshStateData } from '../enemy-state.ts';
import type { EventOf } from '../events.ts';
import { emit, type Game } from '../game.ts';
import type { Enemy, Mind } from '../run.ts';
import { traitsOf } from '../traits/trait.ts';

type Particulars = Partial<
  Pick<Enemy, 'point' | 'master' | 'escort' | 'rewards' | 'boss' | 'generation' | 'maxHealth'>
>;

interface Summons extends Particulars {
  monster: string;
  /** A free cell. */
  at: Cell;
  origin: EventOf<'enemySpawned'>['origin'];
  /** Without one it stays where it is put. */
  patrol?: readonly Cell[];
}

/** Health and attack scale with the floor. Defense never does, or late enemies would take dozens of strikes. */
export function spawnEnemy(
  game: Game,
  { monster, at, origin, patrol = [at], ...particulars }: Summons,
): Enemy {
  const { run } = game;
  const { stats } = game.content.monsters.get(monster);
  const maxHealth = particulars.maxHealth ?? scaled(game, stats.maxHealth);

  const enemy: Enemy = {
    id: ++run.lastEnemyId,
    monster,
    x: at.x,
    y: at.y,
    facing: openWays(game.cache.grid, at)[0] ?? 'south',
    health: maxHealth,
    maxHealth,
    attack: stats.attackDamage * game.cache.design.scale,
    defense: stats.defense,
    statuses: [],
    motion: null,
    casting: null,
    busyUntil: run.tick,
    stateFlags: 0,
    stateData: freshStateData(),
    boss: origin === 'boss',
    point: null,
    master: null,
    escort: false,
    generation: 0,
    rewards: false,
    dormant: false,
    sighted: false,
    heard: false,
    heldUntil: 0,
    lunge: null,
    blowReadyAt: 0,
    skillReadyAt: 0,
    mind: freshMind(patrol, run.tick),
    ...particulars,
  };

  run.floor.enemies = [...run.floor.enemies, enemy];
  emit(game, { type: 'enemySpawned', who: whoIs(game, enemy), origin });

  for (const { trait, bearer } of traitsOf(game, enemy)) trait.onSpawn?.(bearer);
  return enemy;
}

/** An amount of health as this floor's difficulty makes it. */
export function scaled(game: Game, health: number): number {
  return Math.max(1, Math.round(health * game.cache.design.scale));
}

function freshMind(patrol: readonly Cell[], tick: number): Mind {
  return {
    awareness: 'unaware',
    decidesAt: 0,
    lastKnown: null,
    lastSawAt: 0,
    noise: null,
    roamedTo: tick,
    glances: 0,
    patrol: patrol.map(cellOf),
    nextNode: 1 % patrol.length,
    astray: false,
    branch: [],
  };
}
