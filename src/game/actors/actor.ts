import type { HeroClass } from '../../content/schemas/heroes.ts';
import type { Monster } from '../../content/schemas/monsters.ts';
import type { TraitName } from '../../content/schemas/traits.ts';
import { asElite } from '../../content/twisting.ts';
import type { Game } from '../game.ts';
import type { Status } from '../perception.ts';
import type { Actor, Creature, Hero } from '../run.ts';

export const HERO_ID = 0;

export function isHero(actor: Actor): actor is Hero {
  return actor.id === HERO_ID;
}

export function isEnemy(actor: Actor): actor is Creature & { faction: 'monsters' } {
  return actor.faction === 'monsters';
}

export function isAlly(actor: Actor): boolean {
  return actor.faction === 'hero' && !isHero(actor);
}

export function areFriends(one: Actor, other: Actor): boolean {
  return one.faction === other.faction;
}

/** The creatures of an actor's own faction, itself among them if it is one. */
export function fellowsOf({ run: { floor } }: Game, actor: Actor): readonly Creature[] {
  return isEnemy(actor) ? floor.enemies : floor.allies;
}

export function foesOf({ run: { hero, floor } }: Game, actor: Actor): readonly Actor[] {
  return isEnemy(actor) ? [hero, ...floor.allies] : floor.enemies;
}

export function actorWithId({ run: { hero, floor } }: Game, id: number): Actor | undefined {
  const hasId = (creature: Creature) => creature.id === id;
  return id === HERO_ID ? hero : (floor.enemies.find(hasId) ?? floor.allies.find(hasId));
}

export function isAlive(actor: Actor): boolean {
  return actor.health > 0;
}

/** With an elite's trait among its own. */
export function monsterOf({ content }: Game, creature: Creature): Monster {
  const monster = content.monsters.get(creature.monster);
  const elite = creature.elite && content.elites.find(creature.elite);
  return elite ? asElite(monster, elite) : monster;
}

export function hasTrait(game: Game, actor: Actor, name: TraitName): boolean {
  return !isHero(actor) && monsterOf(game, actor).traits[name] !== undefined;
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

export function statusOf(actor: Actor, name: string): Status | undefined {
  return actor.statuses.find((status) => status.name === name);
}

export function shieldOf(actor: Actor): number {
  return isHero(actor) ? actor.shield : actor.stateData.shieldHealth;
}

/** The hero and every creature that is awake. */
export function wakingActors({ run }: Game): Actor[] {
  return [run.hero, ...run.floor.allies, ...run.floor.enemies.filter((enemy) => !enemy.dormant)];
}
