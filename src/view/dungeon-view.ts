import type { Cell } from '../core/cell.ts';
import type { GameEvent } from '../game/events.ts';
import type { Perception } from '../game/perception.ts';

export interface ViewSettings {
  /** How many CSS pixels one pixel of art takes. It is rounded to whole pixels of the screen. */
  zoom: number | 'auto';
  reducedMotion: boolean;
  /** The game is played in turns, so marked cells show how many steps are left. */
  turns: boolean;
}

/** The dungeon on a canvas. It follows its host's size, and draws only when it is asked to. */
export interface DungeonView {
  /** Loads all that a floor needs, and builds it. Call it at each new floor. */
  prepare(seen: Perception): Promise<void>;
  /** Starts the feedback for whatever the hero saw happen. */
  show(events: readonly GameEvent[]): void;
  /** `tick` may be fractional. `nowMs` drives ambient motion and feedback, which go on while ticks stand still. */
  draw(seen: Perception, tick: number, nowMs: number): void;
  /** The cell under a pointer, which may be off the map. */
  cellAt(clientX: number, clientY: number): Cell;
  /** The middle of a cell, in CSS pixels from the host's top left corner. */
  screenPointOf(cell: Cell): { x: number; y: number };
  /** The side of a cell in CSS pixels. */
  readonly cellSize: number;
  /** Previews the way that a click would travel. An empty list clears it. */
  setRoute(cells: readonly Cell[]): void;
  configure(settings: Partial<ViewSettings>): void;
  destroy(): void;
}
