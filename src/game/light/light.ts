import { WIDEST_LIGHT } from '../../content/schemas/light.ts';
import type { Cell } from '../../core/cell.ts';
import { indexOf } from '../../core/grid.ts';
import { isHero, monsterOf } from '../actors/actor.ts';
import { type Game, rulesOf } from '../game.ts';
import type { Actor } from '../run.ts';

/** Light is worked out only as far as the hero could see by it. Anywhere else counts as dark. */
export function isLit({ cache }: Game, { x, y }: Cell): boolean {
  return cache.lighting.reaches(y * cache.grid.width + x);
}

/** How far the lantern lights. 0 while it is shut. */
export function lanternRange(game: Game): number {
  const { range } = rulesOf(game).sight;
  return game.run.hero.shuttered ? 0 : Math.min(range, gloomLimit(game) ?? range);
}

/** Whether a light at this cell could show the hero anything. */
function mattersToHero(game: Game, x: number, y: number): boolean {
  const { hero } = game.run;
  const reach = rulesOf(game).sight.litRange + WIDEST_LIGHT;

  return Math.abs(x - hero.x) <= reach && Math.abs(y - hero.y) <= reach;
}

/** For when an actor has come, moved or gone. */
export function noteLightMoved(game: Game, actor: Actor): void {
  if (!isHero(actor) && monsterOf(game, actor).light) game.cache.sightIsStale = true;
}

/** Every light shines by the rule of sight. */
export function relight(game: Game, lantern: number): void {
  const { hero, floor } = game.run;
  const { lighting, views, tiles } = game.cache;

  lighting.putOut();
  if (lantern > 0) lighting.shineOn(views.from(indexOf(floor, hero), lantern));

  for (const [index, radius] of tiles.lights) {
    const y = (index / floor.width) | 0;
    if (mattersToHero(game, index - y * floor.width, y)) lighting.shineOn(views.from(index, radius));
  }
  for (const creatures of [floor.enemies, floor.allies]) {
    for (const creature of creatures) {
      const light = mattersToHero(game, creature.x, creature.y) && monsterOf(game, creature).light;
      if (light) lighting.shineOn(views.from(indexOf(floor, creature), light.radius));
    }
  }
}

/** A biome of braziers smothers the lantern, except near those that have been lit. */
function gloomLimit({ run, cache }: Game): number | undefined {
  const { terrain } = cache.design.biome;
  if (terrain?.rule !== 'braziers') return undefined;

  for (const index of cache.scratch.measureFrom(run.hero, terrain.reach).reached()) {
    if (cache.tiles.terrain[index] === 'litBrazier') return undefined;
  }
  return terrain.darkSight;
}
