// What only a floor of a branching dungeon has: twists, elites and second stairs.

import type { Twist } from '../../content/schemas/branching.ts';
import { blocksWalking } from '../../content/schemas/rooms.ts';
import { suitsElite } from '../../content/twisting.ts';
import { type Cell, sameCell } from '../../core/cell.ts';
import { indexOf } from '../../core/grid.ts';
import { leastBy } from '../../core/numbers.ts';
import { Random } from '../../core/random.ts';
import { DistanceField } from '../distances.ts';
import { contains } from '../rect.ts';
import { PLAIN } from '../tile-map.ts';
import type { Pass, Plan } from './plan.ts';
import { spreadEverywhere } from './terrain.ts';

/** Near enough to be compared, and far enough apart that nobody takes the wrong one. */
const STAIRS_APART = 2;

export const twistFloor: Pass = (plan) =>
  plan.design.twists.reduce((next, { swaps, patches }) => {
    const swapped = swaps.reduce(swapTiles, next);
    return patches ? spreadEverywhere(swapped, patches.tile, patches.coverage) : swapped;
  }, plan);

function swapTiles(plan: Plan, swap: Twist['swaps'][number]): Plan {
  const [from, to] = [plan.design.tiles.get(swap.tile), plan.design.tiles.get(swap.becomes)];
  if (blocksWalking(to) && !blocksWalking(from)) return plan;

  const layers = {
    ground: [...plan.layers.ground],
    cover: [...plan.layers.cover],
    air: [...plan.layers.air],
  };
  plan.layers[from.layer].forEach((id, index) => {
    if (id !== from.id) return;

    layers[from.layer][index] = from.layer === 'ground' ? PLAIN : '';
    layers[to.layer][index] = to.id;
  });
  return { ...plan, layers };
}

/** No room gets a second elite before each has had its chance of one. */
export const promoteElites: Pass = (plan) => {
  const { content, elites: wanted } = plan.design;
  const random = Random.stream(plan.maze.seed, 'elites');
  const guards = plan.guards.map((guard) => ({ ...guard }));
  const kindsFor = (monster: string) =>
    content.elites.all.filter((elite) => suitsElite(content.monsters.get(monster), elite));
  const able =
    wanted > 0 ? random.shuffled(guards).filter(({ monster }) => kindsFor(monster).length > 0) : [];

  const firsts = able.filter((guard) => able.find(({ room }) => room === guard.room) === guard);
  for (const guard of [...new Set([...firsts, ...able])].slice(0, wanted)) {
    guard.elite = random.pick(kindsFor(guard.monster))?.id;
  }
  return { ...plan, guards };
};

/** Where second stairs can go: on the nearest bare floor, however overgrown the rest, and in line with the first where that can be. */
export function placeBesideExit({ maze, layers, finds, rooms }: Plan): Cell | undefined {
  const { grid, exit, start } = maze;
  const field = new DistanceField(grid).measureFrom(exit);

  const isBare = (cell: Cell) =>
    layers.ground[indexOf(grid, cell)] === PLAIN &&
    !layers.cover[indexOf(grid, cell)] &&
    ![exit, start, ...finds].some((taken) => sameCell(taken, cell)) &&
    !rooms.some((room) => contains(room, cell) && !contains(room, exit));
  const awkwardness = (cell: Cell) =>
    2 * Math.abs(field.stepsTo(cell) - STAIRS_APART) + Number(cell.x !== exit.x && cell.y !== exit.y);

  return leastBy(field.reachedCells().filter(isBare), awkwardness);
}
