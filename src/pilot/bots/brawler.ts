import { isAdjacent } from '../../core/cell.ts';
import { bestAttack, launch } from './attacks.ts';
import { LONGEST_CHASE } from './fighting.ts';
import { useSupplies } from './supplies.ts';
import { botOf, type Tactic } from './tactic.ts';
import { pressOn, quarryAmong, roundTheFloor, routeToFoe } from './walking.ts';

const tradeBlows: Tactic = (scene) => {
  const best = bestAttack(
    scene,
    scene.foes.filter((foe) => isAdjacent(foe, scene.seen.hero)),
  );
  return best ? launch(scene, best) : null;
};

const walkUp: Tactic = (scene) => {
  const quarry = quarryAmong(
    scene,
    scene.foes.filter(({ inSight, alert }) => inSight || alert),
  );
  const route = quarry && routeToFoe(scene, quarry, LONGEST_CHASE);
  if (!quarry || !route) return null;

  scene.memory.spendOn(quarry, scene.seen.hero.stepTicks);
  return pressOn(scene, route);
};

const explore: Tactic = (scene) => pressOn(scene, roundTheFloor(scene));

/** Walks up with the lantern open and trades blows. It picks its skills and drinks well, but never dodges. */
export const brawlerBot = botOf([useSupplies, tradeBlows, walkUp, explore], ['ambush', 'dodge', 'vault']);
