import { sameCell } from '../../core/cell.ts';
import { bestAttack, launch } from './attacks.ts';
import { dodge } from './dodging.ts';
import { attack, engage, LONGEST_CHASE, stepWarily } from './fighting.ts';
import { useSupplies } from './supplies.ts';
import { botOf, firstOf, isBossFight, type Tactic } from './tactic.ts';
import { pressOn, quarryAmong, routeToFoe } from './walking.ts';

const closeIn: Tactic = (scene) => {
  const quarry = quarryAmong(scene, scene.foes);
  const route = quarry && routeToFoe(scene, quarry, LONGEST_CHASE);
  if (!quarry || !route) return null;

  scene.memory.spendOn(quarry, scene.seen.hero.stepTicks);
  return stepWarily(scene, route);
};

const fightBoss: Tactic = (scene) => {
  const isOn =
    isBossFight(scene) || (scene.seen.stairs?.sealed && scene.foes.some(({ look }) => look?.escort));
  return isOn ? firstOf([dodge, useSupplies, attack, engage, closeIn], scene) : null;
};

/** It strikes only at an enemy who bars the way and cannot be vaulted. */
const run: Tactic = (scene) => {
  const route = scene.tour.onward(scene.seen);
  const command = pressOn(scene, route);
  const next = route?.[0];

  const barring = next && command.type === 'move' ? scene.foes.filter((foe) => sameCell(foe, next)) : [];
  const best = bestAttack(scene, barring);
  return best ? launch(scene, best) : command;
};

/** Makes for the stairs, and fights only the boss. */
export const runnerBot = botOf([fightBoss, useSupplies, run], ['ambush', 'kill']);
