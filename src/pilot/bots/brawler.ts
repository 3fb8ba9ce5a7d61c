import { isAdjacent } from '../../core/cell.ts';
import { bestAttack, launch } from './attacks.ts';
import { LONGEST_CHASE } from './fighting.ts';
import { useSupplies } from './supplies.ts';
import { botOf, type Tactic } from './tactic.ts';
import { pressOn, quarryAmong, roundTheFloor, routeToFoe } from './walking.ts';

const tradeBlows: Tactic = (situation) => {
  const best = bestAttack(
    situation,
    situation.foes.filter((foe) => isAdjacent(foe, situation.seen.hero)),
  );
  return best ? launch(situation, best) : null;
};

const walkUp: Tactic = (situation) => {
  const quarry = quarryAmong(
    situation,
    situation.foes.filter(({ inSight, alert }) => inSight || alert),
  );
  const route = quarry && routeToFoe(situation, quarry, LONGEST_CHASE);
  if (!quarry || !route) return null;

  situation.memory.spendOn(quarry, situation.seen.hero.stepTicks);
  return pressOn(situation, route);
};

const explore: Tactic = (situation) => pressOn(situation, roundTheFloor(situation));

/** Walks up with the lantern open and trades blows. It picks its skills and drinks well, but never dodges. */
export const brawlerBot = botOf([useSupplies, tradeBlows, walkUp, explore], ['ambush', 'dodge', 'vault']);
