import { type Cell, isAdjacent, sameCell, withinRadius } from '../../core/cell.ts';
import { ahead, DIRECTIONS, OPPOSITE } from '../../core/direction.ts';
import { cellAt, indexOf } from '../../core/grid.ts';
import { leastBy } from '../../core/numbers.ts';
import { ticksIn } from '../../core/ticks.ts';
import type { HeroCommand } from '../../game/commands.ts';
import { EnemyState, hasState } from '../../game/enemy-state.ts';
import { isCorridor } from '../../world/areas.ts';
import { isKnownFloor, isOccupied, terrainAt } from '../ground.ts';
import type { Route } from '../routes.ts';
import { busyTicks, launch } from './attacks.ts';
import { canBeHurtFrom, type Foe } from './foes.ts';
import { blows, moves, type Option, worthOf } from './options.ts';
import { type Ploy, ployOf } from './ploys.ts';
import { shoveWorth } from './shoves.ts';
import { isBossFight, type Situation, type Tactic, WAIT } from './tactic.ts';
import { isLeaving, LONGEST_CHASE, quarryAmong, stepWarily, tollsRoundFoes } from './walking.ts';

/** Nothing that the hero has reaches farther. */
const FARTHEST_BLOW = 7;
/** A bot that is leaving turns to fight only a foe this near. */
const AT_HEELS = 3;
/** In steps: how far round a marked cell and a watched one, and how far for a shove. */
const MARK_STEPS = 3;
const WATCHED_STEPS = 5;
const SHOVE_STEPS = 3;
const FALL_BACK_STEPS = 12;
/** In strikes: what makes a shove worth a walk, and what each step adds to that. */
const GOOD_SHOVE = 1.5;
const STEP_PRICE = 0.4;
/** In strikes, and about how long the last move of one takes. */
const OPENING_WORTH = 3;
const OPENING_SECONDS = 0.3;
/** A bot that waits in a corridor goes in after so long in which nobody has been hurt. */
const LONGEST_SIEGE = ticksIn(8);

/** Answers what threatens the hero, hits what can be hit, and closes in on the rest. */
export const fight: Tactic = (situation) => {
  const { seen, foes, dangers } = situation;
  const isThreatened = dangers.on(seen.hero).length > 0;
  if (foes.length === 0 && !isThreatened) return null;

  const ploy = ployOf(situation);
  if (ploy) return workOn(situation, ploy);

  const quarry = quarryOf(situation);
  const retreat = quarry && wayToCorridor(situation, quarry);
  const detour = quarry && !retreat && wayToShove(situation);
  const route = retreat || detour || (quarry ? wayToHit(situation, quarry) : null);
  if (quarry) situation.memory.spendOn(quarry, seen.tick);

  // A tile's stroke is left to the walk, which has timed its crossing, unless the walk is nearly over.
  const mustAnswer =
    dangers.isMarked(seen.hero) || (isThreatened && ((route && route.length <= 2) || !isPassing(situation)));
  // On the way to a good shove, nothing is spent on a lesser one.
  const isIntent = detour && detour.length > 0 && !mustAnswer;
  const targets = isIntent ? [] : targetsOf(situation, quarry, route);
  const offered = targets.length > 0 || (detour && !isIntent) ? blows(situation, targets) : [];
  const options = mustAnswer ? [...offered, ...moves(situation)] : offered.filter(({ gain }) => gain > 0);
  const best = leastBy(options, (option) => -worthOf(situation, option, route));

  if (best) return carryOut(situation, mustAnswer ? (blunder(situation, options, best) ?? best) : best);
  if (route) return route.length > 0 ? stepWarily(situation, route) : WAIT;
  return foes.some(isChangingPhase) ? WAIT : null;
};

