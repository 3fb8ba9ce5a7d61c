import type { Tile } from '../../content/schemas/tiles.ts';
import { isAdjacent, sameCell } from '../../core/cell.ts';
import { directionToward } from '../../core/direction.ts';
import { cellAt, indexOf } from '../../core/grid.ts';
import type { HeroCommand } from '../../game/commands.ts';
import { reactsTo } from '../tiles.ts';
import { isWantedWare } from './choices.ts';
import { type Situation, type Tactic, WAIT } from './tactic.ts';
import { hasOverstayed, isLeaving, stepWarily } from './walking.ts';

/** In steps: how far it goes to scatter remains, and on any other errand while it explores and when it is leaving. */
const REMAINS_STEPS = 6;
const ERRAND_STEPS = 40;
const LEAVING_STEPS = 16;
/** Remains can wait while an alert foe is this near. */
const PRESSED_STEPS = 2;

/** Strikes whatever a monster would get up from. */
export const scatterRemains: Tactic = (situation) => {
  const { seen, foes, dangers } = situation;
  if (dangers.isMarked(seen.hero) || foes.some(({ alert, steps }) => alert && steps <= PRESSED_STEPS))
    return null;

  return goAndStrike(situation, REMAINS_STEPS, (tile) => tile.hatches && reactsTo(tile, 'strike'));
};

/** Breaks a wall in which the lantern shows a crack. */
export const openCaches: Tactic = (situation) =>
  situation.seen.hero.shuttered
    ? null
    : goAndStrike(situation, stepsToSpare(situation), (tile) => tile.solid && reactsTo(tile, 'search'));

export const shop: Tactic = (situation) => {
  const { seen, manual, tour } = situation;
  const wanted = seen.things
    .filter((thing) => !sameCell(thing, seen.hero) && isWantedWare(manual, seen.hero, thing))
    .map((ware) => indexOf(seen.map, ware));

  const route =
    wanted.length > 0
      ? tour.routeToAny(seen, (index) => wanted.includes(index), stepsToSpare(situation))
      : null;
  return route && stepWarily(situation, route);
};

function stepsToSpare(situation: Situation): number {
  if (hasOverstayed(situation)) return 0;
  return isLeaving(situation) ? LEAVING_STEPS : ERRAND_STEPS;
}

function goAndStrike(
  situation: Situation,
  steps: number,
  isWanted: (tile: Tile) => boolean,
): HeroCommand | null {
  const { seen, manual, tour } = situation;
  const { hero, map, tick } = seen;
  const cells = manual
    .cellsWith(seen, isWanted)
    .map(({ cell }) => cell)
    .filter(({ x, y }) => Math.abs(x - hero.x) + Math.abs(y - hero.y) <= steps);
  if (cells.length === 0) return null;

  const beside = cells.find((cell) => isAdjacent(cell, hero));
  if (beside)
    return tick < hero.attackReadyAt ? WAIT : { type: 'strike', direction: directionToward(hero, beside) };

  const route = tour.routeToAny(
    seen,
    (index) => cells.some((cell) => isAdjacent(cell, cellAt(map, index))),
    steps,
  );
  return route && stepWarily(situation, route);
}
