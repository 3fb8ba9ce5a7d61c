import { cellOf } from '../../core/cell.ts';
import { applyEffects } from '../effects/effect.ts';
import { emit, type Game } from '../game.ts';
import type { Actor } from '../run.ts';
import { replaceTile } from './changes.ts';
import { causeOf, terrainAt, tilesFelt } from './footing.ts';

export function tread(game: Game): void {
  const { hero } = game.run;

  for (const tile of game.cache.tiles.at(hero)) {
    if (!tile.trodden) continue;

    replaceTile(game, hero, tile, tile.trodden);
    if (terrainAt(game, hero) === 'litBrazier') emit(game, { type: 'brazierLit', at: cellOf(hero) });
  }
}

/** A tile that throws its victim onto more of itself acts only once. */
export function meetTiles(game: Game, target: Actor): void {
  for (const tile of tilesFelt(game, target)) {
    const key = `tiles/${tile.id}`;
    if (tile.effects.length === 0 || game.firing.has(key)) continue;

    game.firing.add(key);
    applyEffects(game, tile.effects, { user: null, target, cause: causeOf(tile) });
    game.firing.delete(key);
  }
}
