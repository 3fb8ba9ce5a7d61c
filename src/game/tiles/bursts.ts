import { LAYERS, type Tile } from '../../content/schemas/tiles.ts';
import { type Cell, cellOf } from '../../core/cell.ts';
import { ahead, DIRECTIONS } from '../../core/direction.ts';
import { cellAt, indexOf } from '../../core/grid.ts';
import { ticksIn } from '../../core/ticks.ts';
import { areaCells } from '../../world/areas.ts';
import { hurt } from '../combat/damage.ts';
import { scaled } from '../director/spawn.ts';
import { actorAt } from '../floor/ground.ts';
import { makeNoise } from '../floor/noise.ts';
import { emit, type Game, rulesOf } from '../game.ts';
import type { Mark } from '../perception.ts';
import { AGE_EVERY, touch } from './changes.ts';
import { causeOf } from './footing.ts';

type Burst = NonNullable<Tile['bursts']>;

/** The `actor` of a mark that a tile makes. */
const NOBODY = -1;

/** A wide one also touches the solid tiles beside it, which is how it sets off barrels and opens cracked walls. */
export function burst(game: Game, at: Cell, tile: Tile, { wide, damage, noise }: Burst): void {
  const cells = cellsOf(game, at, wide);
  emit(game, { type: 'blast', tile: tile.id, at: cellOf(at), cells });
  game.cache.map.forget(indexOf(game.run.floor, at), tile.layer);

  for (const actor of cells.flatMap((cell) => actorAt(game, cell) ?? [])) {
    hurt(game, actor, actor === game.run.hero ? damage : scaled(game, damage), causeOf(tile));
  }
  if (wide) {
    for (const cell of [...cells, ...DIRECTIONS.map((way) => ahead(at, way))]) {
      touch(game, cell, 'blast');
      touch(game, cell, 'fire');
    }
  }
  makeNoise(game, at, noise);
}

/** What is about to burst is shown like any attack. */
export function burstMarks(game: Game): Mark[] {
  const { floor } = game.run;
  const { tiles } = game.cache;
  if (!tiles.present.some((tile) => tile.bursts)) return [];

  return Object.entries(floor.tileStates).flatMap(([key, { endsAt }]) => {
    const at = cellAt(floor, Math.floor(Number(key) / LAYERS.length));
    const tile = tiles.at(at).find(({ layer }) => layer === LAYERS[Number(key) % LAYERS.length]);
    if (!tile?.bursts || endsAt === null) return [];

    const timing = {
      startsAt: endsAt - ticksIn(tile.lasts ?? 0),
      landsAt: Math.ceil(endsAt / AGE_EVERY) * AGE_EVERY,
    };
    const cells = cellsOf(game, at, tile.bursts.wide);
    return { kind: 'attack', actor: NOBODY, skill: null, direction: 'south', cells, ...timing } as const;
  });
}

function cellsOf(game: Game, at: Cell, wide: boolean): Cell[] {
  const aim = { from: at, facing: 'south', reach: rulesOf(game).combat } as const;
  return [cellOf(at), ...(wide ? areaCells(game.cache.grid, 'Around', aim) : [])];
}
