import { cellOf } from '../../core/cell.ts';
import { hasTrait } from '../actors/actor.ts';
import { applyEffects } from '../effects/effect.ts';
import { emit, type Game } from '../game.ts';
import type { Actor } from '../run.ts';
import { touch } from './changes.ts';
import { causeOf, terrainAt, tilesFelt } from './footing.ts';

/** How far a signal carries, in steps. */
const SIGNAL_STEPS = 6;

/** A lamp underfoot takes after the lantern: it is lit by an open one, and put out by a shut one. */
export function tendFlames(game: Game): void {
  const { hero } = game.run;
  const wasCold = terrainAt(game, hero) === 'brazier';

  touch(game, hero, hero.shuttered ? 'shutter' : 'lantern');
  if (wasCold && terrainAt(game, hero) === 'litBrazier') emit(game, { type: 'brazierLit', at: cellOf(hero) });
}

/** A tile that throws its victim onto more of itself acts only once. */
export function meetTiles(game: Game, target: Actor): void {
  const at = cellOf(target);

  for (const tile of tilesFelt(game, target)) {
    const key = `tiles/${tile.id}`;
    if (game.firing.has(key)) continue;

    game.firing.add(key);
    applyEffects(game, tile.effects, { user: null, target, cause: causeOf(tile) });
    game.firing.delete(key);

    if (tile.signals && !hasTrait(game, target, 'flying')) {
      for (const cell of game.cache.scratch.measureFrom(at, SIGNAL_STEPS).reachedCells())
        touch(game, cell, tile.signals);
    }
    touch(game, at, 'step', tile);
  }
}
