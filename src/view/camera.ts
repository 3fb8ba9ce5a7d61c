import { type Cell, distanceSquared } from '../core/cell.ts';
import { type Direction, OFFSETS } from '../core/direction.ts';
import type { Size } from '../core/grid.ts';
import { clamp } from '../core/numbers.ts';
import { type Bounds, CELL, type Point, shifted } from './space.ts';
import { follow } from './timing.ts';

/** With this many cells on its short side, a screen holds a whole sight range of 8 ahead of the hero. */
const CELLS_WANTED = 14;

/** The art reads best with cells of this many CSS pixels, which is worth showing as few cells as this. */
const BEST_CELL = 72;
const FEWEST_CELLS = 10;

/** On a small screen, seeing less is better than cells too small to read or tap. In CSS pixels. */
const SMALLEST_CELL = 32;

const LEAST_LEAD = CELL;
const MOST_LEAD = 2 * CELL;
const LEAD_LAG_MS = 520;
const THREAT_LAG_MS = 220;
const ELBOW_ROOM = 2 * CELL;

/** How far the HUD reaches in from the screen's edges, in CSS pixels, and the most of a small screen that it takes. */
const HUD_INSET: Size = { width: 216, height: 100 };
const MOST_INSET_SHARE = 0.17;
/** An upright phone stacks its HUD above the dungeon, and its controls below. */
const UPRIGHT_INSET_SHARE = 0.29;

/** In pixels of the screen. */
export function insetFor(screen: Size, pixelRatio: number): Size {
  const on = (side: keyof Size) => Math.min(HUD_INSET[side] * pixelRatio, screen[side] * MOST_INSET_SHARE);
  const isUprightPhone = !isRoomy(screen, pixelRatio) && screen.height > screen.width;
  return { width: on('width'), height: isUprightPhone ? screen.height * UPRIGHT_INSET_SHARE : on('height') };
}

/** A screen with a side shorter than this has only its middle clear of controls. In CSS pixels. */
const LEAST_ROOMY_SIDE = 600;

export function isRoomy({ width, height }: Size, pixelRatio: number): boolean {
  return Math.min(width, height) >= LEAST_ROOMY_SIDE * pixelRatio;
}

/** How many pixels of the screen one pixel of art takes. Whole numbers leave no seams at any pixel ratio. */
export function zoomFor(screen: Size, pixelRatio: number, setting: number | 'auto'): number {
  if (setting !== 'auto') return Math.max(1, Math.round(setting * pixelRatio));

  const showing = (cells: number) => Math.floor(Math.min(screen.width, screen.height) / (cells * CELL));
  const making = (cellSize: number) => Math.round((cellSize * pixelRatio) / CELL);
  const best = Math.min(making(BEST_CELL), showing(FEWEST_CELLS));

  return Math.max(1, showing(CELLS_WANTED), best, making(SMALLEST_CELL));
}

export interface Subject {
  at: Point;
  /** In cells. The camera goes past its edges only until they are a cell clear of the HUD. */
  map: Size;
  /** Nothing keeps the hero in the middle. */
  facing: Direction | undefined;
  /** How many cells the hero sees straight ahead. */
  sight: number;
  /** Kept clear of the HUD, as far as keeping the hero clear allows. The nearest counts most. */
  threats: readonly Point[];
  /** Kept clear likewise, but only while the hero has room on every side. */
  bystanders: readonly Point[];
}

export class Camera {
  /** In pixels of the screen, as is `origin`. */
  screen: Size = { width: 1, height: 1 };
  inset: Size = { width: 0, height: 0 };
  zoom = 1;
  /** Whether there is room for the hero to leave the middle at the map's edges. */
  keepsToMap = true;
  /** How far down the screen a card of advice begins. No enemy draws the hero under it. */
  cardTop = Number.POSITIVE_INFINITY;
  /** Where the floor's top left corner falls. */
  origin: Point = { x: 0, y: 0 };

  private hero: Point = { x: 0, y: 0 };
  private lead: Point = { x: 0, y: 0 };

