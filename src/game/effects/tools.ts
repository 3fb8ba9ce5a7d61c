import { cellOf } from '../../core/cell.ts';
import { ahead } from '../../core/direction.ts';
import { ticksIn } from '../../core/ticks.ts';
import { lineFrom } from '../../world/areas.ts';
import { giveStatus } from '../actors/statuses.ts';
import { loseTrack } from '../enemies/awareness.ts';
import { changeTerrain, terrainAt } from '../floor/ground.ts';
import { makeNoise } from '../floor/noise.ts';
import { look, revealWholeFloor } from '../floor/sight.ts';
import { emit, type Game } from '../game.ts';
import { agentOf, type EffectRule } from './effect.ts';

export const noise: EffectRule<'noise'> = {
  // Alone it is a lure, but it should not make a pick look useful in front of open floor.
  isWorthwhile: (_game, { onUser }) => !onUser,
  apply: (game, { steps }, { target }) => makeNoise(game, target, steps),
};

export const decoy: EffectRule<'decoy'> = {
  once: true,
  isWorthwhile(game, _effect, scene) {
    const thrower = agentOf(scene);
    return terrainAt(game.run.floor, ahead(thrower, thrower.facing)) !== 'wall';
  },
  apply(game, { cells, steps }, scene) {
    const thrower = agentOf(scene);
    const to = lineFrom(game.cache.grid, thrower, thrower.facing, cells).at(-1) ?? cellOf(thrower);

    emit(game, { type: 'decoyThrown', from: cellOf(thrower), to });
    makeNoise(game, to, steps);
  },
};

export const smoke: EffectRule<'smoke'> = {
  once: true,
  apply(game, { seconds }) {
    giveStatus(game, game.run.hero, 'hidden', ticksIn(seconds));
    for (const enemy of game.run.floor.enemies) loseTrack(game, enemy);
  },
};

export const map: EffectRule<'map'> = {
  once: true,
  isWorthwhile: (game) => game.cache.map.explored < 1,
  apply: revealWholeFloor,
};

export const pick: EffectRule<'pick'> = {
  once: true,
  isWorthwhile: facesInnerWall,
  apply(game) {
    if (!facesInnerWall(game)) return;

    const { hero } = game.run;
    const at = ahead(hero, hero.facing);
    changeTerrain(game, at, 'plain');
    emit(game, { type: 'wallOpened', at });
    look(game);
  },
};

function facesInnerWall({ run: { hero, floor } }: Game): boolean {
  const { x, y } = ahead(hero, hero.facing);
  const isInner = x > 0 && y > 0 && x < floor.width - 1 && y < floor.height - 1;

  return isInner && terrainAt(floor, { x, y }) === 'wall';
}
