import * as z from 'zod/mini';
import { described, flag, id, share, whole } from './fields.ts';

export function mazeSide(description: string) {
  return whole(1, 255, `${description} An even size rounds up, and one under 11 becomes 11.`);
}

export const mazeConfigSchema = z.object({
  id: id(),
  width: mazeSide('Cells across.'),
  height: mazeSide('Cells down.'),
  deadEndRemovalRate: share('The share of dead ends that are opened into loops.'),
  chambers: whole(0, 100, 'How many small open spaces it has.'),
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
