import { type Cell, sameCell } from '../../core/cell.ts';
import { Random } from '../../core/random.ts';
import { planFloor } from '../floor-plan.ts';
import { type Find, mazeWithRooms, type Pass, type Plan } from './plan.ts';

/** Finds the nodes, and places spawn points, patrols and triggers. */
export const populate: Pass = (plan) => ({
  ...plan,
  ...planFloor(mazeWithRooms(plan), plan.design.maze, plan.rooms),
});

/** Decides what each trigger and dead end holds. */
export const furnish: Pass = (plan) => {
  const { design, maze } = plan;
  const random = Random.stream(maze.seed, 'furnishing');
  const finds = [...plan.finds];
  let events = design.events.filter(
    ({ id }) => !finds.some((find) => find.kind === 'event' && find.event === id),
  );

  for (const { x, y, kind } of plan.triggers) {
    const trap = kind === 'trap' && random.pickWeighted(design.traps);
    const event = kind === 'event' && random.pickWeighted(events);

    if (trap) finds.push({ x, y, kind: 'trap', trap: trap.id });
    else if (event) finds.push({ x, y, kind: 'event', event: event.id });
    else finds.push({ x, y, kind: 'chest' });

    // No floor tells the same story twice.
    events = events.filter((other) => other !== event);
  }

  const isEnd = (cell: Cell) => sameCell(cell, maze.start) || sameCell(cell, maze.exit);
  for (const deadEnd of plan.nodes.deadEnds) {
    if (!isEnd(deadEnd)) finds.push(deadEndPrize(deadEnd, plan, random));
  }
  return { ...plan, finds };
};

/** Every dead end pays. A floor with rooms has only a few, and each is worth the walk. */
function deadEndPrize({ x, y }: Cell, { design, rooms }: Plan, random: Random): Find {
  const { loot, items } = design;
  const item = (rooms.length > 0 || random.chance(loot.itemChance)) && random.pickWeighted(items);

  return item
    ? { x, y, kind: 'item', item: item.id }
    : { x, y, kind: 'coins', amount: random.between(loot.coinsMin, loot.coinsMax) };
}
