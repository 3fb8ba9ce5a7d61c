import { type Cell, distanceSquared, sameCell } from '../../core/cell.ts';
import { ahead, DIRECTIONS, type Direction, directionToward } from '../../core/direction.ts';
import { indexOf } from '../../core/grid.ts';
import { leastBy } from '../../core/numbers.ts';
import { EnemyState, hasState } from '../../game/enemy-state.ts';
import type { Mark } from '../../game/perception.ts';
import { stepsBefore, threatens } from '../../pilot/ground.ts';
import { tilesOn } from '../../pilot/tiles.ts';
import type { Brush } from '../brush.ts';
import { COLOURS } from '../colours.ts';
import { around, CELL, middleOf, shifted } from '../space.ts';
import { arch, cycle, progress } from '../timing.ts';
import { type Frame, isExplored } from './frame.ts';
import { drawNumber } from './labels.ts';
import { drawArc } from './particles.ts';

/** A mark of more cells than this shows its count of steps only on those round the hero. */
const MOST_COUNTED_CELLS = 4;
/** More steps than this are given as a number. */
const MOST_PIPS = 4;

const UNFILLED = 0x8c0a26;
const FILLED = 0xff3028;

/** How far outside the hero's cell the frame that closes on it begins, in pixels. */
const APPROACH = 9;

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

/** Fills part of a cell, from the side at which the blow comes in. It lands when the bright edge is across. */
function fillToward({ brush }: Frame, cell: Cell, direction: Direction, share: number, tint: number): void {
  const length = Math.round(share * CELL);
  const isUpright = direction === 'north' || direction === 'south';
  const left = cell.x * CELL + (direction === 'west' ? CELL - length : 0);
  const top = cell.y * CELL + (direction === 'north' ? CELL - length : 0);
  brush.box(left, top, isUpright ? CELL : length, isUpright ? length : CELL, tint, 0.75);

  const front = direction === 'north' || direction === 'west' ? 0 : length - 1;
  if (length === 0) return;
  if (isUpright) brush.box(left, top + front, CELL, 1, COLOURS.cream);
  else brush.box(left + front, top, 1, CELL, COLOURS.cream);
}

/** Along a line, the way that the attacker faces; round it, outward. */
function blowDirection({ seen }: Frame, mark: Mark, cell: Cell): Direction {
  // A tile's mark begins with its own cell.
  const source = mark.actor < 0 ? mark.cells[0] : seen.enemies.find(({ id }) => id === mark.actor);
  return source && !sameCell(source, cell) ? directionToward(source, cell) : mark.direction;
}

function drawAttack(frame: Frame, mark: Mark, share: number): void {
  const { brush, ambientMs } = frame;
  const stripes = brush.shapes.stripes(cycle(ambientMs, 700));

  // Nobody stands in a pit, and it must not pass for floor.
  const isPit = (cell: Cell) => tilesOn(frame.content, frame.seen.map, cell).some(({ chasm }) => chasm);

  for (const cell of mark.cells.filter((each) => !isPit(each))) {
    const direction = blowDirection(frame, mark, cell);
    brush.stamp(stripes, middleOf(cell), { tint: UNFILLED, alpha: 0.85 });
    fillToward(frame, cell, direction, share, FILLED);
    brush.stamp(brush.shapes.glyph('chevron', direction), middleOf(cell), { tint: 0xffe0cc });
  }
}

function drawTeleport({ brush, ambientMs }: Frame, mark: Mark, share: number): void {
  for (const middle of mark.cells.map(middleOf)) {
    brush.stamp(brush.shapes.disc(12), middle, { tint: COLOURS.abyss, alpha: 0.9 });
    brush.stamp(brush.shapes.ring(11), middle, { tint: COLOURS.magic });
    brush.stamp(brush.shapes.disc(1 + share * 9), middle, { tint: COLOURS.magic, alpha: 0.7 });

    for (let rune = 0; rune < 4; rune++) {
      brush.stamp(brush.shapes.glyph('plus'), around(middle, rune / 4 + ambientMs / 2400, 8));
    }
  }
}

/** Rings under whoever casts it and whoever gains by it. Its other cells matter to nobody. */
function drawSupport({ brush, seen, ambientMs }: Frame, mark: Mark, share: number): void {
  const isHelped = (cell: Cell) => mark.cells.some((each) => sameCell(each, cell));

  for (const enemy of seen.enemies.filter((each) => each.id === mark.actor || isHelped(each))) {
    const feet = shifted(middleOf(enemy), 0, 6);
    const radius = enemy.boss ? 32 : 16;

    brush.stamp(brush.shapes.disc(radius, 0.5), feet, { tint: COLOURS.ink, alpha: 0.5 });
    brush.stamp(brush.shapes.disc(radius * share, 0.5), feet, { tint: COLOURS.health, alpha: 0.7 });
    brush.stamp(brush.shapes.ring(radius, 0.5), feet, { tint: COLOURS.healing });

    for (let sign = 0; sign < 6; sign++) {
      const at = around(feet, sign / 6 + ambientMs / 4000, radius, 0.5);
      brush.stamp(brush.shapes.badge('plus'), at, { tint: COLOURS.healing });
    }
  }
}

function drawAim(frame: Frame, mark: Mark, share: number): void {
  const { brush } = frame;

  for (const cell of mark.cells) {
    brush.box(cell.x * CELL, cell.y * CELL, CELL, CELL, COLOURS.frost, 0.06 + share * 0.16);
    brush.stamp(brush.shapes.glyph('dart', mark.direction), middleOf(cell), { tint: COLOURS.frost });
  }
  outline(frame, mark.cells, COLOURS.frost, 0.8);
}

