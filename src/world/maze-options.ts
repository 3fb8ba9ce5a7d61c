import { normaliseSeed, type Seed } from '../core/random.ts';

export interface MazeOptions {
  seed: Seed;
  /** Odd, from 11 to 1001. An even or smaller size is adjusted, with a notice. Default 41. */
  width?: number;
  height?: number;
  /** The share of dead ends that are opened into loops, from 0 to 1. Default 0.3. */
  deadEndRemovalRate?: number;
  /** How many open spaces, 3 or 5 cells a side, to cut. Default 0. */
  chambers?: number;
  /** Whether to cut a boss's pillared hall around the exit. */
  arena?: boolean;
}

export const DEFAULT_SIDE = 41;
export const DEFAULT_DEAD_END_REMOVAL_RATE = 0.3;

const SMALLEST_SIDE = 11;
const LARGEST_SIDE = 1001;
const MOST_CHAMBERS = 1000;

type SettledOptions = Required<MazeOptions> & { seed: string; notices: string[] };

/** Fills in the defaults, adjusts what can be adjusted, and refuses the rest. */
export function settleOptions(options: MazeOptions): SettledOptions {
  // Callers in plain JavaScript can pass anything, or nothing.
  const seed = options?.seed;
  if (typeof seed !== 'string' && !Number.isFinite(seed)) refuse('seed', 'text or a number', seed);

  const { deadEndRemovalRate = DEFAULT_DEAD_END_REMOVAL_RATE, chambers = 0, arena = false } = options;
  if (!Number.isFinite(deadEndRemovalRate) || deadEndRemovalRate < 0 || deadEndRemovalRate > 1) {
    refuse('deadEndRemovalRate', 'a number from 0 to 1', deadEndRemovalRate);
  }
  if (!Number.isInteger(chambers) || chambers < 0 || chambers > MOST_CHAMBERS) {
    refuse('chambers', `a whole number from 0 to ${MOST_CHAMBERS}`, chambers);
  }
  if (typeof arena !== 'boolean') refuse('arena', 'true or false', arena);

  const notices: string[] = [];
  const width = settleSide('width', options.width ?? DEFAULT_SIDE, notices);
  const height = settleSide('height', options.height ?? DEFAULT_SIDE, notices);

  return { seed: normaliseSeed(seed), width, height, deadEndRemovalRate, chambers, arena, notices };
}

function settleSide(name: string, asked: number, notices: string[]): number {
  if (!Number.isInteger(asked)) refuse(name, 'a whole number', asked);
  if (asked > LARGEST_SIDE) refuse(name, `at most ${LARGEST_SIDE}`, asked);

  if (asked < SMALLEST_SIDE) {
    notices.push(`The ${name} ${asked} became ${SMALLEST_SIDE}, the smallest that a maze can have.`);
    return SMALLEST_SIDE;
  }
  if (asked % 2 === 0) {
    notices.push(`The ${name} ${asked} became ${asked + 1}, because a maze's sides are odd.`);
    return asked + 1;
  }
  return asked;
}

function refuse(name: string, expected: string, given: unknown): never {
  const shown = typeof given === 'string' ? `the text "${given}"` : String(given);
  throw new RangeError(`The maze's ${name} must be ${expected}, but it is ${shown}.`);
}
