import { isAdjacent } from '../../core/cell.ts';
import { bestAttack, launch } from './attacks.ts';
import { CAREFUL } from './habits.ts';
import { useSupplies } from './supplies.ts';
import { botOf, type Tactic } from './tactic.ts';
import { LONGEST_CHASE, pressOn, quarryAmong, roundTheFloor, routeToFoe } from './walking.ts';

const tradeBlows: Tactic = (situation) => {
  // It swings at armour as at anything else.
  const beside = situation.foes
    .filter((foe) => isAdjacent(foe, situation.seen.hero))
    .map((foe) => ({ ...foe, look: foe.look && { ...foe.look, armour: null } }));
  const best = bestAttack(situation, beside);
  return best ? launch(situation, best) : null;
};

const walkUp: Tactic = (situation) => {
  const quarry = quarryAmong(
    situation,
    situation.foes.filter(({ inSight, alert }) => inSight || alert),
  );
  const route = quarry && routeToFoe(situation, quarry, LONGEST_CHASE);
  if (!quarry || !route) return null;

  situation.memory.spendOn(quarry, situation.seen.tick);
  return pressOn(situation, route);
};

const explore: Tactic = (situation) => pressOn(situation, roundTheFloor(situation));

/** Walks up with the lantern open and trades blows. It picks its skills and drinks well, but never dodges. */
export const brawlerBot = botOf([useSupplies, tradeBlows, walkUp, explore], CAREFUL, [
  'ambush',
  'dodge',
  'vault',
  'leap',
  'sidestep',
  'shove',
  'shut',
  'flash',
  'dazzle',
]);
