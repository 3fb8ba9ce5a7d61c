import { type Cell, cellOf } from '../../core/cell.ts';
import { secondsIn, ticksIn } from '../../core/ticks.ts';
import { isAlly, isHero, monsterOf } from '../actors/actor.ts';
import { whoIs } from '../actors/who.ts';
import { reportBudget } from '../director/budget.ts';
import type { Cause } from '../events.ts';
import { nearestFree } from '../floor/ground.ts';
import { dice, emit, finishRun, type Game } from '../game.ts';
import { fireRelics, perk } from '../hero/relics.ts';
import { gainExperience, gainGold } from '../hero/rewards.ts';
import { noteLightMoved } from '../light/light.ts';
import type { Actor, Creature } from '../run.ts';
import { giveStatus, kindOf } from '../statuses/statuses.ts';
import { isChasm } from '../tiles/footing.ts';
import { traitsOf } from '../traits/trait.ts';

export function die(game: Game, actor: Actor, by: Actor | null, cause: Cause): void {
  if (isHero(actor) && revive(game)) return;

  const boss = !isHero(actor) && actor.boss;
  emit(game, { type: 'died', who: whoIs(game, actor), by: by && whoIs(game, by), cause, boss });

  noteLightMoved(game, actor);
  if (isHero(actor)) finishRun(game, 'died');
  else if (isAlly(actor)) allyFalls(game, actor, cause);
  else enemyFalls(game, actor, cause);
}

function allyFalls(game: Game, ally: Creature, cause: Cause): void {
  const { floor } = game.run;

  floor.allies = floor.allies.filter((other) => other !== ally);
  for (const { trait, bearer } of traitsOf(game, ally)) trait.onDeath?.(bearer, cause);
}

function revive(game: Game): boolean {
  const { hero } = game.run;
  const share = perk(game, 'reviveShare');
  if (!share || hero.revived) return false;

  hero.revived = true;
  hero.health = Math.ceil(hero.maxHealth * share);
  hero.statuses = [];
  emit(game, { type: 'revived' });
  return true;
}

function enemyFalls(game: Game, enemy: Creature, cause: Cause): void {
  const { floor } = game.run;

  floor.enemies = floor.enemies.filter((other) => other !== enemy);
  emit(game, { type: 'encounterResolved', who: whoIs(game, enemy), how: 'killed' });
  restPoint(game, enemy);

  for (const { trait, bearer } of traitsOf(game, enemy)) trait.onDeath?.(bearer, cause);
  if (enemy.boss && !floor.enemies.some((other) => other.boss)) emit(game, { type: 'stairsOpened' });

  spreadAilments(game, enemy);
  if (enemy.carries) floor.things.push({ ...dropPlace(game, enemy), kind: enemy.carries });
  if (enemy.rewards) reward(game, enemy, cause);
  fireRelics(game, 'kill', enemy);
}

function restPoint(game: Game, enemy: Creature): void {
  const point = enemy.point === null ? undefined : game.run.floor.points[enemy.point];
  if (!point) return;

  point.state = 'resting';
  point.rearmsAt = game.run.tick + ticksIn(game.cache.design.budget.rearmTime);
  reportBudget(game);
}

/** A flier may die over a pit. */
function dropPlace(game: Game, enemy: Creature): Cell {
  return cellOf((isChasm(game, enemy) && nearestFree(game, enemy)) || enemy);
}

function reward(game: Game, enemy: Creature, cause: Cause): void {
  const { loot, stats } = monsterOf(game, enemy);
  const random = dice(game, 'loot');

  if (cause.kind !== 'fall') gainGold(game, random.between(loot.goldMin, loot.goldMax), enemy);
  gainExperience(game, loot.experience ?? stats.maxHealth);

  const item = cause.kind !== 'fall' && random.chance(loot.dropChance) && random.pick(loot.itemPool);
  if (item) game.run.floor.things.push({ ...dropPlace(game, enemy), kind: 'item', item });
}

function spreadAilments(game: Game, fallen: Creature): void {
  const steps = perk(game, 'contagionSteps');
  if (!steps) return;

  const spread = game.cache.scratch.measureFrom(fallen, steps);
  const neighbours = game.run.floor.enemies.filter((enemy) => spread.stepsTo(enemy) <= steps);

  for (const { name, endsAt, strength } of fallen.statuses) {
    const kind = kindOf(game, name);
    if (!kind?.ailment) continue;

    // What cannot be lengthened is caught for its whole time.
    const seconds = kind.renews ? secondsIn(endsAt - game.run.tick) : undefined;
    for (const neighbour of neighbours) giveStatus(game, neighbour, name, seconds, strength);
  }
}
