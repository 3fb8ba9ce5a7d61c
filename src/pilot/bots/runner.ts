import { sameCell } from '../../core/cell.ts';
import { directionToward } from '../../core/direction.ts';
import { bestAttack, launch } from './attacks.ts';
import { useSuppliesSafely } from './careful.ts';
import { fight } from './fighting.ts';
import { CAREFUL } from './habits.ts';
import { tendLantern } from './lantern.ts';
import { canBeShoved } from './shoves.ts';
import { useSupplies } from './supplies.ts';
import { botOf, firstOf, isBossFight, type Tactic } from './tactic.ts';
import { pressOn } from './walking.ts';

const fightBoss: Tactic = (situation) => {
  const isOn =
    isBossFight(situation) ||
    (situation.seen.stairs?.sealed && situation.foes.some(({ look }) => look?.escort));
  return isOn ? firstOf([tendLantern, useSuppliesSafely, fight], situation) : null;
};

/** It strikes only at an enemy who bars the way and can be neither vaulted nor shoved. */
const run: Tactic = (situation) => {
  const route = situation.tour.onward(situation.seen);
  const command = pressOn(situation, route);
  const next = route?.[0];

  const barring = next && command.type === 'move' ? situation.foes.filter((foe) => sameCell(foe, next)) : [];
  const { hero, tick } = situation.seen;
  const shovable = tick >= hero.shoveReadyAt && barring.find((foe) => canBeShoved(situation, foe));
  if (shovable) return { type: 'shove', direction: directionToward(hero, shovable) };

  const best = bestAttack(situation, barring);
  return best ? launch(situation, best) : command;
};

/** Makes for the stairs, and fights only the boss. */
export const runnerBot = botOf([fightBoss, useSupplies, run], CAREFUL, ['ambush', 'kill']);
