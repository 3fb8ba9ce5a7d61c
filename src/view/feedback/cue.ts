import type { Who } from '../../game/events.ts';
import type { Cast } from '../scene/cast.ts';
import type { Frame } from '../scene/frame.ts';
import { middleOf, type Point } from '../space.ts';
import type { Effect } from './effects.ts';

/** What a response to an event can do. */
export interface Cue {
  frame: Frame;
  cast: Cast;
  play: (...effects: Effect[]) => void;
  /** By so many pixels. */
  shake: (strength: number) => void;
  /** Holds the picture still for a moment. The rules go on. */
  stop: (durationMs: number) => void;
  /** Where the next thing to rise from an actor's head starts, clear of any that has just risen. */
  above: (who: Pick<Who, 'id' | 'x' | 'y'>) => Point;
}

export function chestOf({ cast }: Cue, who: Pick<Who, 'id' | 'x' | 'y'>): Point {
  return cast.figureOf(who.id)?.chest ?? middleOf(who);
}
