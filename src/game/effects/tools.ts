import type { EffectOf } from '../../content/schemas/effects.ts';
import { type Cell, cellOf } from '../../core/cell.ts';
import { ahead, DIRECTIONS } from '../../core/direction.ts';
import { indexOf } from '../../core/grid.ts';
import { ticksIn } from '../../core/ticks.ts';
import { lineFrom } from '../../world/areas.ts';
import { ROCK } from '../../world/tile-map.ts';
import { isHero } from '../actors/actor.ts';
import { startCooldown } from '../actors/timing.ts';
import { loseTrack } from '../ai/awareness.ts';
import { holdsTile } from '../floor/arena.ts';
import { lineAhead } from '../floor/ground.ts';
import { makeNoise } from '../floor/noise.ts';
import { look, revealWholeFloor } from '../floor/sight.ts';
import { dice, emit, type Game } from '../game.ts';
import { flashLantern, shutLantern } from '../light/lantern.ts';
import type { Floor } from '../run.ts';
import { giveStatus } from '../statuses/statuses.ts';
import { layTile, openWall, touch } from '../tiles/changes.ts';
import { terrainAt } from '../tiles/footing.ts';
import { isSafeToLay } from '../tiles/placing.ts';
import { agentOf, type EffectRule } from './effect.ts';

export const noise: EffectRule<'noise'> = {
  // Alone it is a lure, but it should not make a pick look useful in front of open floor.
  isWorthwhile: (_game, { onUser }) => !onUser,
  apply: (game, { steps }, { target }) => makeNoise(game, target, steps),
};

export const decoy: EffectRule<'decoy'> = {
  once: true,
  isWorthwhile(game, _effect, occasion) {
    const thrower = agentOf(occasion);
    return terrainAt(game, ahead(thrower, thrower.facing)) !== 'wall';
  },
  apply(game, { cells, steps }, occasion) {
    const thrower = agentOf(occasion);
    const to = lineAhead(game, thrower, thrower.facing, cells).at(-1) ?? cellOf(thrower);

    emit(game, { type: 'decoyThrown', from: cellOf(thrower), to });
    makeNoise(game, to, steps);
  },
};

export const smoke: EffectRule<'smoke'> = {
  once: true,
  apply(game, { seconds }) {
    giveStatus(game, game.run.hero, 'hidden', seconds);
    for (const enemy of game.run.floor.enemies) loseTrack(game, enemy);
  },
};

export const tile: EffectRule<'tile'> = {
  once: true,
  apply(game, effect, { cells, target }) {
    for (const cell of cells ?? [target]) layTile(game, cell, effect.tile);
  },
};

export const plant: EffectRule<'plant'> = {
  once: true,

  // One that still lies in line with its user is threat enough.
  isWorthwhile(game, effect, occasion) {
    const user = agentOf(occasion);
    const isPlanted = DIRECTIONS.some((way) => holdsTile(game, ahead(user, way, effect.cells), effect.tile));
    return !isPlanted && plotsFor(game, effect, user).length > 0;
  },

  apply(game, effect, occasion) {
    const user = agentOf(occasion);

    for (const to of dice(game, 'combat')
      .shuffled(plotsFor(game, effect, user))
      .slice(0, effect.count)) {
      emit(game, { type: 'tileSlid', tile: effect.tile, from: cellOf(user), to });
      layTile(game, to, effect.tile);
    }
  },
};

function plotsFor(game: Game, { tile, cells }: EffectOf<'plant'>, user: Cell): Cell[] {
  const planted = game.cache.design.tiles.find(tile);

  return DIRECTIONS.flatMap((way) => lineFrom(game.cache.grid, user, way, cells)[cells - 1] ?? []).filter(
    (cell) => planted && isSafeToLay(game, cell, planted),
  );
}

export const map: EffectRule<'map'> = {
  once: true,
  isWorthwhile: (game) => game.cache.map.explored < 1,
  apply: revealWholeFloor,
};

export const douse: EffectRule<'douse'> = {
  isWorthwhile: ({ run }) => !run.hero.shuttered,
  apply(game, { seconds }, { target }) {
    if (!isHero(target)) return;

    shutLantern(game);
    startCooldown(game, target, 'shutter', ticksIn(seconds));
  },
};

export const flash: EffectRule<'flash'> = { once: true, apply: flashLantern };

export const pick: EffectRule<'pick'> = {
  once: true,
  isWorthwhile: ({ run: { hero, floor } }) => isInnerWall(floor, ahead(hero, hero.facing)),
  apply: (game) => breakWall(game, ahead(game.run.hero, game.run.hero.facing)),
};

export const smash: EffectRule<'smash'> = {
  once: true,
  apply(game, _effect, occasion) {
    for (const cell of DIRECTIONS.map((direction) => ahead(agentOf(occasion), direction))) {
      breakWall(game, cell);
      touch(game, cell, 'blast');
    }
  },
};

function breakWall(game: Game, at: Cell): void {
  if (!isInnerWall(game.run.floor, at)) return;

  openWall(game, at);
  emit(game, { type: 'wallOpened', at });
  look(game);
}

function isInnerWall(floor: Floor, { x, y }: Cell): boolean {
  const isInner = x > 0 && y > 0 && x < floor.width - 1 && y < floor.height - 1;
  return isInner && floor.layers.ground[indexOf(floor, { x, y })] === ROCK;
}
