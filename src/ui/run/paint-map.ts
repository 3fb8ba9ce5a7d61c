import type { Cell } from '../../core/cell.ts';
import { indexOf } from '../../core/grid.ts';
import type { Perception, Terrain, Thing } from '../../game/perception.ts';
import { stairsIn } from '../../game/queries/places.ts';
import { isKnownFloor } from '../../pilot/ground.ts';
import { Fog } from '../../world/fog.ts';

/** Each has a shape as well as a colour. */
export const MARKERS = {
  hero: { colour: '#ffffff', shape: ['.###.', '#####', '#####', '#####', '.###.'] },
  enemy: { colour: '#ff5a4e', shape: ['##.##', '.###.', '..#..', '.###.', '##.##'] },
  ripple: { colour: '#d0a4f7', shape: ['.###.', '#...#', '#...#', '#...#', '.###.'] },
  stairs: { colour: '#7dff8a', shape: ['#....', '##...', '###..', '####.', '#####'] },
  loot: { colour: '#fff3a8', shape: ['..#..', '.###.', '#####', '.###.', '..#..'] },
  trap: { colour: '#ff80a8', shape: ['.....', '#.#.#', '#.#.#', '#####', '.....'] },
  event: { colour: '#4ad9ff', shape: ['.###.', '...#.', '..##.', '.....', '..#..'] },
} as const;

export type MarkerName = keyof typeof MARKERS;

export const MARKER_SIDE = 5;

const THING_MARKERS: Record<Thing['kind'], MarkerName> = {
  coins: 'loot',
  item: 'loot',
  chest: 'loot',
  relic: 'loot',
  key: 'loot',
  trap: 'trap',
  event: 'event',
};

const LIT = '#b97a2a';
const REMEMBERED = '#4a567e';
const UNEXPLORED_OPENING = '#8495c4';
const BACKING = '#120c1c';
const TINTS: Partial<Record<Terrain, string>> = { pool: '#2f6a9c', grass: '#3c7440', charged: '#77743a' };

/** The part of a floor that a map shows, in cells. */
export interface Window extends Cell {
  width: number;
  height: number;
}

function groundColour({ map }: Perception, cell: Cell): string | undefined {
  const index = indexOf(map, cell);
  const terrain = map.terrain[index];
  if (!terrain || !isKnownFloor(terrain)) return undefined;
  if (map.fog[index] === Fog.UNEXPLORED) return UNEXPLORED_OPENING;
  return map.fog[index] === Fog.VISIBLE ? LIT : (TINTS[terrain] ?? REMEMBERED);
}

function markersOf(seen: Perception): [MarkerName, Cell][] {
  const { things, ripples, enemies, hero } = seen;
  const all = (name: MarkerName, cells: readonly Cell[]) =>
    cells.map((cell): [MarkerName, Cell] => [name, cell]);
  return [
    ...things.flatMap((thing) => all(THING_MARKERS[thing.kind], [thing])),
    ...all('stairs', stairsIn(seen)),
    ...all('ripple', ripples),
    ...all('enemy', enemies),
    ...all('hero', [hero]),
  ];
}

/** In a cell too small for its shape, a marker is a plain dot. */
export function paintMarker(pen: CanvasRenderingContext2D, name: MarkerName, at: Cell, side: number): void {
  const { colour, shape } = MARKERS[name];
  const dot = side < MARKER_SIDE ? 0 : Math.round(side / MARKER_SIDE);
  const margin = Math.floor((side - dot * MARKER_SIDE) / 2);

  pen.fillStyle = dot > 0 ? BACKING : colour;
  pen.fillRect(at.x * side, at.y * side, side, side);

  pen.fillStyle = colour;
  shape.forEach((row, y) => {
    for (let x = 0; x < MARKER_SIDE; x++) {
      if (row[x] === '#')
        pen.fillRect(at.x * side + margin + x * dot, at.y * side + margin + y * dot, dot, dot);
    }
  });
}

/** Sizes the canvas to `shown`, at `side` screen pixels a cell, and paints what the hero knows of it. */
export function paintMap(canvas: HTMLCanvasElement, seen: Perception, shown: Window, side: number): void {
  canvas.width = shown.width * side;
  canvas.height = shown.height * side;
  canvas.style.width = `${canvas.width / devicePixelRatio}px`;

  const pen = canvas.getContext('2d');
  if (!pen) return;
  pen.translate(-shown.x * side, -shown.y * side);

  for (let y = shown.y; y < shown.y + shown.height; y++) {
    for (let x = shown.x; x < shown.x + shown.width; x++) {
      const colour = groundColour(seen, { x, y });
      if (!colour) continue;

      pen.fillStyle = colour;
      pen.fillRect(x * side, y * side, side, side);
    }
  }
  for (const [name, cell] of markersOf(seen)) paintMarker(pen, name, cell, side);
}