/** The cells beside every storm that blows, which are those that it stings. */
function stormCells(frame: Frame): Cell[] {
  return frame.seen.enemies
    .filter((enemy) => hasState(enemy, EnemyState.STORM_ACTIVE))
    .flatMap((enemy) => [enemy, ...DIRECTIONS.map((side) => ahead(enemy, side))])
    .filter((cell) => isExplored(frame, cell));
}

function drawStorms(frame: Frame): void {
  const { brush, ambientMs } = frame;

  for (const middle of stormCells(frame).map(middleOf)) {
    const seed = middle.x + middle.y + Math.floor(ambientMs / 140);
    brush.stamp(brush.shapes.stripes(cycle(ambientMs, 350)), middle, { tint: COLOURS.wound, alpha: 0.9 });
    drawArc(brush, around(middle, seed * 0.38, 9), around(middle, seed * 0.38, -9), seed, COLOURS.frost);
  }
}

/** The borders of all that is about to hurt. They go over a boss, who is large enough to hide a whole cell. */
export function drawDangerBorders(frame: Frame): void {
  outline(frame, stormCells(frame), COLOURS.danger, 1);

  for (const { kind, cells, startsAt, landsAt } of frame.seen.marks) {
    const isNear = progress(frame.tick, startsAt, landsAt) > 0.8;
    if (kind === 'attack') outline(frame, cells, isNear ? COLOURS.cream : COLOURS.danger, 1);
  }
}

const MARKS: Record<Mark['kind'], (frame: Frame, mark: Mark, share: number) => void> = {
  attack: drawAttack,
  teleport: drawTeleport,
  support: drawSupport,
  hero: drawAim,
};

export function drawMarks(frame: Frame): void {
  drawStorms(frame);

  // An attack goes last, so that nothing harmless can hide it.
  const marks = frame.seen.marks.toSorted(
    (a, b) => Number(a.kind === 'attack') - Number(b.kind === 'attack'),
  );
  for (const mark of marks) MARKS[mark.kind](frame, mark, progress(frame.tick, mark.startsAt, mark.landsAt));
}

/** The hero hides the mark that they stand on, so its corners close in over them, and meet the cell as it lands. */
export function drawApproach({ brush, seen: { hero, marks }, tick }: Frame): void {
  const threats = marks.filter((mark) => threatens(mark, hero));
  const first = leastBy(threats, ({ landsAt }) => landsAt);
  if (!first) return;

  const share = progress(tick, first.startsAt, first.landsAt);
  const reach = CELL / 2 + Math.round(APPROACH * (1 - share));
  const { x, y } = middleOf(hero);

  for (const [grown, tint] of [
    [1, COLOURS.ink],
    [0, share > 0.7 ? COLOURS.white : FILLED],
  ] as const) {
    for (let corner = 0; corner < 4; corner++) {
      const startOf = (middle: number, isFar: number, length: number) =>
        (isFar ? middle + reach - length : middle - reach) - grown;
      const bar = (width: number, height: number) =>
        brush.box(
          startOf(x, corner & 1, width),
          startOf(y, corner >> 1, height),
          width + 2 * grown,
          height + 2 * grown,
          tint,
        );

      bar(7, 2);
      bar(2, 7);
    }
  }
}

/** Along the foot of the cell, where they hide no face. */
function drawPips(brush: Brush, cell: Cell, steps: number): void {
  const foot = shifted(middleOf(cell), 0, 7);

  if (steps === 0 || steps > MOST_PIPS) {
    drawNumber(brush, steps ? `${steps}` : '!', foot, { tint: COLOURS.cream });
    return;
  }
  for (let pip = 0; pip < steps; pip++) {
    brush.stamp(brush.shapes.badge('pip'), shifted(foot, pip * 6 - (steps - 1) * 3, 0), {
      tint: COLOURS.cream,
    });
  }
}

/** In turns, an attacked cell says how many steps are left before the first blow on it. */
export function drawStepsLeft({ brush, seen, settings }: Frame): void {
  if (!settings.turns) return;

  const attacks = seen.marks.filter(({ kind }) => kind === 'attack').sort((a, b) => a.landsAt - b.landsAt);
  const labelled = new Set<number>();

  for (const { cells, landsAt } of attacks) {
    const counted = cells.filter(
      (cell) => cells.length <= MOST_COUNTED_CELLS || distanceSquared(cell, seen.hero) <= 1,
    );

    for (const cell of counted.filter((each) => !labelled.has(indexOf(seen.map, each)))) {
      labelled.add(indexOf(seen.map, cell));
      drawPips(brush, cell, stepsBefore(landsAt, seen.tick, seen.hero));
    }
  }
}

export function drawRoute({ brush, ambientMs }: Frame, route: readonly Cell[]): void {
  route.forEach((cell, step) => {
    const alpha = 0.75 + 0.25 * arch(cycle(ambientMs, 900, -step / 8)) ** 4;
    const next = route[step + 1];
    const middle = middleOf(cell);

    if (next) {
      brush.stamp(brush.shapes.badge('pointer', directionToward(cell, next)), middle, {
        tint: COLOURS.frost,
        alpha,
      });
    } else {
      brush.stamp(brush.shapes.corners, middle, { tint: COLOURS.frost });
      brush.stamp(brush.shapes.badge('diamond'), middle, { tint: COLOURS.frost });
    }
  });
}
