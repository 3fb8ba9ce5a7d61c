import { LAYERS, type Layer, type Tile } from '../../content/schemas/tiles.ts';
import { type Cell, cellOf } from '../../core/cell.ts';
import { inBounds, indexOf } from '../../core/grid.ts';
import { ticksIn } from '../../core/ticks.ts';
import { emptyTile, PLAIN, ROCK } from '../../world/tile-map.ts';
import { isStairs } from '../floor/exits.ts';
import { actorAt } from '../floor/ground.ts';
import { emit, type Game } from '../game.ts';
import type { Floor, TileState } from '../run.ts';

/** Tiles age ten times a second, so that a floor full of them costs little. */
export const AGE_EVERY = 6;

/** Tiles that turn into each other would otherwise never stop. */
const LONGEST_CHAIN = 8;

/** Where `floor.tileStates` keeps the state of one layer of one cell. */
export function stateKey(layer: Layer, index: number): number {
  return index * LAYERS.length + LAYERS.indexOf(layer);
}

/** Null for a tile that never changes by itself. */
export function freshState({ lasts, spreads }: Tile, tick: number): TileState | null {
  if (!lasts && !spreads) return null;

  return {
    endsAt: lasts ? tick + ticksIn(lasts) : null,
    spreadsAt: spreads ? tick + ticksIn(spreads.every) : null,
  };
}

/** Lays a tile on any floor cell but the stairs, and lets it and the tiles already there react to each other. */
export function layTile(game: Game, cell: Cell, id: string, chain = 0): void {
  const { floor } = game.run;
  const tile = game.cache.design.tiles.find(id);
  if (
    !tile ||
    chain > LONGEST_CHAIN ||
    !mayHold(floor, cell) ||
    ((tile.solid || tile.chasm) && actorAt(game, cell))
  )
    return;

  const there = game.cache.tiles.at(cell);
  // Nothing lies on a pit, and a fixture such as a door or a lamp is not painted over.
  if (
    there.some((other) => (other.layer === tile.layer ? other.fixed : other.chasm && tile.layer === 'cover'))
  )
    return;

  const others = there.filter((other) => other.layer !== tile.layer);
  setTile(game, cell, tile.layer, tile);

  for (const other of others) react(game, cell, other, tile.tags, chain);
  for (const other of others) react(game, cell, tile, other.tags, chain);
}

/** Takes a tile away, and lays what it leaves. */
export function replaceTile(game: Game, cell: Cell, tile: Tile, next: string | undefined, chain = 0): void {
  setTile(game, cell, tile.layer, undefined);
  if (next) layTile(game, cell, next, chain + 1);
}

/** Lets the tiles of a cell react to something with this tag, such as a skill of this type. */
export function touch(game: Game, cell: Cell, tag: string, only?: Tile): void {
  for (const tile of only ? [only] : game.cache.tiles.at(cell)) react(game, cell, tile, [tag], 0);
}

export function reactsTo(game: Game, cell: Cell, tag: string): boolean {
  return game.cache.tiles.at(cell).some((tile) => tile.reactions.some(({ to }) => to === tag));
}

export function openWall(game: Game, cell: Cell): void {
  write(game, indexOf(game.run.floor, cell), 'ground', PLAIN);
}

function mayHold(floor: Floor, cell: Cell): boolean {
  const { x, y } = cell;
  return inBounds(floor, x, y) && floor.layers.ground[y * floor.width + x] !== ROCK && !isStairs(floor, cell);
}

function react(game: Game, cell: Cell, tile: Tile, tags: readonly string[], chain: number): void {
  const reaction = tile.reactions.find(({ to }) => tags.includes(to));
  if (!reaction || !game.cache.tiles.at(cell).includes(tile)) return;

  if (game.cache.map.isVisible(cell)) {
    emit(game, { type: 'tileChanged', at: cellOf(cell), from: tile.id, to: reaction.becomes ?? null });
  }
  replaceTile(game, cell, tile, reaction.becomes, chain);
}

function setTile(game: Game, cell: Cell, layer: Layer, tile: Tile | undefined): void {
  const { floor, tick } = game.run;
  const index = indexOf(floor, cell);
  const state = tile && freshState(tile, tick);

  if (state) floor.tileStates[stateKey(layer, index)] = state;
  else delete floor.tileStates[stateKey(layer, index)];
  write(game, index, layer, tile?.id ?? emptyTile(layer));
}

function write({ cache }: Game, index: number, layer: Layer, id: string): void {
  const { open, clear, terrain, lights } = cache.tiles;
  const before = {
    open: open.cells[index],
    clear: clear.cells[index],
    terrain: terrain[index],
    light: lights.get(index),
  };

  cache.map.whileChanging(index, () => cache.tiles.set(layer, index, id));
  if (terrain[index] !== before.terrain) cache.toStairs = null;
  if (clear.cells[index] !== before.clear) cache.views.forget();
  if (clear.cells[index] !== before.clear || lights.get(index) !== before.light) cache.sightIsStale = true;
  if (clear.cells[index] !== before.clear || open.cells[index] !== before.open) {
    cache.aroundHero.forget();
    cache.aroundOther.forget();
  }
}
