import { LAYERS, type Tile } from '../../content/schemas/tiles.ts';
import type { Cell } from '../../core/cell.ts';
import { ahead, DIRECTIONS } from '../../core/direction.ts';
import { cellAt, indexOf } from '../../core/grid.ts';
import { ticksIn } from '../../core/ticks.ts';
import { wakingActors } from '../actors/actor.ts';
import { moveTo } from '../actors/motion.ts';
import { hold } from '../actors/timing.ts';
import { alert } from '../ai/awareness.ts';
import { hurt } from '../combat/damage.ts';
import { hasRoomForBody } from '../director/budget.ts';
import { scaled, spawnEnemy } from '../director/spawn.ts';
import { isFree } from '../floor/ground.ts';
import { dice, emit, type Game } from '../game.ts';
import type { Perception } from '../perception.ts';
import { burst } from './bursts.ts';
import { AGE_EVERY, layTile, replaceTile, stateKey, touch } from './changes.ts';
import { causeOf, tilesFelt } from './footing.ts';

export function tickTiles(game: Game): void {
  const { tick } = game.run;

  for (const tile of game.cache.tiles.present) {
    if (tile.beat && tick % ticksIn(tile.beat) === 0) strike(game, tile);
  }
  carryHero(game);
  if (tick % AGE_EVERY === 0 && game.cache.tiles.present.some(({ lasts, spreads }) => lasts || spreads))
    age(game);
}

/** When charged floor next sparks. */
export function sparkBeat({ run: { tick }, cache }: Game): Perception['beat'] {
  const seconds = cache.tiles.present.find((tile) => tile.terrain === 'charged')?.beat;
  if (!seconds) return null;

  const period = ticksIn(seconds);
  return { at: tick - (tick % period) + period, period };
}

function strike(game: Game, tile: Tile): void {
  if (tile.terrain === 'charged') emit(game, { type: 'floorSparked' });
  if (tile.damage === 0) return;

  for (const actor of wakingActors(game)) {
    if (tilesFelt(game, actor).includes(tile)) hurt(game, actor, scaled(game, tile.damage), causeOf(tile));
  }
}

/** Monsters float above a current. */
function carryHero(game: Game): void {
  const { hero, tick } = game.run;
  const flow = hero.busyUntil <= tick && game.cache.tiles.at(hero).find((tile) => tile.flow)?.flow;
  if (!flow || !isFree(game, ahead(hero, flow.direction))) return;

  const ticks = Math.max(1, ticksIn(1 / flow.speed));
  hold(game, hero, ticks);
  moveTo(game, hero, ahead(hero, flow.direction), 'step', ticks);
}

function age(game: Game): void {
  const { floor, tick } = game.run;

  for (const key of Object.keys(floor.tileStates).map(Number)) {
    const state = floor.tileStates[key];
    const isDue = (at: number | null) => at !== null && at <= tick;
    if (!state || !(isDue(state.endsAt) || isDue(state.spreadsAt))) continue;

    const cell = cellAt(floor, Math.floor(key / LAYERS.length));
    const tile = game.cache.tiles.at(cell).find(({ layer }) => layer === LAYERS[key % LAYERS.length]);

    if (tile?.spreads && isDue(state.spreadsAt)) {
      state.spreadsAt = tick + ticksIn(tile.spreads.every);
      spread(game, cell, tile, tile.spreads, state.endsAt);
    }
    if (!tile) delete floor.tileStates[key];
    else if (isDue(state.endsAt)) expire(game, cell, tile, state.rises);
  }
}

function expire(game: Game, cell: Cell, tile: Tile, monster: string | undefined): void {
  replaceTile(game, cell, tile, tile.leaves);
  if (tile.bursts) burst(game, cell, tile, tile.bursts);

  if (monster && isFree(game, cell) && hasRoomForBody(game)) {
    const maxHealth = scaled(game, game.content.monsters.get(monster).stats.maxHealth / 2);
    alert(game, spawnEnemy(game, { monster, at: cell, origin: 'summoned', generation: 1, maxHealth }));
  }
}

function spread(
  game: Game,
  from: Cell,
  tile: Tile,
  { onto, chance }: NonNullable<Tile['spreads']>,
  endsAt: number | null,
): void {
  for (const cell of DIRECTIONS.map((direction) => ahead(from, direction))) {
    const there = game.cache.tiles.at(cell);
    const takes =
      onto.length > 0
        ? there.some((other) => other !== tile && other.tags.some((tag) => onto.includes(tag)))
        : there.every((other) => other.layer !== tile.layer && !other.solid);

    if (!takes) {
      for (const tag of tile.tags) touch(game, cell, tag);
    } else if (chance === 1 || dice(game, 'combat').chance(chance)) {
      layTile(game, cell, tile.id);

      const state = game.run.floor.tileStates[stateKey(tile.layer, indexOf(game.run.floor, cell))];
      if (state && onto.length === 0 && game.cache.tiles.at(cell).includes(tile)) state.endsAt = endsAt;
    }
  }
}
