import { type Cell, sameCell } from '../../core/cell.ts';
import { perform } from '../actions/action.ts';
import { isAlive, isEnemy } from '../actors/actor.ts';
import { moveTo } from '../actors/motion.ts';
import { targetOf } from '../ai/targets.ts';
import { mayGo, speedOf } from '../ai/walking.ts';
import { canEnter, lineAhead } from '../floor/ground.ts';
import type { Game } from '../game.ts';
import { fireRelics, perk } from '../hero/relics.ts';
import { isLit } from '../light/light.ts';
import { answerTo } from '../queries/places.ts';
import type { Actor, Creature } from '../run.ts';
import { giveStatus } from '../statuses/statuses.ts';
import { isArmoured } from '../traits/armour.ts';
import { reportUnharmed } from './damage.ts';

/** A chase down a corridor has to end somewhere. */
const LONGEST_PRESS = 4;
const PRESS_TICKS = 8;

/**
 * What follows an enemy's attack that the hero was not in. It reels if they stepped aside and there is light to see the
 * opening by. If they only backed off from a blow of `reach` cells, it comes after them.
 */
export function afterMiss(game: Game, attacker: Actor, reach: number | null): void {
  const { hero } = game.run;
  if (!isEnemy(attacker) || targetOf(game, attacker) !== hero) return;

  reportUnharmed(game, { target: hero, by: attacker }, 'dodged');
  fireRelics(game, 'dodge', attacker);
  if (!isAlive(attacker)) return;

  const answer = answerTo(attacker, hero);
  if (answer === 'sidestep') {
    // A hit ends a reel, so whatever comes with the sidestep lands first.
    fireRelics(game, 'sidestep', attacker);
    const isSeen = isLit(game, attacker) || perk(game, 'reelsInDark');
    if (isSeen && !isArmoured(game, attacker)) giveStatus(game, attacker, 'reeling');
  }
  if (answer === 'retreat' && reach !== null && attacker.windUp) press(game, attacker, reach + 1);
}

function press(game: Game, attacker: Creature, reach: number): void {
  const [struck, ...beyond] = lineAhead(game, attacker, attacker.facing, reach + 1);
  const reachesHero = beyond.some((cell: Cell) => sameCell(cell, game.run.hero));
  if (!struck || !reachesHero || reach > LONGEST_PRESS || speedOf(game, attacker, 'chase') === 0) return;
  if (!canEnter(game, attacker, struck) || !mayGo(game, attacker, struck)) return;

  moveTo(game, attacker, struck, 'step', PRESS_TICKS);
  if (isAlive(attacker)) perform(game, attacker, { type: 'blow', reach, pressing: true });
}
