import type { HeroCommand } from '../../game/commands.ts';
import { terrainAt } from '../ground.ts';
import type { Route } from '../routes.ts';
import { dodge } from './dodging.ts';
import { attack, engage, LONGEST_CHASE, stepWarily } from './fighting.ts';
import { isUntouchable } from './foes.ts';
import { useSupplies } from './supplies.ts';
import { botOf, lantern, type Situation, type Tactic } from './tactic.ts';
import { isLeaving, quarryAmong, roundTheFloor, routeToFoe } from './walking.ts';

/** The lantern is shut with an unwary foe this near. */
const SNEAK_STEPS = 6;
/** From here one quick step and a strike come before a foe's suspicion has turned to alarm. */
const POUNCE_STEPS = 2;

/** Creeps up on a foe that has not noticed the hero, for the ambush and the experience. */
const stalk: Tactic = (situation) => {
  const { seen, foes, memory } = situation;
  if (foes.length === 0) return null;

  const leaving = isLeaving(situation);
  const quarry = quarryAmong(
    situation,
    leaving ? foes.filter(({ look }) => look?.boss || look?.escort) : foes,
  );
  const route = quarry && routeToFoe(situation, quarry, LONGEST_CHASE);
  if (!quarry || !route) return null;

  memory.spendOn(quarry, seen.hero.stepTicks);
  return sneak(situation, route);
};

const explore: Tactic = (situation) => sneak(situation, roundTheFloor(situation));

function sneak(situation: Situation, route: Route | null): HeroCommand {
  return (
    lantern(situation.seen, wantsDark(situation, route) ? 'shut' : 'open') ?? stepWarily(situation, route)
  );
}

function wantsDark({ seen, foes }: Situation, route: Route | null): boolean {
  const [nearest] = foes;
  if (!nearest || nearest.steps > SNEAK_STEPS || nearest.steps <= POUNCE_STEPS) return false;

  const onCharge = [seen.hero, route?.[0]].some((cell) => cell && terrainAt(seen.map, cell) === 'charged');
  return !onCharge && !foes.some(({ alert, look }) => alert && !isUntouchable(look));
}

/** Sneaks, ambushes, dodges, and takes what a floor has to give before it leaves. */
export const carefulBot = botOf([dodge, useSupplies, attack, engage, stalk, explore]);
