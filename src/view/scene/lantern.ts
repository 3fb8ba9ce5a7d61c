import { sameCell } from '../../core/cell.ts';
import { ahead, OFFSETS } from '../../core/direction.ts';
import type { SeenHero } from '../../game/perception.ts';
import { COLOURS } from '../colours.ts';
import type { Lamp } from '../ground/lighting.ts';
import { scatter } from '../noise.ts';
import { around, CELL, type Point, shifted } from '../space.ts';
import { arch, cycle, follow, progress } from '../timing.ts';
import type { Figure } from './cast.ts';
import type { Frame } from './frame.ts';

const SHUTTER_LAG_MS = 110;
/** The light moves this many pixels at a time. Its soft bands hide that, and most frames then relight nothing. */
const LAMP_STEP = 6;

const FLICKER_MS = 220;
const FLICKER = 0.035;

/** Dust hangs in the air at about one mote to a square of this side. */
const MOTE_SPACING = 30;
const MOTE_SQUARES = 3;

/** The hero's light, which widens and narrows over a moment. */
export class Lantern {
  private reach = 0;

  shine(hero: SeenHero, at: Point, elapsedMs: number, ambientMs: number): Lamp {
    this.reach = follow(this.reach, hero.lantern > 0 ? hero.lantern + 0.9 : 0, elapsedMs, SHUTTER_LAG_MS);

    const flicker = 1 + (scatter(Math.floor(ambientMs / FLICKER_MS), 0) - 0.5) * FLICKER;
    return {
      x: Math.round(at.x / LAMP_STEP) * LAMP_STEP,
      y: Math.round(at.y / LAMP_STEP) * LAMP_STEP,
      radius: this.reach * CELL * flicker,
    };
  }
}

function flameOf({ picture, centre, chest, flipped }: Figure): Point {
  if (!picture.flame) return chest;
  return shifted(centre, picture.flame.x * (flipped ? -1 : 1), picture.flame.y + picture.bitmap.height / 2);
}

function drawMotes({ brush, ground, ambientMs }: Frame, lamp: Lamp): void {
  const middleColumn = Math.round(lamp.x / MOTE_SPACING);
  const middleRow = Math.round(lamp.y / MOTE_SPACING);

  for (let row = middleRow - MOTE_SQUARES; row <= middleRow + MOTE_SQUARES; row++) {
    for (let column = middleColumn - MOTE_SQUARES; column <= middleColumn + MOTE_SQUARES; column++) {
      const share = cycle(ambientMs, 5200, scatter(column, row, 1));
      const x = (column + scatter(column, row, 2)) * MOTE_SPACING + Math.sin(share * 6 + row) * 4;
      const y = (row + scatter(column, row, 3)) * MOTE_SPACING - share * 16;

      const nearness =
        1 - Math.hypot(x - lamp.x, y - lamp.y) / Math.min(lamp.radius, MOTE_SQUARES * MOTE_SPACING);
      const light = ground.lightOn({ x: Math.floor(x / CELL), y: Math.floor(y / CELL) });
      const alpha = Math.min(1, nearness * 2) * light * arch(share) * 0.85;
      if (alpha > 0) brush.dot({ x, y }, 1, COLOURS.cream, alpha);
    }
  }
}

/** The flame stretches toward the stairs, and sheds embers that way. */
function drawLeaningFlame({ brush, seen, ambientMs }: Frame, hero: Figure): void {
  if (!seen.flame) return;

  // It would hide whoever stands that way, and in a boss's chamber the stairs are found already.
  const covered = ahead(seen.hero, seen.flame);
  if (seen.enemies.some((enemy) => enemy.boss || sameCell(enemy, covered))) return;

  const way = OFFSETS[seen.flame];
  const along = (distance: number, aside = 0) =>
    shifted(hero.chest, way.x * distance + way.y * aside, way.y * distance + way.x * aside);
  const tip = 21 + Math.round(2 * arch(cycle(ambientMs, 600)));

  brush.stamp(brush.shapes.halo(11), along(tip), { tint: COLOURS.ember, alpha: 0.45, glowing: true });
  brush.stamp(brush.shapes.badge('flame', seen.flame), along(tip), { tint: COLOURS.ember });
  brush.stamp(brush.shapes.glyph('flameCore', seen.flame), along(tip - 2), { tint: COLOURS.cream });

  for (let ember = 0; ember < 4; ember++) {
    const share = cycle(ambientMs, 900, ember / 4);
    brush.dot(
      along(tip + 6 + share * 22, Math.sin(share * 6 + ember * 2) * 2),
      share < 0.5 ? 2 : 1,
      COLOURS.spark,
      1 - share * share,
    );
  }
}

const CHARGE_BEADS = 12;

/** Beads of light gather round a shut lantern's bearer. When the ring is whole, it shines and a star stands on it. */
function drawCharge({ brush, seen, tick, ambientMs }: Frame, hero: Figure): void {
  const { flash } = seen.hero;
  if (!flash) return;

  const share = progress(tick, flash.startsAt, flash.readyAt);
  const pulse = arch(cycle(ambientMs, 700, 0.5));

  for (let bead = 0; bead < CHARGE_BEADS; bead++) {
    const at = around(hero.chest, (bead + 1) / CHARGE_BEADS - 0.25, 15);
    if (bead + 1 > share * CHARGE_BEADS) brush.dot(at, 1, COLOURS.dull, 0.6);
    else brush.stamp(brush.shapes.badge('plus'), at, { tint: share < 1 ? COLOURS.ember : COLOURS.cream });
  }
  if (share < 1) return;

  brush.stamp(brush.shapes.halo(9), flameOf(hero), {
    tint: COLOURS.cream,
    alpha: 0.4 + 0.4 * pulse,
    glowing: true,
  });
  brush.stamp(brush.shapes.badge('burst'), shifted(hero.chest, 0, -16));
}

export function drawLanternLight(frame: Frame, hero: Figure, lamp: Lamp): void {
  const { brush, settings } = frame;
  const alpha = 0.06 + 0.21 * Math.min(1, lamp.radius / (3 * CELL));

  brush.stamp(brush.shapes.halo(15), flameOf(hero), { tint: 0xffbb40, alpha, glowing: true });
  if (!settings.reducedMotion && lamp.radius > 0) drawMotes(frame, lamp);
  drawLeaningFlame(frame, hero);
  drawCharge(frame, hero);
}