/** Against armour: dodges, swats whoever else is at hand, and otherwise goes about making an opening. */
function workOn(situation: Situation, { route, command, spares = [] }: Ploy): HeroCommand | null {
  const { seen, foes, dangers } = situation;
  const { hero, tick } = seen;
  const mustAnswer =
    dangers.isMarked(hero) || (dangers.on(hero).length > 0 && !(route?.[2] && isPassing(situation)));

  const pests = foes.filter(
    (foe) => foe.alert && !spares.includes(foe) && withinRadius(foe, hero, FARTHEST_BLOW),
  );
  const isSpent = ({ command: { type } }: Option) => type === 'shove' && spares.length > 0;
  const offered = blows(situation, pests).filter((option) => !isSpent(option));
  if (command)
    offered.push({
      command,
      cell: hero,
      freeAt: tick + busyTicks(situation, OPENING_SECONDS),
      gain: OPENING_WORTH,
    });

  const options = mustAnswer ? [...offered, ...moves(situation)] : offered.filter(({ gain }) => gain > 0);
  const best = leastBy(options, (option) => -worthOf(situation, option, route));

  if (best) return carryOut(situation, mustAnswer ? (blunder(situation, options, best) ?? best) : best);
  return route && (route.length > 0 ? stepWarily(situation, route) : WAIT);
}

function carryOut(situation: Situation, { attack, command }: Option): HeroCommand {
  return attack ? launch(situation, attack) : command;
}

/** Whether there is time for another step before the stroke of the tile underfoot. */
function isPassing({ seen: { hero, tick }, dangers }: Situation): boolean {
  return dangers.on(hero).every(({ landsAt }) => landsAt - tick > 2 * hero.stepTicks);
}

/** The dice are thrown once for each mark. A wrong answer takes as long to notice as anything else. */
function blunder(
  { seen, habits, dangers, nerves }: Situation,
  options: readonly Option[],
  best: Option,
): Option | undefined {
  const newest = Math.max(...dangers.on(seen.hero).map(({ mark }) => mark?.startsAt ?? -1));
  if (habits.blunders === 0 || newest <= nerves.answeredMarkAt) return undefined;

  nerves.answeredMarkAt = newest;
  if (!nerves.random.chance(habits.blunders)) return undefined;

  nerves.flusteredUntil = seen.tick + ticksIn(habits.reaction);
  return nerves.random.pick(options.filter((option) => option !== best));
}

/** Whoever is after the hero comes first. A bot that is leaving picks no new fight, and outruns what it can. */
function quarryOf(situation: Situation): Foe | undefined {
  const { seen, foes } = situation;
  const isInTheWay = ({ look, alert, steps }: Foe) =>
    look?.boss || look?.carriesKey || (look?.escort && seen.stairs?.sealed) || (alert && steps <= AT_HEELS);
  const game = isLeaving(situation) && !isBossFight(situation) ? foes.filter(isInTheWay) : foes;

  return (
    quarryAmong(
      situation,
      game.filter(({ alert }) => alert),
    ) ?? quarryAmong(situation, game)
  );
}

/** An ambush from the next cell is worth more than a shot, so fire is held while the way there is unwatched. */
function targetsOf({ seen, foes, habits }: Situation, quarry: Foe | undefined, route: Route | null): Foe[] {
  const next = route?.[0];
  const isWatched =
    next && seen.enemies.some(({ watching }) => watching.some((cell) => sameCell(cell, next)));
  const isCreeping = next && !isWatched && seen.hero.shuttered && !quarry?.alert && habits.lantern !== 'open';

  return foes.filter(
    (foe) =>
      isAdjacent(foe, seen.hero) ||
      (withinRadius(foe, seen.hero, FARTHEST_BLOW) &&
        (foe.alert || (quarry && !(isCreeping && foe.look?.offGuard !== false)))),
  );
}

