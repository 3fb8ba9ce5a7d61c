import { type Cell, distanceSquared, isAdjacent, sameCell } from '../../core/cell.ts';
import { ahead, DIRECTIONS } from '../../core/direction.ts';
import { indexOf, isFloor } from '../../core/grid.ts';
import { leastBy } from '../../core/numbers.ts';
import { FIRST_ROOM } from '../../world/passes/first-room.ts';
import { contains } from '../../world/rect.ts';
import { dice, type Game } from '../game.ts';
import type { Thing } from '../perception.ts';
import { boonsLeft, drawRelic, gainRelic } from './boons.ts';
import { gainGold } from './rewards.ts';
import { widening } from './upgrades.ts';

export type Pedestal = Extract<Thing, { kind: 'relic' }>;

/** Against each way out of the room that a pedestal would stand in, and each pedestal that it would touch. */
const COSTS = { wayBarred: 10, neighbour: 1 };

/** Sets out a run's first choice, and shows a relic on each other pedestal. A shop with none to sell has no pedestal. */
export function stockPedestals(game: Game): void {
  const { floor } = game.run;
  const choices = floor.mazeNumber === 1 ? firstChoice(game) : [];
  const shown = choices.flatMap(({ relic }) => relic ?? []);

  const stocked = floor.things.flatMap((thing) => {
    if (thing.kind !== 'relic') return thing;

    const relic = drawRelic(game, 'boons', { except: shown });
    if (!relic) return thing.price ? [] : thing;

    shown.push(relic);
    return { ...thing, relic };
  });
  floor.things = [...stocked, ...choices];
}

/** One relic each of different families. */
function firstChoice(game: Game): Pedestal[] {
  const { pedestals } = game.cache.design.maze;
  if (pedestals === 0) return [];

  const random = dice(game, 'boons');
  const openers = boonsLeft(game, 'relic')
    .map(({ id }) => game.content.relics.get(id))
    .filter(({ opener }) => opener);
  const relics = random
    .shuffled(game.content.families.all)
    .flatMap(({ id }) => random.pick(openers.filter(({ family }) => family === id)) ?? []);

  const placed: Pedestal[] = [];
  for (const { id } of relics.slice(0, pedestals + widening(game, 'pedestals'))) {
    const at = bestPlace(game, placed);
    if (at) placed.push({ ...at, kind: 'relic', relic: id, choice: true });
  }
  return placed;
}

function bestPlace(game: Game, placed: readonly Cell[]): Cell | undefined {
  const { floor } = game.run;
  const { grid } = game.cache;
  const { x, y, width, height } = FIRST_ROOM;
  const room = Array.from({ length: width * height }, (_, n) => ({
    x: x + (n % width),
    y: y + Math.floor(n / width),
  }));
  const isDoorstep = (cell: Cell) =>
    DIRECTIONS.map((way) => ahead(cell, way)).some(
      (next) => !contains(FIRST_ROOM, next) && isFloor(grid, next.x, next.y),
    );

  const costOf = (cell: Cell) => {
    const taken = new Set([...placed, cell].map((each) => indexOf(grid, each)));
    const reached = [floor.start];
    // An array's iterator also visits what is added on the way.
    for (const from of reached)
      reached.push(
        ...room.filter(
          (to) => isAdjacent(from, to) && !taken.has(indexOf(grid, to)) && !reached.includes(to),
        ),
      );

    const barred = room.filter((each) => isDoorstep(each) && !reached.some((other) => sameCell(other, each)));
    return (
      COSTS.wayBarred * barred.length +
      COSTS.neighbour * placed.filter((other) => isAdjacent(other, cell)).length
    );
  };

  // The first step of a run opens no prompt.
  const free = room
    .filter((cell) => !isAdjacent(cell, floor.start))
    .filter(
      (cell) => ![floor.start, floor.exit, ...floor.things, ...placed].some((other) => sameCell(other, cell)),
    );
  return leastBy(
    free.toSorted((a, b) => distanceSquared(b, floor.start) - distanceSquared(a, floor.start)),
    costOf,
  );
}

/** A choice is shown whole at any of its pedestals, with the one underfoot first. */
export function offerPedestal({ run }: Game, pedestal: Pedestal): void {
  const others = pedestal.choice
    ? run.floor.things.filter(isChoice).filter((other) => other !== pedestal)
    : [];
  const relics = [pedestal, ...others].flatMap(({ relic }) =>
    relic && !run.hero.relics.includes(relic) ? relic : [],
  );

  if (relics.length > 0) run.prompt ??= { kind: 'pedestal', relics, price: pedestal.price ?? 0 };
}

export function answerPedestal(
  game: Game,
  { relics, price }: { relics: string[]; price: number },
  option: number,
): void {
  const { run } = game;
  const { hero, floor } = run;
  const relic = relics[option];
  if (option === relics.length) run.prompt = null;
  if (!relic || price > hero.gold) return;

  run.prompt = null;
  floor.things = floor.things.filter((thing) =>
    price > 0 ? !(thing.kind === 'relic' && thing.relic === relic) : !isChoice(thing),
  );
  gainGold(game, -price, hero);
  gainRelic(game, relic);
}

function isChoice(thing: Thing): thing is Pedestal {
  return thing.kind === 'relic' && thing.choice === true;
}
