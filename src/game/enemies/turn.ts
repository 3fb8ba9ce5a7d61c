import { isAlive } from '../actors/actor.ts';
import { tickStatuses } from '../combat/lingering.ts';
import { landCasting } from '../combat/skills.ts';
import type { Game } from '../game.ts';
import type { Enemy } from '../run.ts';
import { traitsOf } from '../traits/trait.ts';
import { landBlow, lungeIfInReach } from './blow.ts';
import { beSensed, sense } from './senses.ts';
import { decide } from './tree.ts';

export function tickEnemy(game: Game, enemy: Enemy): void {
  if (!enemy.dormant) act(game, enemy);
  if (isAlive(enemy)) beSensed(game, enemy);
}

/** Almost any of these can be the death of it: poison, its own recoil, a relic's answer to its blow. */
function act(game: Game, enemy: Enemy): void {
  tickStatuses(game, enemy);
  if (isAlive(enemy)) landBlow(game, enemy);
  if (isAlive(enemy)) landCasting(game, enemy);

  for (const { trait, bearer } of traitsOf(game, enemy)) {
    if (isAlive(enemy)) trait.onTick?.(bearer);
  }
  if (!isAlive(enemy)) return;

  sense(game, enemy);
  // The tree goes first, so that an enemy who could do either leads with a skill.
  if (enemy.busyUntil <= game.run.tick && enemy.mind.awareness !== 'suspicious') decide(game, enemy);
  lungeIfInReach(game, enemy);
}
