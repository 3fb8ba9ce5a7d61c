import { isAdjacent } from '../../core/cell.ts';
import { cellAt } from '../../core/grid.ts';
import type { HeroCommand } from '../../game/commands.ts';
import { EnemyState, hasState } from '../../game/enemy-state.ts';
import { openWays } from '../../world/areas.ts';
import { isCurrent, terrainAt } from '../ground.ts';
import type { Route } from '../routes.ts';
import { bestAttack, launch } from './attacks.ts';
import { isMarked } from './dodging.ts';
import type { Foe } from './foes.ts';
import { lantern, type Situation, type Tactic, WAIT } from './tactic.ts';
import { pressOn, quarryAmong, routeToFoe } from './walking.ts';

/** A foe is not followed farther than this, as it might be round a current. */
export const LONGEST_CHASE = 20;
const GOOD_GROUND_STEPS = 3;
const CORRIDOR_WAYS = 2;

export const attack: Tactic = (situation) => {
  const best = bestAttack(situation);
  return best ? launch(situation, best) : null;
};

/** Against foes that know where the hero is: meets those who close in on good ground, and runs down the rest. */
export const engage: Tactic = (situation) => {
  const { seen, foes, memory } = situation;
  const alert = foes.filter((foe) => foe.alert);
  const quarry = quarryAmong(situation, alert);
  if (!quarry) return waitOutPhaseChange(situation);

  memory.spendOn(quarry, seen.hero.stepTicks);
  const route = routeToFoe(situation, quarry, LONGEST_CHASE);
  if (!route) return null;

  return (
    lantern(seen, 'open') ??
    (isClosingIn(situation, quarry) ? standGround(situation, alert) : stepWarily(situation, route))
  );
};

/** As `pressOn`, but never into a marked cell. */
export function stepWarily(situation: Situation, route: Route | null): HeroCommand {
  const { seen } = situation;
  const next = route?.[0];

  return next && isMarked(seen, next) && !isMarked(seen, seen.hero) ? WAIT : pressOn(situation, route);
}

/** Whoever takes the last step is busy when the other strikes. */
function isClosingIn({ seen }: Situation, { look, inSight, steps }: Foe): boolean {
  if (!look || !inSight || look.monster.archetype !== 'Melee') return false;

  const isStepping = look.motion !== null && look.motion.endsAt >= seen.tick;
  return isStepping && steps > look.monster.stats.attackRange && !hasState(look, EnemyState.STORM_ACTIVE);
}

/** Off charged floor and out of pools; and against several, into a corridor, where they come one at a time. */
function standGround(situation: Situation, alert: readonly Foe[]): HeroCommand {
  const { seen, manual, tour } = situation;
  const grid = manual.knownGrid(seen);

  const isGood = (index: number) => {
    const cell = cellAt(grid, index);
    const terrain = terrainAt(seen.map, cell);
    const isSheltered = alert.length === 1 || openWays(grid, cell).length <= CORRIDOR_WAYS;

    return terrain !== 'charged' && terrain !== 'pool' && !isCurrent(terrain) && isSheltered;
  };
  const route = tour.routeToAny(seen, isGood, GOOD_GROUND_STEPS);
  const isClear = route?.every((cell) => !alert.some((foe) => isAdjacent(foe, cell)));

  return route?.length && isClear ? stepWarily(situation, route) : WAIT;
}

function waitOutPhaseChange({ foes }: Situation): HeroCommand | null {
  return foes.some(({ look, inSight }) => inSight && look && hasState(look, EnemyState.PHASE_CHANGE))
    ? WAIT
    : null;
}
