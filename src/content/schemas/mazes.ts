import * as z from 'zod/mini';
import { described, flag, id, list, orElse, reference, share, softReference, whole } from './fields.ts';

export function mazeSide(description: string) {
  return whole(1, 255, `${description} An even size rounds up, and one under 11 becomes 11.`);
}

export const mazeConfigSchema = z.object({
  id: id(),
  width: mazeSide('Cells across.'),
  height: mazeSide('Cells down.'),
  deadEndRemovalRate: share('The share of dead ends that are opened into loops.'),
  chambers: whole(0, 100, 'How many small open spaces it has, if it has no rooms.'),
  minRooms: orElse(0, whole(0, 24, 'The fewest guarded rooms, where so many fit.')),
  maxRooms: orElse(0, whole(0, 24, 'The most guarded rooms. With 0 it has no room of any sort.')),
  cellsPerRoom: orElse(
    187,
    whole(25, 100_000, 'Between those limits, one room for so many cells of the map.'),
  ),
  quietRoomChance: orElse(0, share('How often it also has one room with no guards, such as a shop.')),
  shopEvery: orElse(
    0,
    whole(
      0,
      1000,
      'Every so many floors one has a shop, and no other does. With 0 a shop is a quiet room like any.',
    ),
  ),
  pedestals: orElse(
    0,
    whole(0, 5, "How many relics a run's first room offers, of which the hero takes one."),
  ),
  roomRelics: orElse(
    0,
    whole(0, 24, "How many of its rooms' prizes are relics, on a floor with no shop. The rest are chests."),
  ),
  prizeDeadEnds: orElse(
    2,
    whole(0, 1000, 'With rooms, so many dead ends stay and hold an item. The rest are filled in.'),
  ),
  guardHint: z.optional(reference('tiles', 'A cover that marks the way from a fork to a guarded room.')),
  prizeHint: z.optional(
    reference('tiles', 'A cover that marks the way from a fork to a prize with no guard.'),
  ),
  bendShare: orElse(
    0,
    share('How often a hazard is set into the wall at a bend, where the rock is thick enough.'),
  ),
  bendHazards: list(softReference('tiles', 'A tile.'), 'What may be set there.'),
  alcoveSpacing: orElse(0, whole(0, 255, 'The fewest steps between alcoves. With 0 it has none.')),
  useFixedSeed: flag("Lays the floor out from fixedSeed instead of the run's seed."),
  fixedSeed: described(z.union([z.string(), z.number()]), 'Any text or number.'),
  minEnemySpawnPoints: whole(0, 1000, 'The fewest spawn points, where so many fit.'),
  maxEnemySpawnPoints: whole(0, 1000, 'The most spawn points.'),
  floorCellsPerSpawnPoint: whole(1, 100_000, 'Between those limits, one point for so many floor cells.'),
  spawnSpacing: whole(1, 255, 'The fewest steps between spawn points, and from the start and exit.'),
  patrolReach: whole(1, 255, 'The most steps from a spawn point to a node of its patrol.'),
  minEventPoints: whole(0, 1000, 'The fewest traps, chests and events in corridors.'),
  maxEventPoints: whole(0, 1000, 'The most of them.'),
});

export type MazeConfig = z.output<typeof mazeConfigSchema>;

/** What makes a floor more than the maze that format 1.0 knew. */
export const RESHAPING_FIELDS: readonly (keyof MazeConfig)[] = [
  'minRooms',
  'maxRooms',
  'alcoveSpacing',
  'bendShare',
  'pedestals',
];
