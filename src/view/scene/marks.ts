import { type Cell, distanceSquared } from '../../core/cell.ts';
import { ahead, type Direction, directionToward } from '../../core/direction.ts';
import { indexOf } from '../../core/grid.ts';
import type { Mark, SeenHero } from '../../game/perception.ts';
import { COLOURS } from '../colours.ts';

import { around, CELL, middleOf, shifted } from '../space.ts';
import { arch, cycle, progress } from '../timing.ts';
import type { Frame } from './frame.ts';
import { drawNumber } from './numbers.ts';

/** A line round a patch of cells. */
function outline({ brush, seen }: Frame, cells: readonly Cell[], tint: number, alpha: number): void {
  const inside = new Set(cells.map((cell) => indexOf(seen.map, cell)));

  for (const cell of cells) {
    const endsTo = (direction: Direction) => !inside.has(indexOf(seen.map, ahead(cell, direction)));
    const left = cell.x * CELL;
    const top = cell.y * CELL;

    if (endsTo('north')) brush.box(left, top, CELL, 1, tint, alpha);
    if (endsTo('south')) brush.box(left, top + CELL - 1, CELL, 1, tint, alpha);
    if (endsTo('west')) brush.box(left, top, 1, CELL, tint, alpha);
    if (endsTo('east')) brush.box(left + CELL - 1, top, 1, CELL, tint, alpha);
  }
}

/** Violet on the cells where an enemy would notice the hero, with a sheen that travels the way it looks. */
export function drawEnemySight(frame: Frame): void {
  const { brush, seen, ambientMs } = frame;
  const watched = new Map<number, Cell>();

  for (const enemy of seen.enemies) {
    for (const cell of enemy.watching) {
      if (watched.has(indexOf(seen.map, cell))) continue;
      watched.set(indexOf(seen.map, cell), cell);

      const distance = Math.sqrt(distanceSquared(enemy, cell));
      const sheen = arch(cycle(ambientMs, 1800, -distance / 7)) ** 6;
      const gaze = brush.shapes.gaze(shifted(cell, -enemy.x, -enemy.y), enemy.facing);

      brush.stamp(gaze, middleOf(cell), { alpha: 0.85 + sheen * 0.15 });
      brush.stamp(brush.shapes.corners, middleOf(cell), { tint: COLOURS.sight, alpha: 0.12 + sheen * 0.5 });
    }
  }
  outline(frame, [...watched.values()], COLOURS.sight, 0.6);
}

/** How many steps the hero can begin before a tick. A step takes its new cell at once, so a begun one counts. */
export function stepsBefore(
  landsAt: number,
  tick: number,
  hero: Pick<SeenHero, 'busyUntil' | 'stepTicks'>,
): number {
  return Math.max(0, Math.ceil((landsAt - Math.max(tick, hero.busyUntil)) / hero.stepTicks));
}

/** Fills part of a cell, from the side at which the blow comes in. */
function fillToward({ brush }: Frame, cell: Cell, direction: Direction, share: number, tint: number): void {
  const length = Math.round(share * CELL);
  const isUpright = direction === 'north' || direction === 'south';
  const left = cell.x * CELL + (direction === 'west' ? CELL - length : 0);
  const top = cell.y * CELL + (direction === 'north' ? CELL - length : 0);
  brush.box(left, top, isUpright ? CELL : length, isUpright ? length : CELL, tint, 0.34);
}

/** Along a line, the way that the attacker faces; round it, outward. */
function blowDirection({ seen }: Frame, mark: Mark, cell: Cell): Direction {
  const attacker = seen.enemies.find(({ id }) => id === mark.actor);
  return attacker ? directionToward(attacker, cell) : mark.direction;
}

function drawAttack(frame: Frame, mark: Mark, share: number): void {
  const { brush, ambientMs } = frame;
  const stripes = brush.shapes.stripes(cycle(ambientMs, 700));

  for (const cell of mark.cells) {
    const direction = blowDirection(frame, mark, cell);
    brush.stamp(stripes, middleOf(cell), { tint: COLOURS.dangerFill, alpha: 0.76 });
    fillToward(frame, cell, direction, share, COLOURS.danger);
    brush.stamp(brush.shapes.glyph('chevron', direction), middleOf(cell), { tint: 0xffe0cc });
  }
  outline(frame, mark.cells, share > 0.8 ? COLOURS.cream : COLOURS.danger, 1);
}

function drawTeleport({ brush, ambientMs }: Frame, mark: Mark, share: number): void {
  for (const middle of mark.cells.map(middleOf)) {
    brush.stamp(brush.shapes.disc(11), middle, { tint: COLOURS.abyss, alpha: 0.65 });
    brush.stamp(brush.shapes.ring(11), middle, { tint: COLOURS.magic });
    brush.stamp(brush.shapes.disc(1 + share * 9), middle, { tint: COLOURS.magic, alpha: 0.55 });

    for (let rune = 0; rune < 4; rune++) {
      brush.stamp(brush.shapes.glyph('plus'), around(middle, rune / 4 + ambientMs / 2400, 8));
    }
  }
}

function drawHarmless(frame: Frame, mark: Mark, share: number): void {
  const { brush } = frame;
  const isSupport = mark.kind === 'support';
  const tint = isSupport ? COLOURS.healing : COLOURS.frost;

  for (const cell of mark.cells) {
    brush.box(cell.x * CELL, cell.y * CELL, CELL, CELL, tint, 0.06 + share * 0.16);
    const sign = isSupport ? brush.shapes.glyph('plus') : brush.shapes.glyph('dart', mark.direction);
    brush.stamp(sign, middleOf(cell), { tint });
  }
  outline(frame, mark.cells, tint, 0.8);
}

const MARKS: Record<Mark['kind'], (frame: Frame, mark: Mark, share: number) => void> = {
  attack: drawAttack,
  teleport: drawTeleport,
  support: drawHarmless,
  hero: drawHarmless,
};

export function drawMarks(frame: Frame): void {
  // An attack goes last, so that nothing harmless can hide it.
  const marks = frame.seen.marks.toSorted(
    (a, b) => Number(a.kind === 'attack') - Number(b.kind === 'attack'),
  );
  for (const mark of marks) MARKS[mark.kind](frame, mark, progress(frame.tick, mark.startsAt, mark.landsAt));
}

/** In turns, each attacked cell says how many steps are left before the first blow on it. */
export function drawStepsLeft({ brush, seen, settings }: Frame): void {
  if (!settings.turns) return;

  const attacks = seen.marks.filter(({ kind }) => kind === 'attack').sort((a, b) => a.landsAt - b.landsAt);
  const labelled = new Set<number>();

  for (const { cells, landsAt } of attacks) {
    for (const cell of cells.filter((each) => !labelled.has(indexOf(seen.map, each)))) {
      labelled.add(indexOf(seen.map, cell));
      const corner = shifted(middleOf(cell), 8, 7);
      drawNumber(brush, `${stepsBefore(landsAt, seen.tick, seen.hero)}`, corner, { tint: COLOURS.cream });
    }
  }
}

export function drawRoute({ brush, ambientMs }: Frame, route: readonly Cell[]): void {
  route.forEach((cell, step) => {
    const isEnd = step === route.length - 1;
    const alpha = 0.55 + 0.45 * arch(cycle(ambientMs, 900, -step / 8)) ** 4;
    const sign = isEnd ? brush.shapes.corners : brush.shapes.badge('plus');
    brush.stamp(sign, middleOf(cell), { tint: COLOURS.cream, alpha: isEnd ? 1 : alpha });
  });
}
