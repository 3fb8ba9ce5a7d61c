import { type Cell, isAdjacent, sameCell } from '../../core/cell.ts';
import { ahead, DIRECTIONS, type Direction, directionToward } from '../../core/direction.ts';
import { indexOf } from '../../core/grid.ts';
import { leastBy } from '../../core/numbers.ts';
import { ticksIn } from '../../core/ticks.ts';
import type { HeroCommand } from '../../game/commands.ts';
import type { Mark, Perception } from '../../game/perception.ts';
import { vaultWay } from '../../game/queries/places.ts';
import {
  canStep,
  isCurrent,
  isKnownFloor,
  isOccupied,
  isTrapAt,
  terrainAt,
  ticksToSpark,
} from '../ground.ts';
import { bestAttack, launch } from './attacks.ts';
import { lantern, type Situation, type Tactic } from './tactic.ts';

/** A mark that is younger than this has not been noticed yet. */
const REACTION_TICKS = ticksIn(0.25);
/** A spark farther off than this is no reason to move. */
const SPARK_WARNING = ticksIn(1);
const LONGEST_ESCAPE = 4;
const SAFE = Number.POSITIVE_INFINITY;

interface Escape {
  first: Direction;
  end: Cell;
  steps: number;
}

/** Leaves marked cells in time, and gets in another hit first if there is time for that. */
export const dodge: Tactic = (situation) => {
  const { seen, foes } = situation;
  const { hero } = seen;
  const timeLeft = foes.length > 0 || seen.marks.length > 0 ? ticksToHarm(seen, hero) : SAFE;
  if (timeLeft === SAFE) return null;

  const wayOut = bestEscape(situation);
  // A step takes its cell at once, so the last one of an escape needs no time.
  const ticksNeeded = wayOut ? (wayOut.steps - 1) * hero.stepTicks + 1 : SAFE;
  const leap = wayOut?.steps === 1 && staysInReach(situation, wayOut.end) ? null : vaultToSafety(seen);

  const attack = bestAttack(situation);
  const casters = marksOn(seen, hero).map(({ actor }) => actor);
  const endsIt = casters.length > 0 && casters.every((id) => attack?.stops.some((foe) => foe.id === id));
  const fitsIn = attack && attack.ticks + (leap ? 1 : ticksNeeded) <= timeLeft;
  if (attack && (endsIt || fitsIn)) return launch(situation, attack);

  if (leap) return leap;
  if (!wayOut) return null;
  if (timeLeft > 1 && hero.shuttered && wayOut.steps > 1) return lantern(seen, 'open');
  return ticksNeeded <= timeLeft ? { type: 'move', direction: wayOut.first } : null;
};

export function isMarked(seen: Perception, cell: Cell): boolean {
  return marksOn(seen, cell).length > 0;
}

/** Where a vault that way would end, if it can be made now. */
export function vaultLanding(seen: Perception, direction: Direction): Cell | undefined {
  if (seen.tick < seen.hero.vaultReadyAt) return undefined;

  const isFree = (cell: Cell) => isKnownFloor(terrainAt(seen.map, cell)) && !isOccupied(seen, cell);
  const way = vaultWay(seen.hero, direction, isFree);
  return way && ahead(ahead(seen.hero, direction), way);
}

function marksOn({ marks, tick }: Perception, cell: Cell): Mark[] {
  return marks.filter(
    ({ kind, startsAt, cells }) =>
      kind === 'attack' &&
      tick - startsAt >= REACTION_TICKS &&
      cells.some((marked) => sameCell(marked, cell)),
  );
}

function ticksToHarm(seen: Perception, cell: Cell): number {
  const spark = terrainAt(seen.map, cell) === 'charged' ? ticksToSpark(seen) : SAFE;
  const blows = marksOn(seen, cell).map(({ landsAt }) => landsAt - seen.tick);

  return Math.min(spark <= SPARK_WARNING ? spark : SAFE, ...blows);
}

/** The nearest safe cell; among those, one from which the fight can go on. */
function bestEscape(situation: Situation): Escape | undefined {
  const { seen } = situation;
  const visited = new Set([indexOf(seen.map, seen.hero)]);

  const stepsFrom = (from: Cell, before?: Escape): Escape[] =>
    DIRECTIONS.flatMap((direction) => {
      const end = ahead(from, direction);
      const index = indexOf(seen.map, end);
      if (visited.has(index) || !canStep(seen.map, from, direction)) return [];

      visited.add(index);
      const isClear = !isOccupied(seen, end) && !isTrapAt(seen, end);
      return isClear ? { first: before?.first ?? direction, end, steps: (before?.steps ?? 0) + 1 } : [];
    });

  let ring = stepsFrom(seen.hero);
  for (let steps = 1; steps <= LONGEST_ESCAPE; steps++) {
    const safe = ring.filter(({ end }) => ticksToHarm(seen, end) === SAFE);
    const best = leastBy(
      safe,
      ({ end }) => Number(isCurrent(terrainAt(seen.map, end))) - Number(staysInReach(situation, end)),
    );
    if (best) return best;

    ring = ring.flatMap((wayOut) => stepsFrom(wayOut.end, wayOut));
  }
  return undefined;
}

function staysInReach({ foes }: Situation, cell: Cell): boolean {
  return foes.some((foe) => isAdjacent(foe, cell));
}

function vaultToSafety(seen: Perception): HeroCommand | null {
  for (const enemy of seen.enemies) {
    const direction = directionToward(seen.hero, enemy);
    const landing = isAdjacent(enemy, seen.hero) ? vaultLanding(seen, direction) : undefined;

    if (landing && ticksToHarm(seen, landing) === SAFE && !isTrapAt(seen, landing))
      return { type: 'vault', direction };
  }
  return null;
}
