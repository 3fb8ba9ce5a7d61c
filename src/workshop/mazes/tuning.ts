import type { Card } from '../../content/editing/library.ts';
import type { MazeConfig } from '../../content/schemas/mazes.ts';
import type { Draft } from '../draft/draft.ts';
import { withFields } from '../draft/edits.ts';
import { type Tuning, tuningOf, withTuning } from '../draft/unfinished.ts';

/** The useful part of each field's range. The form takes the rest. */
export const SLIDERS = {
  width: { least: 11, most: 101, step: 2 },
  height: { least: 11, most: 101, step: 2 },
  deadEndRemovalRate: { least: 0, most: 1, step: 0.05 },
  chambers: { least: 0, most: 20 },
  minRooms: { least: 0, most: 12 },
  maxRooms: { least: 0, most: 12 },
  alcoveSpacing: { least: 0, most: 12 },
  minEnemySpawnPoints: { least: 0, most: 40 },
  maxEnemySpawnPoints: { least: 0, most: 40 },
  floorCellsPerSpawnPoint: { least: 5, most: 100 },
  spawnSpacing: { least: 1, most: 20 },
  patrolReach: { least: 1, most: 30 },
  minEventPoints: { least: 0, most: 30 },
  maxEventPoints: { least: 0, most: 30 },
};

export type Dial = keyof typeof SLIDERS;

const PAIRS = [
  ['minRooms', 'maxRooms'],
  ['minEnemySpawnPoints', 'maxEnemySpawnPoints'],
  ['minEventPoints', 'maxEventPoints'],
] as const;

/** Raising a minimum past its maximum raises that too, and the other way round. */
function turned(config: MazeConfig, dial: Dial, value: number): Tuning {
  const pair = PAIRS.find((dials) => dials.some((each) => each === dial));
  if (!pair) return { [dial]: value };

  const [least, most] = pair;
  return dial === least
    ? { [least]: value, [most]: Math.max(value, config[most]) }
    : { [most]: value, [least]: Math.min(value, config[least]) };
}

export function withDialTurned(draft: Draft, plan: MazeConfig, dial: Dial, value: number): Draft {
  const tuning = tuningOf(draft, plan.id);
  return withTuning(draft, plan.id, { ...tuning, ...turned({ ...plan, ...tuning }, dial, value) });
}

/** Writes the sliders into their plan. */
export function withTuningKept(draft: Draft, card: Card): Draft {
  return withTuning(withFields(draft, card, tuningOf(draft, card.id) ?? {}), card.id, undefined);
}
