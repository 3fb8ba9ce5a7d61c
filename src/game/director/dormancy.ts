import { leastBy } from '../../core/numbers.ts';
import { hasTrait } from '../actors/actor.ts';
import { stepsFromHero } from '../floor/ground.ts';
import type { Game } from '../game.ts';
import type { Creature } from '../run.ts';
import { hasRoomForBody, hasRoomInBudget, isBudgeted, reportBudget } from './budget.ts';

const GUARD_STEPS = 12;

/**
 * Enemies left far behind free their places, and wake as they were when the hero returns.
 * A new floor narrows `enemies`, so that its boss's escorts begin awake however far off they are.
 */
export function settleDormancy(game: Game, enemies = game.run.floor.enemies): void {
  const { dormantBeyond } = game.cache.design.budget;

  for (const enemy of enemies) {
    // A guard goes nowhere while it is left alone, so it is not missed until the hero is much nearer.
    const isAtPost = enemy.mind.room && !enemy.mind.astray && !game.cache.map.isInLine(enemy);
    const isFar =
      stepsFromHero(game, enemy) > (isAtPost ? Math.min(GUARD_STEPS, dormantBeyond) : dormantBeyond);

    if (isFar && canSleep(game, enemy)) setDormant(game, enemy, true);
    else if (!isFar && enemy.dormant) wake(game, enemy);
  }
}

function canSleep(game: Game, enemy: Creature): boolean {
  const leader = (enemy.escort && game.run.floor.enemies.find(({ id }) => id === enemy.master)) || enemy;
  const isBusy = enemy.mind.awareness === 'alert' || enemy.windUp !== null;
  return !enemy.dormant && !enemy.boss && !hasTrait(game, leader, 'hunting') && !isBusy;
}

/** With the budget full it takes the place of an idle enemy that is farther off, or else sleeps on. */
function wake(game: Game, sleeper: Creature): void {
  const hasRoom = () => (isBudgeted(sleeper) ? hasRoomInBudget(game) : hasRoomForBody(game));

  if (!hasRoom()) {
    const steps = stepsFromHero(game, sleeper);
    const farther = game.run.floor.enemies.filter(
      (other) => isBudgeted(other) && canSleep(game, other) && stepsFromHero(game, other) > steps,
    );
    const farthest = leastBy(farther, (other) => -stepsFromHero(game, other));
    if (farthest) setDormant(game, farthest, true);
  }
  if (hasRoom()) setDormant(game, sleeper, false);
}

function setDormant(game: Game, enemy: Creature, dormant: boolean): void {
  enemy.dormant = dormant;
  if (isBudgeted(enemy)) reportBudget(game);
}
