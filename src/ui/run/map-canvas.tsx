import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Cell } from '../../core/cell.ts';
import { clamp } from '../../core/numbers.ts';
import type { Perception } from '../../game/perception.ts';
import { paintMap, type Window } from './paint-map.ts';

interface MapCanvasProps {
  seen: Perception;
  /** A floor with more cells to a side than this is shown in part, round the hero. */
  mostCells?: number;
  onPick?: (cell: Cell) => void;
}

function windowOn({ map, hero }: Perception, mostCells: number): Window {
  const width = Math.min(map.width, mostCells);
  const height = Math.min(map.height, mostCells);
  const x = clamp(hero.x - Math.floor(width / 2), 0, map.width - width);
  const y = clamp(hero.y - Math.floor(height / 2), 0, map.height - height);
  return { x, y, width, height };
}

/** The floor as the hero knows it, at the largest whole number of screen pixels a cell that fits its box. */
export function MapCanvas({ seen, mostCells = Number.POSITIVE_INFINITY, onPick }: MapCanvasProps) {
  const box = useRef<HTMLSpanElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [room, setRoom] = useState({ width: 0, height: 0 });

  const shown = windowOn(seen, mostCells);
  const fit = Math.min(room.width / shown.width, room.height / shown.height);
  const side = Math.max(1, Math.floor(fit * devicePixelRatio));

  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setRoom(entry.contentRect));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    if (canvas.current) paintMap(canvas.current, seen, shown, side);
  });

  function pick({ offsetX, offsetY }: MouseEvent) {
    const cellsIn = (offset: number) => Math.floor((offset * devicePixelRatio) / side);
    onPick?.({ x: shown.x + cellsIn(offsetX), y: shown.y + cellsIn(offsetY) });
  }

  return (
    <span ref={box} class="map-box">
      <canvas ref={canvas} onClick={pick} />
    </span>
  );
}
