import { stepsFromHero } from '../floor/ground.ts';
import { emit, type Game } from '../game.ts';
import type { Creature } from '../run.ts';

/** Guards, split and summoned bodies and a boss come from no spawn point, and are outside the budget. */
export function isBudgeted(enemy: Creature): boolean {
  return enemy.point !== null;
}

export function countAwake({ run }: Game): number {
  return run.floor.enemies.filter((enemy) => !enemy.dormant && isBudgeted(enemy)).length;
}

export function countBodies({ run }: Game): number {
  return run.floor.enemies.filter((enemy) => !enemy.dormant).length;
}

export function countNearby(game: Game): number {
  const { nearbySteps } = game.cache.design.budget;
  return game.run.floor.enemies.filter(
    (enemy) => !enemy.mind.room && stepsFromHero(game, enemy) <= nearbySteps,
  ).length;
}

export function hasRoomForBody(game: Game): boolean {
  return countBodies(game) < game.cache.design.budget.bodies;
}

export function hasRoomInBudget(game: Game): boolean {
  return countAwake(game) < game.cache.design.budget.awake && hasRoomForBody(game);
}

export function reportBudget(game: Game): void {
  emit(game, { type: 'budgetChanged', awake: countAwake(game), spawned: game.run.floor.spawned });
}