/** To a cell from which the foe can be struck, round what is marked and what is watched. */
function wayToHit(situation: Situation, foe: Foe): Route | null {
  const { seen, manual, tour, dangers } = situation;
  const { map, hero } = seen;
  const tolls = tollsRoundFoes(situation);
  const charge = (cells: readonly Cell[], steps: number) => {
    for (const cell of cells) tolls.set(indexOf(map, cell), steps + (tolls.get(indexOf(map, cell)) ?? 0));
  };

  for (const { cells } of dangers.marks) charge(cells, MARK_STEPS);
  if (!foe.alert && hero.shuttered) for (const { watching } of seen.enemies) charge(watching, WATCHED_STEPS);

  const sides = DIRECTIONS.map((direction) => ahead(foe, direction));
  const clear = sides.filter((cell) => sameCell(cell, hero) || dangers.toEnter(cell) === 0);
  const routeToOneOf = (cells: readonly Cell[]) => {
    const goals = cells.map((cell) => indexOf(map, cell));
    return goals.length > 0
      ? tour.routeToAny(seen, (index) => goals.includes(index), LONGEST_CHASE + foe.steps, tolls)
      : null;
  };

  return routeToOneOf(clear.filter((cell) => canBeHurtFrom(manual.design, foe, cell))) ?? routeToOneOf(sides);
}

/** To a cell close by from which a shove would do more than the attacks that the walk gives up. */
function wayToShove(situation: Situation): Route | null {
  const { seen, manual, tour, foes, dangers } = situation;
  const { map, hero, tick } = seen;
  const near = foes.filter((foe) => foe.inSight && withinRadius(foe, hero, SHOVE_STEPS + 2));
  if (near.length === 0 || hero.shoveReadyAt > tick + hero.stepTicks) return null;

  const stepsTo = ({ x, y }: Cell) => Math.abs(x - hero.x) + Math.abs(y - hero.y);
  // Whoever is free to follow the hero would not be there by then.
  const staysPut = ({ look, alert }: Foe, steps: number) =>
    !alert ||
    look?.monster.ai.chaseSpeed === 0 ||
    (look?.busyUntil ?? 0) >= tick + (steps - 1) * hero.stepTicks;
  const barrels = manual.cellsWith(seen, ({ pushable }) => pushable).map(({ cell }) => cell);

  const goals = [...near, ...barrels].flatMap((target: Foe | Cell) =>
    DIRECTIONS.flatMap((direction) => {
      const from = ahead(target, OPPOSITE[direction]);
      const steps = stepsTo(from);
      if (
        steps > SHOVE_STEPS ||
        !isKnownFloor(terrainAt(map, from)) ||
        ('id' in target && !staysPut(target, steps))
      )
        return [];
      if (steps > 0 && (isOccupied(seen, from) || dangers.isMarked(from) || dangers.toEnter(from) > 0))
        return [];

      return (shoveWorth(situation, from, direction) ?? 0) >= GOOD_SHOVE + steps * STEP_PRICE
        ? indexOf(map, from)
        : [];
    }),
  );
  return goals.length > 0
    ? tour.routeToAny(seen, (index) => goals.includes(index), SHOVE_STEPS + 1, tollsRoundFoes(situation))
    : null;
}

/** For a bot with that habit: to a cell well inside a corridor, until the wait has proved fruitless. */
function wayToCorridor(situation: Situation, quarry: Foe): Route | null {
  const { seen, manual, tour, habits, memory } = situation;
  if (habits.ground !== 'corridor' || !quarry.alert || isBossFight(situation)) return null;
  if (memory.timeSpentOn(quarry) > LONGEST_SIEGE) return null;

  const grid = manual.knownGrid(seen);
  const isDeep = (index: number) => {
    const cell = cellAt(grid, index);
    return isCorridor(grid, cell) && DIRECTIONS.every((way) => isCorridor(grid, ahead(cell, way)));
  };
  const isInCorridor = isCorridor(grid, seen.hero);
  if (isInCorridor && quarry.steps <= 2) return null;

  return tour.routeToAny(seen, isDeep, FALL_BACK_STEPS, tollsRoundFoes(situation));
}

function isChangingPhase({ look, inSight }: Foe): boolean {
  return inSight && look !== undefined && hasState(look, EnemyState.PHASE_CHANGE);
}
