import type { Cell } from '../../core/cell.ts';
import { ahead, DIRECTIONS, OFFSETS } from '../../core/direction.ts';
import type { Size } from '../../core/grid.ts';
import type { Motion } from '../../game/perception.ts';
import { positionOf } from '../../view/scene/motion.ts';
import { CELL, type Point, shifted } from '../../view/space.ts';

export const INK = '#120c1c';

/** Where the floor lies on the screen, in CSS pixels. */
export interface Projection {
  /** The middle of the top left cell. */
  origin: Point;
  cellSize: number;
}

/** Shows all of a floor, in the middle of the screen. */
export function fitting(map: Size, screen: Size): Projection {
  const fit = Math.min(screen.width / map.width, screen.height / map.height);
  const cellSize = fit >= 4 ? Math.floor(fit) : fit;
  const originOn = (length: keyof Size) =>
    Math.round((screen[length] - map[length] * cellSize) / 2) + cellSize / 2;

  return { origin: { x: originOn('width'), y: originOn('height') }, cellSize };
}

/** A point of the screen in cells, with fractions. The middle of a cell is a whole number. */
export function unproject({ origin, cellSize }: Projection, { x, y }: Point): Cell {
  return { x: (x - origin.x) / cellSize, y: (y - origin.y) / cellSize };
}

/** Where an actor's picture has got to, in cells with fractions. */
export function placeOf(actor: Cell & { motion: Motion | null }, tick: number): Cell {
  const { at } = positionOf(actor, tick);
  return { x: at.x / CELL - 0.5, y: at.y / CELL - 0.5 };
}

/** Corners, as offsets from the middle. */
const SHAPES = {
  square: [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ],
  diamond: [
    [0, -1.3],
    [1.3, 0],
    [0, 1.3],
    [-1.3, 0],
  ],
  triangle: [
    [0, -1.2],
    [1.2, 1],
    [-1.2, 1],
  ],
} as const;

export type Shape = keyof typeof SHAPES | 'disc';

/** A pen that is told cells. Sizes are shares of a cell. */
export class Chart {
  readonly pen: CanvasRenderingContext2D;
  readonly screen: Size;
  readonly cellSize: number;
  private readonly origin: Point;

  constructor(pen: CanvasRenderingContext2D, screen: Size, { origin, cellSize }: Projection) {
    this.pen = pen;
    this.screen = screen;
    this.origin = origin;
    this.cellSize = cellSize;
  }

  /** Small cells have no room for words. */
  get isClose(): boolean {
    return this.cellSize >= 40;
  }

  pointOf({ x, y }: Cell): Point {
    return shifted(this.origin, x * this.cellSize, y * this.cellSize);
  }

  shows(cell: Cell): boolean {
    const { x, y } = this.pointOf(cell);
    const margin = this.cellSize / 2;
    return x > -margin && y > -margin && x < this.screen.width + margin && y < this.screen.height + margin;
  }

  fill(cells: readonly Cell[], colour: string, opacity = 1): void {
    const { pen, cellSize } = this;

    pen.beginPath();
    for (const cell of cells) {
      const { x, y } = this.pointOf(cell);
      pen.rect(x - cellSize / 2, y - cellSize / 2, cellSize, cellSize);
    }
    this.faded(opacity, () => {
      pen.fillStyle = colour;
      pen.fill();
    });
  }

  /** The edge of a region. */
  border(cells: readonly Cell[], colour: string): void {
    const keyOf = ({ x, y }: Cell) => `${x},${y}`;
    const inside = new Set(cells.map(keyOf));

    this.pen.beginPath();
    for (const cell of cells) {
      for (const direction of DIRECTIONS.filter((way) => !inside.has(keyOf(ahead(cell, way))))) {
        const { x, y } = OFFSETS[direction];
        this.trace([shifted(cell, (x - y) / 2, (y - x) / 2), shifted(cell, (x + y) / 2, (y + x) / 2)]);
      }
    }
    this.stroke(colour, 1);
  }

  line(cells: readonly Cell[], colour: string): void {
    this.pen.beginPath();
    this.trace(cells);
    this.edgedStroke(colour);
  }

  solid(shape: Shape, cells: readonly Cell[], size: number, colour: string): void {
    this.traceShapes(shape, cells, size);
    this.stroke(INK, 1);
    this.pen.fillStyle = colour;
    this.pen.fill();
  }

  hollow(shape: Shape, cells: readonly Cell[], size: number, colour: string): void {
    this.traceShapes(shape, cells, size);
    this.edgedStroke(colour);
  }

  /** A word at the foot of a cell. */
  caption(words: string, at: Cell, colour: string): void {
    if (!this.shows(at)) return;
    const { pen } = this;
    const { x, y } = this.pointOf(shifted(at, 0, this.isClose ? 0.36 : 1.1));
    const place = [words, Math.round(x - pen.measureText(words).width / 2), Math.round(y)] as const;

    pen.lineWidth = 4;
    pen.strokeStyle = INK;
    pen.strokeText(...place);
    pen.fillStyle = colour;
    pen.fillText(...place);
  }

  /** Takes away most of what has been drawn round a place, with a soft edge. */
  rubOut(at: Cell, size: number): void {
    const { pen } = this;
    const { x, y } = this.pointOf(at);
    const radius = (size * this.cellSize) / 2;
    const rubber = pen.createRadialGradient(x, y, 0.7 * radius, x, y, radius);

    rubber.addColorStop(0, '#000c');
    rubber.addColorStop(1, '#0000');
    pen.fillStyle = rubber;
    pen.globalCompositeOperation = 'destination-out';
    pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
    pen.globalCompositeOperation = 'source-over';
  }

  faded(opacity: number, paint: () => void): void {
    const before = this.pen.globalAlpha;
    this.pen.globalAlpha *= opacity;
    paint();
    this.pen.globalAlpha = before;
  }

  private trace(cells: readonly Cell[]): void {
    cells.forEach((cell, index) => {
      const { x, y } = this.pointOf(cell);
      if (index === 0) this.pen.moveTo(x, y);
      else this.pen.lineTo(x, y);
    });
  }

  /** All in one path, since a large floor has thousands. */
  private traceShapes(shape: Shape, cells: readonly Cell[], size: number): void {
    const { pen } = this;
    const radius = size / 2;

    pen.beginPath();
    for (const cell of cells.filter((each) => this.shows(each))) {
      if (shape === 'disc') {
        const { x, y } = this.pointOf(cell);
        this.trace([shifted(cell, radius, 0)]);
        pen.arc(x, y, radius * this.cellSize, 0, 2 * Math.PI);
      } else {
        const corners = SHAPES[shape].map(([dx, dy]) => shifted(cell, dx * radius, dy * radius));
        this.trace([...corners, ...corners.slice(0, 2)]);
      }
    }
  }

  /** A dark edge keeps any colour legible on lit sand and in the dark alike. */
  private edgedStroke(colour: string): void {
    this.stroke(INK, 2);
    this.stroke(colour, 1);
  }

  private stroke(colour: string, weight: number): void {
    this.pen.strokeStyle = colour;
    this.pen.lineWidth = weight * Math.min(2, this.cellSize / 11);
    this.pen.stroke();
  }
}
