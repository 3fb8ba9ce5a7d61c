import { sameCell } from '../../core/cell.ts';
import { bestAttack, launch } from './attacks.ts';
import { dodge } from './dodging.ts';
import { attack, engage, LONGEST_CHASE, stepWarily } from './fighting.ts';
import { useSupplies } from './supplies.ts';
import { botOf, firstOf, isBossFight, type Tactic } from './tactic.ts';
import { pressOn, quarryAmong, routeToFoe } from './walking.ts';

const closeIn: Tactic = (situation) => {
  const quarry = quarryAmong(situation, situation.foes);
  const route = quarry && routeToFoe(situation, quarry, LONGEST_CHASE);
  if (!quarry || !route) return null;

  situation.memory.spendOn(quarry, situation.seen.hero.stepTicks);
  return stepWarily(situation, route);
};

const fightBoss: Tactic = (situation) => {
  const isOn =
    isBossFight(situation) ||
    (situation.seen.stairs?.sealed && situation.foes.some(({ look }) => look?.escort));
  return isOn ? firstOf([dodge, useSupplies, attack, engage, closeIn], situation) : null;
};

/** It strikes only at an enemy who bars the way and cannot be vaulted. */
const run: Tactic = (situation) => {
  const route = situation.tour.onward(situation.seen);
  const command = pressOn(situation, route);
  const next = route?.[0];

  const barring = next && command.type === 'move' ? situation.foes.filter((foe) => sameCell(foe, next)) : [];
  const best = bestAttack(situation, barring);
  return best ? launch(situation, best) : command;
};

/** Makes for the stairs, and fights only the boss. */
export const runnerBot = botOf([fightBoss, useSupplies, run], ['ambush', 'kill']);
