import { indexOf } from '../core/grid.ts';
import { isHero } from './actors/actor.ts';
import { countAwake, countBodies } from './director/budget.ts';
import { stateProblems } from './enemy-state.ts';
import type { Game } from './game.ts';
import type { Actor } from './run.ts';
import { bears } from './tiles/footing.ts';

/** Each way in which the run has broken a promise of the rules. Empty when all is well. */
export function invariantProblems(game: Game): string[] {
  const { hero, floor } = game.run;
  const { budget } = game.cache.design;
  const actors = [hero, ...floor.enemies, ...floor.allies];
  const problems = actors.flatMap((actor) => actorProblems(game, actor));

  if (new Set(actors.map((actor) => indexOf(floor, actor))).size < actors.length)
    problems.push('two actors share a cell');
  if (countAwake(game) > budget.awake) problems.push(`more than ${budget.awake} enemies are awake`);
  if (countBodies(game) > budget.bodies) problems.push(`more than ${budget.bodies} bodies are about`);
  if (floor.spawned > budget.total) problems.push(`more than ${budget.total} enemies have spawned`);
  if (hero.gold < 0) problems.push('the hero is in debt');
  if (hero.skills.some((skill) => skill.pp < 0)) problems.push('a skill has less than no PP');

  return problems;
}

function actorProblems(game: Game, actor: Actor): string[] {
  const problems = isHero(actor) ? [] : stateProblems(actor);
  const leastHealth = isHero(actor) && game.run.outcome === 'died' ? 0 : 1;

  if (!bears(game, actor, actor)) problems.push('stands in a wall');
  if (!Number.isInteger(actor.health) || actor.health < leastHealth || actor.health > actor.maxHealth) {
    problems.push(`has ${actor.health} of ${actor.maxHealth} health`);
  }
  return problems.map(
    (problem) => `${isHero(actor) ? 'the hero' : `${actor.monster} ${actor.id}`}: ${problem}`,
  );
}
