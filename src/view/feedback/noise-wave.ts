import type { Cell } from '../../core/cell.ts';
import { ahead, DIRECTIONS, type Direction, OFFSETS, OPPOSITE } from '../../core/direction.ts';
import { cellAt, indexOf, type Size } from '../../core/grid.ts';
import { leastBy } from '../../core/numbers.ts';
import type { EventOf } from '../../game/events.ts';
import { COLOURS } from '../colours.ts';
import { isExplored } from '../scene/frame.ts';
import { CELL, middleOf, shifted } from '../space.ts';
import type { Effect } from './effects.ts';

const MS_A_STEP = 110;

/** Footsteps come several times a second, so they are drawn more faintly than anything louder. */
const FOOTSTEP_REACH = 3;

interface Crossing {
  cell: Cell;
  steps: number;
  direction: Direction;
}

/** How a noise came to each of the cells that it reached: after how many steps, and going which way. */
export function crossingsOf(size: Size, origin: Cell, reached: readonly number[]): Crossing[] {
  const stepsTo = new Map([[indexOf(size, origin), 0]]);

  return reached.flatMap((index) => {
    const cell = cellAt(size, index);
    if (stepsTo.has(index)) return [];

    const stepsBefore = (direction: Direction) =>
      stepsTo.get(indexOf(size, ahead(cell, OPPOSITE[direction])));
    const direction = leastBy(DIRECTIONS, (each) => stepsBefore(each) ?? Number.POSITIVE_INFINITY);
    if (!direction) return [];

    const steps = (stepsBefore(direction) ?? 0) + 1;
    stepsTo.set(index, steps);
    return [{ cell, steps, direction }];
  });
}

/** A wave that runs down the corridors as far as the noise carries. It keeps to explored cells, so it maps nothing. */
export function noiseWave(size: Size, { at, steps: reach, cells }: EventOf<'noise'>): Effect {
  const crossings = crossingsOf(size, at, cells);
  const loudness = reach > FOOTSTEP_REACH ? 0.85 : 0.4;

  return {
    durationMs: reach * MS_A_STEP,
    layer: 'floor',
    draw: (frame, share) => {
      const { brush } = frame;
      const front = 0.5 + share * reach;

      for (const { cell, steps, direction } of crossings) {
        if (steps !== Math.round(front) || !isExplored(frame, cell)) continue;

        const { x, y } = OFFSETS[direction];
        const alpha = loudness * (1 - share * 0.6);
        for (const lag of reach > FOOTSTEP_REACH ? [0, 4] : [0]) {
          const distance = (front - steps) * CELL - lag;
          brush.stamp(
            brush.shapes.glyph('wave', direction),
            shifted(middleOf(cell), x * distance, y * distance),
            { tint: COLOURS.frost, alpha },
          );
        }
      }
    },
  };
}
