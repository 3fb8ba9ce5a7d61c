import { clamp } from '../core/numbers.ts';
import { Random } from '../core/random.ts';
import type { FloorDesign } from './floor-design.ts';
import { isFight, isShop, type Room } from './schemas/rooms.ts';

/** The rooms that one floor may have, in the order that it tries them. */
export interface RoomDeal {
  fights: Room[];
  quiet: Room[];
  /** Empty unless it is due one. */
  shops: Room[];
}

export const NO_ROOMS: RoomDeal = { fights: [], quiet: [], shops: [] };

/** The deck starts afresh after so many floors, so that a deep floor costs no more to deal than a shallow one. */
const FLOORS_PER_DECK = 20;

export function fightsWanted({ maze, namedRooms }: FloorDesign): number {
  const { width, height, minRooms, maxRooms, cellsPerRoom } = maze;
  return namedRooms.length || clamp(Math.round((width * height) / cellsPerRoom), minRooms, maxRooms);
}

/**
 * The rooms are shuffled once for a run, and those dealt to each floor go to the back. So a run meets every room
 * that suits it before it meets one twice, and a floor still depends only on the seed and its number.
 */
export function dealRooms(
  designOf: (floor: number) => FloorDesign,
  runSeed: string,
  floor: number,
): RoomDeal {
  const last = designOf(floor);
  if (last.maze.maxRooms === 0) return NO_ROOMS;

  const { all } = last.content.rooms;
  const fights = new Set(all.filter(isFight));
  let deck = Random.stream(runSeed, 'deck').shuffled(all);

  const dealTo = (design: FloorDesign, number: number): RoomDeal => {
    const { shopEvery } = design.maze;
    const suited = deck.filter((room) => room.dealt && suits(room, design) && keepsToRoster(room, design));
    const quiet = suited.filter((room) => !fights.has(room));
    const shops = shopEvery > 0 ? quiet.filter(isShop) : [];

    return {
      fights: design.namedRooms.length > 0 ? design.namedRooms : suited.filter((room) => fights.has(room)),
      quiet: quiet.filter((room) => !shops.includes(room)),
      shops: number % shopEvery === 0 ? shops : [],
    };
  };

  for (let above = floor - ((floor - 1) % FLOORS_PER_DECK); above < floor; above++) {
    const design = designOf(above);
    const deal = dealTo(design, above);
    const dealt = [
      ...deal.fights.slice(0, fightsWanted(design)),
      ...(deal.shops.length > 0 ? deal.shops : deal.quiet).slice(0, 1),
    ];
    deck = [...deck.filter((room) => !dealt.includes(room)), ...dealt];
  }
  return dealTo(last, floor);
}

function keepsToRoster({ legend }: Room, { hasRoster, enemies, guards }: FloorDesign): boolean {
  const isDrawn = (monster: string) => [...enemies, ...guards].some(({ id }) => id === monster);
  return !hasRoster || legend.every(({ monster }) => monster === undefined || isDrawn(monster));
}

export function hasRooms({ fights, quiet, shops }: RoomDeal): boolean {
  return fights.length + quiet.length + shops.length > 0;
}

export function suits(
  { biomes, minDifficulty, maxDifficulty }: Room,
  { biome, scale }: FloorDesign,
): boolean {
  return (
    (biomes.length === 0 || biomes.includes(biome.id)) && scale >= minDifficulty && scale <= maxDifficulty
  );
}
