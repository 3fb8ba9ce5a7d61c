import { withinRadius } from '../../core/cell.ts';
import { computeFov } from '../../world/sight.ts';
import { emit, type Game, rulesOf } from '../game.ts';
import type { Creature } from '../run.ts';
import { conceals } from '../tiles/footing.ts';
import { FARTHEST_REACH } from './cache.ts';

export function sightRange(game: Game): number {
  const { range, shutteredRange } = rulesOf(game).sight;
  const lantern = game.run.hero.shuttered ? shutteredRange : range;

  return Math.min(lantern, gloomLimit(game) ?? lantern);
}

/** A biome of braziers is dark, except near those that the hero has lit. */
function gloomLimit({ run, cache }: Game): number | undefined {
  const { terrain } = cache.design.biome;
  if (terrain?.rule !== 'braziers') return undefined;

  for (const index of cache.scratch.measureFrom(run.hero, terrain.reach).reached()) {
    if (cache.tiles.terrain[index] === 'litBrazier') return undefined;
  }
  return terrain.darkSight;
}

/** Brings the hero's sight up to date. Call it whenever they, their lantern or the walls have changed. */
export function look(game: Game): void {
  const { hero } = game.run;
  const { map, tiles } = game.cache;

  game.cache.sightIsStale = false;
  noteDiscoveries(game, () =>
    map.light(hero, computeFov(tiles.clear, hero, FARTHEST_REACH).cells, sightRange(game)),
  );
  emit(game, { type: 'sightUpdated' });
  spotTraps(game);
}

export function revealWholeFloor(game: Game): void {
  noteDiscoveries(game, () => game.cache.map.reveal([...game.run.floor.explored.keys()]));
}

export function heroSees(game: Game, enemy: Creature): boolean {
  if (!game.cache.map.isVisible(enemy)) return false;

  const givesItselfAway = enemy.windUp !== null || enemy.faction === 'hero';
  return givesItselfAway || !conceals(game, enemy, game.run.hero);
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
