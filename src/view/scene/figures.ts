import { OFFSETS } from '../../core/direction.ts';
import type { Awareness, SeenEnemy } from '../../game/perception.ts';
import { COLOURS } from '../colours.ts';
import { CELL, type Point, shifted } from '../space.ts';
import { cycle } from '../timing.ts';
import { aurasOf, drawSilhouette } from './auras.ts';
import { type Figure, FOOT_DROP, isBoss, isEnemy } from './cast.ts';
import type { Frame } from './frame.ts';

/** Actors take only a little of the light's colour, in these steps from near the lantern to far from it. */
const LIGHT_TINTS = [0xffffff, 0xfff8f0, 0xf2eaee, 0xe2dfee];
const CELLS_A_TINT = 2;

const AWARENESS_ICONS: Record<Awareness, string | undefined> = {
  unaware: undefined,
  suspicious: 'icon_suspicious',
  alert: 'icon_alert',
  searching: 'icon_eye',
};

function pointerTint({ actor }: Figure): number {
  if (!isEnemy(actor)) return COLOURS.cream;
  return actor.awareness === 'alert' ? COLOURS.danger : COLOURS.sight;
}

function drawShadow({ brush, ambientMs }: Frame, { resting, scale, cover, ground }: Figure): void {
  const radius = resting.bitmap.width * scale * (resting.hovers ? 0.22 : 0.34);

  if (cover === 'water') {
    const share = cycle(ambientMs, 1100, 0.3);
    const paint = { tint: COLOURS.frost, alpha: 0.9 - share * 0.8 };
    brush.stamp(brush.shapes.ring(radius + share * 4, 0.35), shifted(ground, 0, -4), paint);
  } else if (cover === 'none') {
    brush.stamp(brush.shapes.disc(radius, 0.33), shifted(ground, 0, -1), { tint: COLOURS.ink, alpha: 0.4 });
  }
}

function drawBody(frame: Frame, figure: Figure, lamp: Point): void {
  const { picture, pose, cover, centre, flipped, scale, flash } = figure;
  const auras = aurasOf(figure);
  const cellsAway = Math.hypot(centre.x - lamp.x, centre.y - lamp.y) / CELL;
  const tint = LIGHT_TINTS[Math.min(LIGHT_TINTS.length - 1, Math.floor(cellsAway / CELLS_A_TINT))];
  const alpha = Math.min(figure.presence, ...auras.map(({ opacity }) => opacity ?? 1));

  for (const { behind } of auras) behind?.(frame, figure);
  frame.brush.stamp(picture.posed(pose, cover), centre, { flipped, scale, tint, alpha });
  if (flash > 0)
    drawSilhouette(frame, figure, 0, 0, COLOURS.white, frame.settings.reducedMotion ? flash / 2 : flash);
  for (const { before } of auras) before?.(frame, figure);
}

/** One picture cannot face four ways, and stealth depends on facing, so a pointer says it outright. */
function drawPointer({ brush }: Frame, figure: Figure): void {
  const { actor, ground, head, resting, scale } = figure;
  const reach = Math.max(CELL, resting.bitmap.width * scale) / 2 + 2;
  const { x: east, y: south } = OFFSETS[actor.facing];
  const at = south < 0 ? shifted(head, 0, -3) : shifted(ground, east * reach, south > 0 ? FOOT_DROP - 1 : -3);

  brush.stamp(brush.shapes.badge('pointer', actor.facing), at, { tint: pointerTint(figure), alpha: 0.9 });
}

export function drawFigures(frame: Frame, figures: readonly Figure[], lamp: Point): void {
  for (const figure of figures) drawShadow(frame, figure);
  for (const figure of figures) drawBody(frame, figure, lamp);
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

function moodIcon({ dormant, awareness }: SeenEnemy): string | undefined {
  return dormant ? 'icon_sleep' : AWARENESS_ICONS[awareness];
}

/** Icons go over the head, or beside the body when someone stands just north and would be hidden. */
function drawIcons({ brush, gallery }: Frame, figure: Figure, figures: readonly Figure[]): void {
  const { actor, head, chest, resting, scale } = figure;
  const names = [isEnemy(actor) && moodIcon(actor), ...actor.statuses.map(({ name }) => `status_${name}`)];
  const icons = names.flatMap((name) => (name && gallery.has(name) && gallery.get(name)) || []);
  const width = icons.reduce((sum, { bitmap }) => sum + bitmap.width, 0);

  const isCrowded = figures.some(
    (other) =>
      other !== figure && Math.hypot(other.chest.x - head.x, other.chest.y - head.y + CELL / 3) < CELL * 0.6,
  );
  const bottom = isCrowded ? chest.y : head.y - (actor.facing === 'north' ? 6 : 1);
  let left = head.x + (isCrowded ? (resting.bitmap.width * scale) >> 1 : -(width >> 1));

  for (const { plain, bitmap } of icons) {
    brush.place(plain, left, bottom - bitmap.height);
    left += bitmap.width;
  }
}

/** Health, facing and icons go over every body, so that a large one hides none of them. */
export function drawLabels(frame: Frame, figures: readonly Figure[]): void {
  for (const figure of figures) {
    drawHealth(frame, figure);
    drawPointer(frame, figure);
    drawIcons(frame, figure, figures);
  }
}
