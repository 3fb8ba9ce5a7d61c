import { type Cell, cellOf } from '../../core/cell.ts';
import { openWays } from '../../world/areas.ts';
import type { Rect } from '../../world/rect.ts';
import { HERO_ID, isAlly } from '../actors/actor.ts';
import { whoIs } from '../actors/who.ts';
import { freshStateData } from '../enemy-state.ts';
import type { EventOf } from '../events.ts';
import { emit, type Game } from '../game.ts';
import { noteLightMoved } from '../light/light.ts';
import type { Creature, Mind } from '../run.ts';
import { traitsOf } from '../traits/trait.ts';

type Particulars = Partial<
  Pick<
    Creature,
    | 'faction'
    | 'carries'
    | 'point'
    | 'master'
    | 'escort'
    | 'rewards'
    | 'boss'
    | 'elite'
    | 'generation'
    | 'maxHealth'
  >
>;

interface Summons extends Particulars {
  monster: string;
  /** A free cell. */
  at: Cell;
  origin: EventOf<'enemySpawned'>['origin'];
  /** Without one it stays where it is put. */
  patrol?: readonly Cell[];
  room?: Rect | null;
}

/** Health and attack scale with the floor. Defense never does, or late enemies would take dozens of strikes. */
export function spawnEnemy(
  game: Game,
  { monster, at, origin, patrol = [at], room = null, ...particulars }: Summons,
): Creature {
  const { run } = game;
  const { stats } = game.content.monsters.get(monster);
  const maxHealth = particulars.maxHealth ?? scaled(game, stats.maxHealth);

  const creature: Creature = {
    id: ++run.lastEnemyId,
    faction: 'monsters',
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
    windUp: null,
    busyUntil: run.tick,
    stateFlags: 0,
    stateData: freshStateData(),
    boss: origin === 'boss',
    elite: null,
    point: null,
    master: null,
    escort: false,
    generation: 0,
    rewards: false,
    carries: null,
    dormant: false,
    sighted: false,
    heard: false,
    heldUntil: 0,
    readyAt: {},
    mind: freshMind(patrol, room, run.tick),
    ...particulars,
  };

  if (isAlly(creature)) {
    run.floor.allies = [...run.floor.allies, creature];
    emit(game, { type: 'allyJoined', who: whoIs(game, creature) });
  } else {
    run.floor.enemies = [...run.floor.enemies, creature];
    emit(game, { type: 'enemySpawned', who: whoIs(game, creature), origin });
  }

  noteLightMoved(game, creature);
  for (const { trait, bearer } of traitsOf(game, creature)) trait.onSpawn?.(bearer);
  return creature;
}

/** An amount of health as this floor's difficulty makes it. */
export function scaled(game: Game, health: number): number {
  return Math.max(1, Math.round(health * game.cache.design.scale));
}

function freshMind(patrol: readonly Cell[], room: Rect | null, tick: number): Mind {
  return {
    target: HERO_ID,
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
    wary: false,
    room,
    sallying: false,
    branch: [],
  };
}
