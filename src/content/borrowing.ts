// An endless or a branching dungeon has no floors of its own: it borrows those of the others.
import { Random } from '../core/random.ts';
import type { Catalogues } from './content.ts';
import type { Dungeon } from './schemas/dungeons.ts';

/** Where a flight of stairs leads, and what waits there. */
export interface Branch {
  /** The dungeon that lends the floor its biome, its monsters and perhaps its boss. */
  dungeon: string;
  boss: boolean;
  twist: string | null;
  prize: string | null;
}

export interface Loan {
  source: Dungeon;
  /** The floor of the source that this one stands for. */
  depth: number;
  hasBoss: boolean;
}

const STAIRS = 2;
/** By the last floor, this share of the dungeons is too easy to be drawn. */
const OUTGROWN = 0.4;

/** The dungeons as the hub lists them. */
export function dungeonsInOrder(content: Catalogues): Dungeon[] {
  return content.dungeons.all.toSorted((a, b) => a.order - b.order);
}

export function borrows({ endless, branching }: Dungeon): boolean {
  return endless || branching !== undefined;
}

export function lenders(content: Catalogues): Dungeon[] {
  return dungeonsInOrder(content).filter((other) => !borrows(other) && other.countsAsClear);
}

/** Without a branch, as in a list of what a dungeon holds, a floor borrows the first that it could. */
export function loanFor(content: Catalogues, dungeon: Dungeon, floor: number, branch?: Branch | null): Loan {
  if (dungeon.endless) return loanInTurn(content, dungeon, floor);
  if (!dungeon.branching) return { source: dungeon, depth: floor, hasBoss: floor === dungeon.floors };

  const source =
    content.dungeons.find(branch?.dungeon ?? '') ?? lendersTo(content, dungeon, floor)[0] ?? dungeon;
  const hasBoss = dungeon.branching.bossFloors.includes(floor);
  return { source, depth: Math.ceil((floor * source.floors) / dungeon.floors), hasBoss };
}

/** An endless dungeon takes a few floors from each real one in turn, ending on that one's last. */
function loanInTurn(content: Catalogues, endless: Dungeon, floor: number): Loan {
  const sources = lenders(content);
  const stretch = Math.floor((floor - 1) / endless.floors);
  const source = sources[stretch % sources.length] ?? endless;
  const progress = ((floor - 1) % endless.floors) + 1;
  const depth = Math.ceil((progress * source.floors) / endless.floors);

  return { source, depth, hasBoss: depth === source.floors };
}

/** The easy dungeons come early and the hard ones late, and there is always a choice if there can be. */
function lendersTo(content: Catalogues, { floors, branching }: Dungeon, floor: number): Dungeon[] {
  const all = lenders(content).toSorted((a, b) => a.difficulty - b.difficulty);
  const bossed = branching?.bossFloors.includes(floor) ? all.filter(({ boss }) => boss) : [];
  const able = bossed.length > 0 ? bossed : all;

  const first = Math.floor((able.length * OUTGROWN * (floor - 1)) / floors);
  const end = Math.ceil((able.length * (floor + 1)) / Math.max(1, floors - 1));
  return able.slice(first, Math.max(first + STAIRS, end));
}

/**
 * The stairs down to the floor after `route`, which has the branch of each floor so far. They differ in all three
 * ways where the packs allow. The first floor has no twist or prize, and a boss is twist enough.
 */
export function branchesAfter(
  content: Catalogues,
  dungeon: Dungeon,
  seed: string,
  route: readonly Branch[],
): Branch[] {
  const floor = route.length + 1;
  if (!dungeon.branching || (!dungeon.endless && floor > dungeon.floors)) return [];

  const random = Random.stream(`${seed}\n${floor}`, 'branches');
  const last = route.at(-1);
  const sources = random
    .shuffled(dungeon.endless ? [] : lendersTo(content, dungeon, floor))
    .toSorted((a, b) => staleness(a, route, dungeon) - staleness(b, route, dungeon));
  const twists = random.shuffled(
    content.twists.all.filter(({ id, onStairs }) => onStairs && id !== last?.twist),
  );
  let prizes = content.prizes.all;

  return Array.from({ length: STAIRS }, (_, index) => {
    const source = sources[index % sources.length] ?? loanFor(content, dungeon, floor).source;
    const boss = loanFor(content, dungeon, floor).hasBoss && source.boss !== undefined;
    const prize = last && random.pickWeighted(prizes);

    prizes = prizes.filter((other) => other !== prize);
    return {
      dungeon: source.id,
      boss,
      twist: (last && !boss && twists[index]?.id) || null,
      prize: prize?.id ?? null,
    };
  });
}

/** Least of all does a run want the same boss again, and then the biome that it is in. */
function staleness({ id }: Dungeon, route: readonly Branch[], { branching }: Dungeon): number {
  const wantsBoss = branching?.bossFloors.includes(route.length + 1);
  if (wantsBoss && route.some(({ dungeon, boss }) => boss && dungeon === id)) return 2;
  return route.at(-1)?.dungeon === id ? 1 : 0;
}

/** The first `floors` of a route. Where it has not come so far, as after a jump in test mode, it takes the first stairs. */
export function routeOf(
  content: Catalogues,
  dungeon: Dungeon,
  seed: string,
  taken: readonly Branch[],
  floors: number,
): Branch[] {
  const route = taken.slice(0, floors);

  while (route.length < floors) {
    const [branch] = branchesAfter(content, dungeon, seed, route);
    if (!branch) break;
    route.push(branch);
  }
  return route;
}
