import { type Cell, distanceSquared } from '../../core/cell.ts';
import { directionToward, OFFSETS } from '../../core/direction.ts';
import { clamp, leastBy } from '../../core/numbers.ts';
import type { Awareness, SeenEnemy } from '../../game/perception.ts';
import type { Brush, Paint } from '../brush.ts';
import { COLOURS } from '../colours.ts';
import { characterWidth } from '../pictures/glyphs.ts';
import { type Bounds, CELL, middleOf, type Point, shifted } from '../space.ts';
import { type Figure, FOOT_DROP, isBoss, isEnemy } from './cast.ts';
import type { Frame } from './frame.ts';

const AWARENESS_ICONS: Record<Awareness, string | undefined> = {
  unaware: undefined,
  suspicious: 'icon_suspicious',
  alert: 'icon_alert',
  searching: 'icon_eye',
};

function pointerTint(actor: Figure['actor']): number {
  if (!isEnemy(actor)) return COLOURS.cream;
  return actor.awareness === 'alert' ? COLOURS.danger : COLOURS.sight;
}

/** One picture cannot face four ways, and stealth depends on facing, so a pointer says it outright. */
function drawPointer({ brush }: Frame, figure: Figure): void {
  const { actor, ground, head, resting, scale } = figure;
  if (isBoss(actor) && isEnemy(actor) && actor.awareness === 'alert') return;

  const reach = Math.max(CELL, resting.bitmap.width * scale) / 2 + 2;
  const { x: east, y: south } = OFFSETS[actor.facing];
  const at = south < 0 ? shifted(head, 0, -3) : shifted(ground, east * reach, south > 0 ? FOOT_DROP - 1 : -3);

  brush.stamp(brush.shapes.badge('pointer', actor.facing), at, { tint: pointerTint(actor), alpha: 0.9 });
}

function drawHealth({ brush }: Frame, { actor, ground }: Figure): void {
  const isEngaged = isEnemy(actor) && actor.awareness === 'alert';
  if (actor.health >= actor.maxHealth && actor.shield === 0 && !isBoss(actor) && !isEngaged) return;

  const width = isBoss(actor) ? 32 : 14;
  const left = ground.x - width / 2;
  const top = ground.y + 1;
  const lengthOf = (amount: number) => Math.min(width, Math.ceil((width * amount) / actor.maxHealth));
  const isLow = actor.health <= actor.maxHealth * 0.3;

  brush.box(left - 1, top, width + 2, actor.shield > 0 ? 4 : 3, COLOURS.ink);
  brush.box(left, top + 1, width, 1, COLOURS.wound);
  brush.box(left, top + 1, lengthOf(actor.health), 1, isLow ? COLOURS.ember : COLOURS.health);
  brush.box(left, top + 2, lengthOf(actor.shield), 1, COLOURS.shield);
}

/** A boss, or an enemy that is near or has been fought, needs no "!" to say that it has noticed. */
function moodIcon(enemy: SeenEnemy, hero: Cell): string | undefined {
  if (enemy.dormant) return 'icon_sleep';

  const isPlain =
    enemy.awareness === 'alert' &&
    (enemy.boss ||
      enemy.statuses.length > 0 ||
      enemy.health < enemy.maxHealth ||
      distanceSquared(enemy, hero) <= 5);
  return isPlain ? undefined : AWARENESS_ICONS[enemy.awareness];
}

function bodyOf({ head, ground, resting, scale }: Figure): Bounds {
  const half = (resting.bitmap.width * scale) >> 1;
  return { left: head.x - half, top: head.y, right: head.x + half, bottom: ground.y };
}

function overlap(a: Bounds, b: Bounds): number {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return Math.max(0, across) * Math.max(0, down);
}

/** Icons go over the head, or to whichever side hides less of what is `taken`. They then take that room. */
function drawIcons({ brush, gallery, seen }: Frame, figure: Figure, taken: Bounds[]): void {
  const { actor, head, chest } = figure;
  const names = [
    isEnemy(actor) && moodIcon(actor, seen.hero),
    isEnemy(actor) && actor.elite !== null && 'icon_elite',
    isEnemy(actor) && actor.carriesKey && 'icon_key',
    // Reeling has a sign of its own in the same place.
    ...actor.statuses.map(({ name }) => name !== 'reeling' && `status_${name}`),
  ];
  const icons = names.flatMap((name) => (name && gallery.has(name) && gallery.get(name)) || []);
  if (icons.length === 0) return;

  const width = icons.reduce((sum, { bitmap }) => sum + bitmap.width, 0);
  const height = Math.max(...icons.map(({ bitmap }) => bitmap.height));
  const spotAt = (left: number, bottom: number) => ({
    left,
    top: bottom - height,
    right: left + width,
    bottom,
  });

  const body = bodyOf(figure);
  const above = spotAt(head.x - (width >> 1), head.y - (actor.facing === 'north' ? 6 : 1));
  const spots = [above, spotAt(body.right, chest.y), spotAt(body.left - width, chest.y)];
  const spot =
    leastBy(spots, (each) =>
      Math.round(taken.reduce((sum, other) => sum + overlap(each, other), 0) / CELL),
    ) ?? above;
  taken.push(spot);

  let { left } = spot;
  for (const { plain, bitmap } of icons) {
    brush.place(plain, left, spot.bottom - bitmap.height);
    left += bitmap.width;
  }
}

/** Health, facing and icons go over every body, so that a large one hides none of them. */
export function drawLabels(frame: Frame, figures: readonly Figure[]): void {
  const taken = figures.map(bodyOf);

  for (const figure of figures) {
    drawHealth(frame, figure);
    drawPointer(frame, figure);
    drawIcons(frame, figure, taken);
  }
}

/** An arrow at the edge of the clear part of the screen, for each enemy in sight that the camera cannot fit in. */
export function drawOffScreenEnemies({ brush }: Frame, enemies: readonly SeenEnemy[], clear: Bounds): void {
  for (const enemy of enemies) {
    const middle = middleOf(enemy);
    const at: Point = {
      x: clamp(middle.x, clear.left, clear.right),
      y: clamp(middle.y, clear.top, clear.bottom),
    };
    if (distanceSquared(at, middle) < (CELL * 0.75) ** 2) continue;

    brush.stamp(brush.shapes.badge('pointer', directionToward(at, middle)), at, {
      tint: pointerTint(enemy),
      scale: 2,
    });
  }
}

/** Digits and signs, centred on a point. */
export function drawNumber(brush: Brush, text: string, at: Point, paint: Paint, size = 1): void {
  const advance = characterWidth(size);

  [...text].forEach((character, index) => {
    const offset = (index - (text.length - 1) / 2) * advance;
    brush.stamp(brush.shapes.character(character, size), shifted(at, offset, 0), paint);
  });
}
