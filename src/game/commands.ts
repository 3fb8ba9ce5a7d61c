import type { Cell } from '../core/cell.ts';
import type { Direction } from '../core/direction.ts';

/** An action that turns the hero first, if it names a direction. */
interface Aimed {
  direction?: Direction;
}

/** These need a hero who is free to act, but for those that may cut a recovery short: see `cutsIn`. */
export type HeroCommand =
  /** Into an enemy it strikes; into a wall it only turns. */
  | { type: 'move'; direction: Direction }
  | { type: 'face'; direction: Direction }
  | ({ type: 'strike' } & Aimed)
  /** Slots count from 0. */
  | ({ type: 'skill'; slot: number } & Aimed)
  | ({ type: 'item'; item: string } & Aimed)
  /** Toward a wall, it sets the item down unbroken. */
  | ({ type: 'throw'; item: string } & Aimed)
  | ({ type: 'vault' } & Aimed)
  | ({ type: 'shove' } & Aimed)
  | { type: 'shutter' }
  | { type: 'wait' }
  | { type: 'descend' };

/** What test mode can do. Each marks the run as a test run. */
export type TestAction =
  | { action: 'begin' | 'heal' }
  | { action: 'spawn'; monster: string; at?: Cell }
  | { action: 'carry'; to: Cell }
  | { action: 'event'; event: string }
  | { action: 'floor'; floor: number; seed?: string }
  | { action: 'invulnerable' | 'shield' | 'phase' | 'health' | 'slay'; enemy: number };

/** Every choice that affects a run. */
export type Command =
  | HeroCommand
  /** Answers the open prompt. Options count from 0. */
  | { type: 'choose'; option: number }
  | { type: 'abandon' }
  | ({ type: 'test' } & TestAction);
