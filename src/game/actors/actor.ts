import type { HeroClass } from '../../content/schemas/heroes.ts';
import type { Monster } from '../../content/schemas/monsters.ts';
import type { Game } from '../game.ts';
import type { Status, StatusName } from '../perception.ts';
import type { Actor, Enemy, Hero } from '../run.ts';

export const HERO_ID = 0;

export function isHero(actor: Actor): actor is Hero {
  return actor.id === HERO_ID;
}

export function isAlive(actor: Actor): boolean {
  return actor.health > 0;
}

export function monsterOf(game: Game, enemy: Enemy): Monster {
  return game.content.monsters.get(enemy.monster);
}

export function heroClassOf(game: Game): HeroClass {
  return game.content.heroes.get(game.run.start.hero);
}

export function typesOf(game: Game, actor: Actor): readonly string[] {
  return isHero(actor) ? heroClassOf(game).types : monsterOf(game, actor).types;
}

export function hasAnyType(game: Game, actor: Actor, types: readonly string[]): boolean {
  return typesOf(game, actor).some((type) => types.includes(type));
}

export function statusOf(actor: Actor, name: StatusName): Status | undefined {
  return actor.statuses.find((status) => status.name === name);
}

export function shieldOf(actor: Actor): number {
  return isHero(actor) ? actor.shield : actor.stateData.shieldHealth;
}

/** The hero and every enemy that is awake. */
export function wakingActors({ run }: Game): Actor[] {
  return [run.hero, ...run.floor.enemies.filter((enemy) => !enemy.dormant)];
}
