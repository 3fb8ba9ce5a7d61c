// What the tiles of a cell mean for whoever is there.
import type { Tile } from '../../content/schemas/tiles.ts';
import { type Cell, withinRadius } from '../../core/cell.ts';
import { ahead, type Direction } from '../../core/direction.ts';
import { inBounds, indexOf } from '../../core/grid.ts';
import { admits } from '../../world/one-way.ts';
import type { Terrain } from '../../world/tile-map.ts';
import { hasAnyType, hasTrait, isHero } from '../actors/actor.ts';
import type { Cause } from '../events.ts';
import type { Game } from '../game.ts';
import { perk } from '../hero/relics.ts';
import type { Actor } from '../run.ts';

export function terrainAt({ cache: { grid, tiles } }: Game, cell: Cell): Terrain {
  return (inBounds(grid, cell.x, cell.y) && tiles.terrain[indexOf(grid, cell)]) || 'wall';
}

export function canWalk(game: Game, from: Cell, direction: Direction): boolean {
  return admits(terrainAt(game, ahead(from, direction)), direction);
}

/** The tiles of a cell that do not spare the actor. */
export function tilesFelt(game: Game, actor: Actor, cell: Cell = actor): readonly Tile[] {
  const tiles = game.cache.tiles.at(cell);
  return tiles.length === 0 ? tiles : tiles.filter((tile) => feels(game, actor, tile));
}

export function feels(game: Game, actor: Actor, { spares, layer }: Tile): boolean {
  if (isHero(actor) && spares.some((type) => type === perk(game, 'sparedAs'))) return false;
  return !hasAnyType(game, actor, spares) && !(layer === 'ground' && hasTrait(game, actor, 'flying'));
}

export function isChasm(game: Game, cell: Cell): boolean {
  return game.cache.tiles.at(cell).some((tile) => tile.chasm);
}

/** Whether the actor could be on a cell, if nobody else were. */
export function bears(game: Game, actor: Actor, cell: Cell): boolean {
  return terrainAt(game, cell) !== 'wall' || (isChasm(game, cell) && hasTrait(game, actor, 'flying'));
}

/** Multiplies the speed of a step into a cell. */
export function speedInto(game: Game, actor: Actor, cell: Cell): number {
  return tilesFelt(game, actor, cell).reduce((speed, tile) => speed * tile.speed, 1);
}

/** Whether someone at `place` is hidden from `viewer`. */
export function conceals(game: Game, place: Cell, viewer: Cell): boolean {
  for (const { seenWithin } of game.cache.tiles.at(place)) {
    if (seenWithin !== undefined && !withinRadius(place, viewer, seenWithin)) return true;
  }
  return false;
}

export function causeOf({ id, cause }: Tile): Cause {
  return !cause || cause === 'trap' ? { kind: cause ?? 'tile', id } : { kind: cause };
}
