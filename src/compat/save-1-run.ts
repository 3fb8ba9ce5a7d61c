import { currentTile } from '../content/tuning.ts';
import { copyOf } from '../core/copy.ts';
import { ahead } from '../core/direction.ts';
import { secondsIn } from '../core/ticks.ts';
import type { WindUp } from '../game/actions/action.ts';
import { SHORTEST_MARK } from '../game/actions/attacking.ts';
import { HERO_ID } from '../game/actors/actor.ts';
import { EnemyState, hasState } from '../game/enemy-state.ts';
import type { Creature, Floor, Hero, Run } from '../game/run.ts';
import { PLAIN, ROCK } from '../world/tile-map.ts';
import type { BodyV1, EnemyV1, FloorV1, HeroV1, RunV1, TerrainV1 } from './save-1-types.ts';

/** The tiles that each of the first release's terrains has become. */
export const TILES_OF: Record<TerrainV1, { ground?: string; cover?: string }> = {
  wall: {},
  plain: {},
  grass: { cover: 'grass' },
  pool: { ground: 'pool' },
  charged: { ground: 'charged' },
  brazier: { cover: 'brazier' },
  litBrazier: { cover: 'lit_brazier' },
  north: { ground: currentTile('north') },
  east: { ground: currentTile('east') },
  south: { ground: currentTile('south') },
  west: { ground: currentTile('west') },
};

/** A run of release 0.1.0 as today's rules hold it, at the same moment. */
export function upgradeRun(old: RunV1): Run {
  const { hero, floor, ...rest } = copyOf(old);
  return { ...rest, route: [], hero: upgradeHero(hero), floor: upgradeFloor(floor, rest.tick) };
}

function upgradeHero({ casting, vaultReadyAt, ...rest }: HeroV1): Hero {
  return {
    ...rest,
    faction: 'hero',
    windUp: castOf(casting),
    heldUntil: rest.busyUntil,
    readyAt: { vault: vaultReadyAt },
    resting: [],
    redrawn: 0,
  };
}

function upgradeFloor({ terrain, enemies, ...rest }: FloorV1, tick: number): Floor {
  return {
    ...rest,
    layers: {
      ground: terrain.map((each) => TILES_OF[each].ground ?? (each === 'wall' ? ROCK : PLAIN)),
      cover: terrain.map((each) => TILES_OF[each].cover ?? ''),
      air: terrain.map(() => ''),
    },
    branches: [],
    rooms: [],
    tileStates: {},
    remembered: {},
    enemies: enemies.map((enemy) => upgradeEnemy(enemy, tick)),
    allies: [],
    hunt: null,
    glow: 0,
    keys: 0,
  };
}

function upgradeEnemy(old: EnemyV1, tick: number): Creature {
  const { casting, lunge, blowReadyAt, skillReadyAt, mind, ...rest } = old;
  // A blow under way had no cells, so it is marked afresh, and for as long as any.
  const blow = lunge && {
    deed: { type: 'blow', reach: 1 } as const,
    cells: [ahead(old, old.facing)],
    startsAt: tick,
    landsAt: tick + SHORTEST_MARK,
  };
  const windUp = castOf(casting) ?? blow ?? teleportOf(old);
  const { slots } = rest.stateData;

  if (slots.teleporter) slots.teleporter = { readyAt: slots.teleporter.readyAt ?? 0 };
  return {
    ...rest,
    faction: 'monsters',
    elite: null,
    carries: null,
    windUp,
    ...(blow && { heldUntil: blow.landsAt + 1, busyUntil: blow.landsAt + 1 }),
    readyAt: { blow: blowReadyAt, skill: skillReadyAt },
    mind: { ...mind, target: HERO_ID, wary: mind.awareness === 'alert', room: null, sallying: false },
  };
}

function castOf(casting: BodyV1['casting']): WindUp | null {
  if (!casting) return null;

  const { skill, ...timing } = casting;
  return { ...timing, deed: { type: 'cast', skill } };
}

function teleportOf(enemy: EnemyV1): WindUp | null {
  if (!hasState(enemy, EnemyState.TELEPORTING)) return null;

  const { x = 0, y = 0, markedAt = 0, jumpsAt = 0 } = enemy.stateData.slots.teleporter ?? {};
  const deed = { type: 'teleport', to: { x, y }, seconds: secondsIn(jumpsAt - markedAt) } as const;
  return { deed, cells: [{ x, y }], startsAt: markedAt, landsAt: jumpsAt };
}
