import { DIRECTIONS } from '../../core/direction.ts';

export const SKILL_ACTIONS = ['skill1', 'skill2', 'skill3', 'skill4'] as const;

export const MENUS = ['bag', 'map', 'inspect', 'log', 'help', 'pause'] as const;

/** All that a player can ask for in a run, on any device. */
export const ACTIONS = [
  ...DIRECTIONS,
  // While it is held, a direction only turns the hero.
  'turn',
  'strike',
  ...SKILL_ACTIONS,
  'shove',
  'vault',
  'shutter',
  'potion',
  'throw',
  'wait',
  'confirm',
  'explore',
  'stairs',
  'clock',
  'describe',
  ...MENUS,
] as const;

export type Action = (typeof ACTIONS)[number];
export type Menu = (typeof MENUS)[number];

/** What any device talks to. */
export interface ActionSink {
  /** False while a dialog has a use of its own for that action's keys. */
  accepts(action: Action): boolean;
  press(action: Action): void;
  release(action: Action): void;
}

export interface AttendedRun extends ActionSink {
  /** The page or the pad is lost, so no release will arrive for what is held. */
  leaveUnattended(): void;
}

export function isAmong<T extends Action>(group: readonly T[], action: Action): action is T {
  return group.some((member) => member === action);
}