  /** An infinite `elapsedMs` cuts straight to the subject. */
  track(subject: Subject, elapsedMs: number, shake: Point = { x: 0, y: 0 }): void {
    const leap = shifted(subject.at, -this.hero.x, -this.hero.y);
    if (Math.hypot(leap.x, leap.y) > 2 * CELL) this.lead = shifted(this.lead, -leap.x, -leap.y);
    this.hero = subject.at;

    this.lead = { x: this.leadOn('x', subject, elapsedMs), y: this.leadOn('y', subject, elapsedMs) };

    this.origin = {
      x: this.originOn('x', subject.map) - Math.round(shake.x * this.zoom),
      y: this.originOn('y', subject.map) - Math.round(shake.y * this.zoom),
    };
  }

  /** The part of the floor that is on the screen. */
  get bounds(): Bounds {
    const { x: left, y: top } = this.toFloor({ x: 0, y: 0 });
    return {
      left,
      top,
      right: left + this.screen.width / this.zoom,
      bottom: top + this.screen.height / this.zoom,
    };
  }

  /** The part of the floor that no panel of the HUD covers. */
  get clearBounds(): Bounds {
    const { left, top, right, bottom } = this.bounds;
    const [across, down] = [this.inset.width / this.zoom, this.inset.height / this.zoom];
    return { left: left + across, top: top + down, right: right - across, bottom: bottom - down };
  }

  toScreen({ x, y }: Point): Point {
    return shifted(this.origin, x * this.zoom, y * this.zoom);
  }

  cellAt(onScreen: Point): Cell {
    const { x, y } = this.toFloor(onScreen);
    return { x: Math.floor(x / CELL), y: Math.floor(y / CELL) };
  }

  private toFloor({ x, y }: Point): Point {
    return { x: (x - this.origin.x) / this.zoom, y: (y - this.origin.y) / this.zoom };
  }

  private originOn(axis: 'x' | 'y', map: Size): number {
    const side = axis === 'x' ? 'width' : 'height';

    // Rounding the hero and the lead apart keeps the hero from trembling against the screen.
    const followed = Math.round(this.hero[axis] * this.zoom) + Math.round(this.lead[axis] * this.zoom);
    const origin = (this.screen[side] >> 1) - followed;
    if (!this.keepsToMap) return origin;

    const most = Math.round(this.inset[side]) + CELL * this.zoom;
    const least = this.screen[side] - most - map[side] * CELL * this.zoom;
    const fitsWithinHud = least + 2 * CELL * this.zoom >= most;
    return fitsWithinHud ? (least + most) >> 1 : clamp(origin, least, most);
  }

  private leadOn(axis: 'x' | 'y', subject: Subject, elapsedMs: number): number {
    const { at, facing, sight, threats, bystanders } = subject;
    const side = axis === 'x' ? 'width' : 'height';
    const reach = this.screen[side] / this.zoom / 2;
    const outOfView = (sight + 0.5) * CELL - reach;
    const forward = facing ? OFFSETS[facing][axis] * clamp(outOfView, LEAST_LEAD, MOST_LEAD) : 0;

    const room = Math.max(0, reach - this.inset[side] / this.zoom - CELL / 2);
    const framed = (points: readonly Point[], from: number) =>
      points
        .toSorted((a, b) => distanceSquared(at, b) - distanceSquared(at, a))
        .reduce(
          (lead, point) => clamp(lead, point[axis] - at[axis] - room, point[axis] - at[axis] + room),
          from,
        );

    const leeway = Math.max(Math.abs(forward), room - ELBOW_ROOM);
    const framing = framed(threats, clamp(framed(bystanders, forward), -leeway, leeway));
    const roomBelow = axis === 'y' ? clamp(this.cardTop / this.zoom - reach - CELL, 0, room) : room;

    const lag = framing === forward ? LEAD_LAG_MS : THREAT_LAG_MS;
    return follow(this.lead[axis], clamp(framing, -roomBelow, room), elapsedMs, lag);
  }
}
