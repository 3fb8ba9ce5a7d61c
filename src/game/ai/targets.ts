import { type Cell, distanceSquared, withinRadius } from '../../core/cell.ts';
import { leastBy } from '../../core/numbers.ts';
import type { DistanceField } from '../../world/distances.ts';
import { actorWithId, foesOf, HERO_ID, isAlly, isHero, monsterOf } from '../actors/actor.ts';
import type { Game } from '../game.ts';
import type { Actor, Creature } from '../run.ts';

/** Whom a creature's senses and tree are aimed at. An ally with nobody to fight is aimed at the hero, to follow. */
export function targetOf(game: Game, { mind }: Creature): Actor {
  return (mind.target !== HERO_ID && actorWithId(game, mind.target)) || game.run.hero;
}

/** Steps from an actor to the cells round about. The next question about someone else may overwrite it. */
export function around({ cache }: Game, actor: Actor): DistanceField {
  return (isHero(actor) ? cache.aroundHero : cache.aroundOther).stepsFrom(actor);
}

export function stepsToTarget(game: Game, creature: Creature, from: Cell = creature): number {
  return around(game, targetOf(game, creature)).stepsTo(from);
}

/** Whether nothing blocks the sight between an actor and a cell. */
export function isInLine({ cache }: Game, actor: Actor, cell: Cell): boolean {
  return isHero(actor) ? cache.map.isInLine(cell) : cache.aroundOther.viewFrom(actor).has(cell.x, cell.y);
}

/** The nearest foe in view. An ally starts no fight, so that it does not spoil the hero's ambush. */
export function nearestFoe(game: Game, creature: Creature): Actor | undefined {
  const { aggroRadius } = monsterOf(game, creature).ai;
  const isFairGame = (foe: Actor) => !isAlly(creature) || isHero(foe) || foe.mind.awareness === 'alert';
  const inView = foesOf(game, creature).filter(
    (foe) => isFairGame(foe) && withinRadius(creature, foe, aggroRadius) && isInLine(game, creature, foe),
  );

  return leastBy(inView, (foe) => distanceSquared(creature, foe));
}
