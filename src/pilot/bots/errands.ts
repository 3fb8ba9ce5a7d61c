import type { Tile } from '../../content/schemas/tiles.ts';
import { isAdjacent } from '../../core/cell.ts';
import { directionToward } from '../../core/direction.ts';
import { cellAt } from '../../core/grid.ts';
import type { HeroCommand } from '../../game/commands.ts';
import { type Situation, type Tactic, WAIT } from './tactic.ts';
import { isLeaving, stepWarily } from './walking.ts';

/** In steps: how far it goes to scatter remains, and to open a way while it explores and when it is leaving. */
const REMAINS_STEPS = 6;
const DOOR_STEPS = 60;
const LEAVING_DOOR_STEPS = 16;
/** Remains can wait while an alert foe is this near. */
const PRESSED_STEPS = 2;

const reactsTo = ({ reactions }: Tile, tag: string) => reactions.some(({ to }) => to === tag);

/** Strikes whatever a monster would get up from. */
export const scatterRemains: Tactic = (situation) => {
  const { seen, foes, dangers } = situation;
  if (dangers.isMarked(seen.hero) || foes.some(({ alert, steps }) => alert && steps <= PRESSED_STEPS))
    return null;

  return goAndDo(
    situation,
    'strike',
    REMAINS_STEPS,
    (tile) => tile.hatches !== undefined && reactsTo(tile, 'strike'),
  );
};

/** Unlocks a door that it has a key for, and breaks a wall in which the lantern shows a crack. */
export const openWays: Tactic = (situation) => {
  const { keys, shuttered } = situation.seen.hero;
  const opens = (tile: Tile) =>
    tile.solid && ((keys > 0 && reactsTo(tile, 'key')) || (!shuttered && reactsTo(tile, 'search')));

  return goAndDo(situation, 'move', isLeaving(situation) ? LEAVING_DOOR_STEPS : DOOR_STEPS, opens);
};

function goAndDo(
  situation: Situation,
  type: 'strike' | 'move',
  steps: number,
  isWanted: (tile: Tile) => boolean,
): HeroCommand | null {
  const { seen, manual, tour } = situation;
  const { hero, map, tick } = seen;
  const cells = manual.cellsWith(seen, isWanted).map(({ cell }) => cell);
  if (cells.length === 0) return null;

  const beside = cells.find((cell) => isAdjacent(cell, hero));
  if (beside) return tick < hero.busyUntil ? WAIT : { type, direction: directionToward(hero, beside) };

  const isNear = cells.some(({ x, y }) => Math.abs(x - hero.x) + Math.abs(y - hero.y) <= steps);
  const route = isNear
    ? tour.routeToAny(seen, (index) => cells.some((cell) => isAdjacent(cell, cellAt(map, index))), steps)
    : null;
  return route && stepWarily(situation, route);
}
