import type { FloorDesign } from '../../content/floor-design.ts';
import { fightsWanted, hasRooms } from '../../content/room-deal.ts';
import { findOf, isGuard, type Meaning, type Room } from '../../content/schemas/rooms.ts';
import { currentTile } from '../../content/tuning.ts';
import { type Cell, sameCell } from '../../core/cell.ts';
import { directionToward } from '../../core/direction.ts';
import { indexOf } from '../../core/grid.ts';
import { Random } from '../../core/random.ts';
import { bareLayers, PLAIN } from '../tile-map.ts';
import type { Find, Plan } from './plan.ts';
import { type Layout, layOutRooms } from './room-layout.ts';
import { middleOf, type Placed, type Slot, within } from './room-places.ts';
import { type Stamp, stampOf } from './stamp.ts';

/** A room that does not fit gives way to so many others before its place is left empty. */
const STAND_INS = 4;

/** Cuts rooms into the maze, and fills them. The stairs move to what is then the farthest corridor cell. */
export function cutRooms(plan: Plan, random: Random): Plan {
  if (!hasRooms(plan.deal)) return plan;

  const layout = layOutRooms(
    plan.maze,
    slotsOf(plan, random),
    { deadEnds: plan.design.maze.prizeDeadEnds, inOrder: plan.design.namedRooms },
    random,
  );
  return layout ? withRooms(plan, layout) : plan;
}

function slotsOf({ design, deal }: Plan, random: Random): Slot[] {
  const wanted = fightsWanted(design);

  // Most stand-ins are never needed, so a pose is made only when it is asked for.
  const posed = (room: Room) => {
    const poses: Stamp[] = [];
    return { room, inPose: (pose: number) => (poses[pose] ??= stampOf(room, pose, design.tiles)) };
  };
  const fights = deal.fights.slice(0, wanted + STAND_INS).map(posed);
  const slots = fights.slice(0, wanted).map((own) => [own, ...fights.slice(wanted)]);

  if (deal.shops.length > 0) return [...slots, deal.shops.slice(0, STAND_INS).map(posed)];

  const hasQuietRoom = deal.quiet.length > 0 && random.chance(design.maze.quietRoomChance);
  return hasQuietRoom ? [...slots, deal.quiet.slice(0, STAND_INS).map(posed)] : slots;
}

/** Lays the rooms' tiles, and plans their guards and finds. */
export function withRooms(plan: Plan, { grid, exit, rooms }: Layout): Plan {
  const { design } = plan;
  const random = Random.stream(plan.maze.seed, 'room contents');
  const next: Plan = {
    ...plan,
    maze: { ...plan.maze, grid, exit },
    layers: bareLayers(grid),
    rooms: rooms.map(({ stamp, ...room }) => ({ id: stamp.room.id, ...room })),
    guards: [],
    finds: [],
  };
  const prizes: Cell[] = [];

  rooms.forEach((room, number) => {
    const cast = room.stamp.cells.flatMap(({ meaning }) => meaning.monster ?? []);

    for (const { meaning, outward, ...offset } of room.stamp.cells) {
      const cell = within(room, offset);
      if (outward && !room.doors.some((door) => sameCell(door, cell))) continue;
      layTile(next, room, cell, meaning);

      if (findOf(meaning) === 'prize') prizes.push(cell);
      else next.finds.push(...findAt(cell, meaning, next, random));
      if (!isGuard(meaning) || design.scale < (meaning.minDifficulty ?? 0)) continue;

      const monster = castGuard(meaning, design, cast, random);
      const facing = meaning.facing ? room.stamp.turn(meaning.facing) : directionToward(cell, middleOf(room));
      if (!monster) continue;

      cast.push(monster);
      next.guards.push({ ...cell, monster, facing, room: number });
    }
  });

  // A shop sells its floor's relic. With any more, every run ends up holding every family.
  const hasShop = rooms.some(({ stamp }) => stamp.cells.some(({ meaning }) => meaning.price !== undefined));
  const relics = hasShop ? 0 : design.maze.roomRelics;

  random.shuffled(prizes).forEach((cell, rank) => {
    next.finds.push({ ...cell, kind: rank < relics ? 'relic' : 'chest' });
  });
  return next;
}

function layTile({ layers, design, maze }: Plan, { stamp }: Placed, cell: Cell, meaning: Meaning): void {
  const index = indexOf(maze.grid, cell);
  layers.ground[index] = PLAIN;

  const tile = design.tiles.find(meaning.tile ?? '');
  if (!tile) return;

  const turned = tile.flow && design.tiles.find(currentTile(stamp.turn(tile.flow.direction)));
  layers[tile.layer][index] = (turned ?? tile).id;
}

/** One that the room does not hold yet is preferred. A swarm is many bodies, so a room draws each only once. */
function castGuard(
  { monster, role }: Meaning,
  { guards, content: { monsters } }: FloorDesign,
  present: readonly string[],
  random: Random,
): string | undefined {
  if (monster && monsters.find(monster)) return monster;

  const free = guards.filter(({ id }) => !(monsters.get(id).traits.swarm && present.includes(id)));
  const suited = free.filter(({ id }) => monsters.get(id).roles.some((each) => each === role));
  const choices = suited.length > 0 ? suited : free;
  const fresh = choices.filter(({ id }) => !present.includes(id));
  return random.pickWeighted(fresh.length > 0 ? fresh : choices)?.id;
}

function findAt(cell: Cell, meaning: Meaning, { design, finds }: Plan, random: Random): Find[] {
  const kind = findOf(meaning);

  /** What the legend names, or else a draw that no room of the floor has yet. */
  const choose = (list: 'items' | 'events' | 'traps', named: string | undefined) => {
    if (named && design.content[list].find(named)) return named;

    const fresh = design[list].filter(({ id }) => !finds.some((find) => Object.values(find).includes(id)));
    return random.pickWeighted(fresh.length > 0 ? fresh : design[list])?.id;
  };

  switch (kind) {
    case 'chest':
      return [{ ...cell, kind }];
    case 'relic':
      return [{ ...cell, kind, ...(meaning.price && { price: meaning.price }) }];
    case 'coins':
      return [{ ...cell, kind, amount: random.between(design.loot.coinsMin, design.loot.coinsMax) }];
    case 'item': {
      const item = choose('items', meaning.item);
      return item ? [{ ...cell, kind, item, ...(meaning.price && { price: meaning.price }) }] : [];
    }
    case 'event': {
      const event = choose('events', meaning.event);
      return [event ? { ...cell, kind, event } : { ...cell, kind: 'chest' }];
    }
    case 'trap': {
      const trap = choose('traps', meaning.trap);
      return trap ? [{ ...cell, kind, trap }] : [];
    }
    default:
      return [];
  }
}
