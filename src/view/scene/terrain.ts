import type { Cell } from '../../core/cell.ts';
import { DIRECTIONS, type Direction, OFFSETS } from '../../core/direction.ts';
import { TICKS_PER_SECOND } from '../../core/ticks.ts';
import type { Perception, Terrain } from '../../game/perception.ts';
import { COLOURS } from '../colours.ts';
import { scatter } from '../noise.ts';
import { CELL, middleOf, type Point, shifted } from '../space.ts';
import { arch, cycle } from '../timing.ts';
import { type Frame, isExplored } from './frame.ts';
import { drawArc } from './particles.ts';
import { drawObject } from './things.ts';

/** `light` runs from 0 for a cell that is only remembered to 1 for one in sight. */
type TerrainAnimation = (frame: Frame, cell: Cell, light: number) => void;

const WARNING_TICKS = TICKS_PER_SECOND;

/** A point of a cell that moves to a new spot each time it has faded in and out. */
function glint(cell: Cell, nowMs: number, periodMs: number, salt: number): { at: Point; strength: number } {
  const turns = nowMs / periodMs + scatter(cell.x, cell.y, salt);
  const offset = (axis: number) =>
    Math.round((scatter(cell.x + axis * 99, cell.y + salt * 99, Math.floor(turns)) - 0.5) * 14);
  return { at: shifted(middleOf(cell), offset(0), offset(1)), strength: arch(turns % 1) };
}

export const shimmer: TerrainAnimation = ({ brush, ambientMs }, cell, light) => {
  for (let index = 0; index < 3 && light > 0; index++) {
    const { at, strength } = glint(cell, ambientMs, 1500 + index * 400, index);
    const half = Math.round(strength * index);
    brush.box(
      at.x - half,
      at.y,
      1 + half * 2,
      1,
      index === 0 ? COLOURS.white : 0xa8f0ec,
      strength * light * 0.8,
    );
  }
};

const pollen: TerrainAnimation = ({ brush, ambientMs }, cell, light) => {
  const { at, strength } = glint(cell, ambientMs, 2600, 0);
  if (light > 0) brush.dot(shifted(at, strength * 3, -strength * 5), 1, COLOURS.cream, strength * light);
};

/** From 0 while the next spark is far off, to 1 as it comes. */
export function chargeAt(beat: Perception['beat'], tick: number): number {
  if (!beat) return 0;

  const ticksLeft = (((beat.at - tick) % beat.period) + beat.period) % beat.period || beat.period;
  return Math.max(0, 1 - ticksLeft / Math.min(WARNING_TICKS, beat.period / 2));
}

const charge: TerrainAnimation = ({ brush, seen, tick, ambientMs }, cell, light) => {
  const share = chargeAt(seen.beat, tick);
  if (share === 0) return;

  const middle = middleOf(cell);
  const strength = 0.35 + 0.65 * light;
  const height = Math.round(share * (CELL - 4));

  brush.box(middle.x - 10, middle.y + 10 - height, CELL - 4, height, COLOURS.spark, 0.5 * strength);
  brush.stamp(brush.shapes.corners, middle, { tint: COLOURS.danger, alpha: strength });
  if (share > 0.5 && light > 0) {
    const seed = cell.x * 7 + cell.y * 13 + Math.floor(ambientMs / 90);
    drawArc(brush, shifted(middle, -8, 10 - height), shifted(middle, 8, 10 - height), seed, COLOURS.white);
  }
};

function flow(direction: Direction): TerrainAnimation {
  const { x: east, y: south } = OFFSETS[direction];

  return ({ brush, ambientMs }, cell, light) => {
    const along = (distance: number, aside = 0) =>
      shifted(
        middleOf(cell),
        Math.round(east * distance + south * aside),
        Math.round(south * distance + east * aside),
      );
    const pulse = arch(cycle(ambientMs, 700, -(cell.x * east + cell.y * south) / 3));
    const paint = { tint: COLOURS.starlight, alpha: (0.35 + 0.65 * light) * (0.6 + 0.4 * pulse) };
    brush.stamp(brush.shapes.glyph('chevron', direction), along(pulse * 2), paint);

    for (let star = 0; star < 3 && light > 0; star++) {
      const share = cycle(ambientMs, 500 + star * 130, scatter(cell.x, cell.y, star));
      const { x, y } = along((share - 0.5) * 18, (star - 1) * 6);
      brush.box(x - 1, y - 1, east ? 3 : 1, south ? 3 : 1, COLOURS.white, arch(share) * light * 0.8);
    }
  };
}

const coldBrazier: TerrainAnimation = (frame, cell) => drawObject(frame, 'brazier', cell);

const litBrazier: TerrainAnimation = (frame, cell) => {
  const { brush, ambientMs } = frame;
  const flame = shifted(middleOf(cell), 0, -6);
  const flicker = scatter(cell.x, cell.y, Math.floor(ambientMs / 120));

  drawObject(frame, 'brazier_lit', cell, { shines: true });
  brush.stamp(brush.shapes.halo(15 + flicker * 3), flame, {
    tint: COLOURS.ember,
    alpha: 0.35,
    glowing: true,
  });

  for (let ember = 0; ember < 4; ember++) {
    const share = cycle(ambientMs, 900 + ember * 170, scatter(cell.x, cell.y, ember));
    brush.dot(
      shifted(flame, ember * 2 - 3 + Math.sin(share * 7) * 2, -share * 15),
      1,
      COLOURS.spark,
      1 - share,
    );
  }
};

const ANIMATIONS: Partial<Record<Terrain, TerrainAnimation>> = {
  pool: shimmer,
  grass: pollen,
  charged: charge,
  brazier: coldBrazier,
  litBrazier,
  ...Object.fromEntries(DIRECTIONS.map((direction) => [direction, flow(direction)])),
};

/** Whatever moves or stands on the explored terrain that is on the screen. */
export function drawTerrain(frame: Frame): void {
  const { bounds, ground } = frame;

  for (let y = Math.floor(bounds.top / CELL); y * CELL < bounds.bottom + CELL; y++) {
    for (let x = Math.floor(bounds.left / CELL); x * CELL < bounds.right; x++) {
      const life = ANIMATIONS[ground.terrainAt({ x, y })];
      if (life && isExplored(frame, { x, y })) life(frame, { x, y }, ground.lightOn({ x, y }));
    }
  }
}
