import { withinRadius } from '../../core/cell.ts';
import { computeFov } from '../../world/sight.ts';
import { emit, type Game, rulesOf } from '../game.ts';
import type { Enemy } from '../run.ts';
import { terrainOf } from '../terrain/terrain-rule.ts';
import { FARTHEST_REACH } from './ground.ts';

export function sightRange(game: Game): number {
  const { range, shutteredRange } = rulesOf(game).sight;
  const lantern = game.run.hero.shuttered ? shutteredRange : range;

  return Math.min(lantern, terrainOf(game).sightLimit?.(game) ?? lantern);
}

/** Brings the hero's sight up to date. Call it whenever they, their lantern or the walls have changed. */
export function look(game: Game): void {
  const { hero } = game.run;
  const { map, grid } = game.cache;

  noteDiscoveries(game, () =>
    map.light(hero, computeFov(grid, hero, FARTHEST_REACH).cells, sightRange(game)),
  );
  emit(game, { type: 'sightUpdated' });
  spotTraps(game);
}

export function revealWholeFloor(game: Game): void {
  noteDiscoveries(game, () => game.cache.map.reveal([...game.run.floor.terrain.keys()]));
}

export function heroSees(game: Game, enemy: Enemy): boolean {
  if (!game.cache.map.isVisible(enemy)) return false;

  const givesItselfAway = enemy.lunge !== null || enemy.casting !== null;
  return givesItselfAway || !terrainOf(game).conceals?.(game, enemy, game.run.hero);
}

/** Runs `reveal`, which gives a count of new cells, and reports what it brought to light. */
function noteDiscoveries(game: Game, reveal: () => number): void {
  const { map } = game.cache;
  const { exit } = game.run.floor;
  const { flameAfter } = rulesOf(game).sight;
  const knewStairs = map.isExplored(exit);
  const flameLeant = map.explored >= flameAfter;

  const cells = reveal();
  if (cells === 0) return;

  emit(game, { type: 'fogRevealed', cells, explored: map.explored });
  if (!knewStairs && map.isExplored(exit)) emit(game, { type: 'stairsFound' });
  if (!flameLeant && map.explored >= flameAfter) emit(game, { type: 'flameLeans' });
}

function spotTraps(game: Game): void {
  const { hero, floor } = game.run;
  if (hero.shuttered) return;

  for (const trap of floor.hiddenTraps) {
    if (!game.cache.map.isVisible(trap) || !withinRadius(hero, trap, rulesOf(game).sight.trapRange)) continue;

    floor.hiddenTraps = floor.hiddenTraps.filter((other) => other !== trap);
    floor.things.push(trap);
    emit(game, { type: 'trapFound', trap: trap.trap, at: { x: trap.x, y: trap.y } });
  }
}
