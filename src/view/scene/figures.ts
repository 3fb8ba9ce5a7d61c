import { COLOURS } from '../colours.ts';
import { CELL, type Point, shifted } from '../space.ts';
import { cycle } from '../timing.ts';
import { aurasOf } from './auras.ts';
import { type Figure, isBoss, isEnemy } from './cast.ts';
import type { Frame } from './frame.ts';
import { drawDangerBorders } from './marks.ts';
import { drawRim, drawSilhouette } from './stances.ts';

/** Actors take only a little of the light's colour, in these steps from near the lantern to far from it. */
const LIGHT_TINTS = [0xffffff, 0xfff8f0, 0xf2eaee, 0xe2dfee];
const CELLS_A_TINT = 2;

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

function drawBrightRim(frame: Frame, figure: Figure): void {
  drawRim(frame, figure, COLOURS.ink, 2);
  drawRim(frame, figure, COLOURS.white);
}

function drawBody(frame: Frame, figure: Figure, lamp: Point): void {
  const { picture, pose, cover, centre, flipped, scale, flash } = figure;
  const auras = aurasOf(frame, figure);
  const cellsAway = Math.hypot(centre.x - lamp.x, centre.y - lamp.y) / CELL;
  const step = Math.min(LIGHT_TINTS.length - 1, Math.floor(cellsAway / CELLS_A_TINT));
  const tint = figure.actor.lit ? LIGHT_TINTS[step] : COLOURS.unlit;
  const alpha = Math.min(figure.presence, ...auras.map(({ opacity }) => opacity ?? 1));

  // The one figure that must be found at a glance, with or without colour.
  if (!isEnemy(figure.actor) && alpha === 1) drawBrightRim(frame, figure);
  for (const { behind } of auras) behind?.(frame, figure);
  frame.brush.stamp(picture.posed(pose, cover), centre, { flipped, scale, tint, alpha });
  if (flash > 0)
    drawSilhouette(frame, figure, 0, 0, COLOURS.white, frame.settings.reducedMotion ? flash / 2 : flash);
  for (const { before } of auras) before?.(frame, figure);
}

/** Whoever stands on a boss's picture is rimmed with light, so as not to be lost in it. */
function isOver({ chest }: Figure, boss: Figure): boolean {
  return Math.hypot(chest.x - boss.chest.x, chest.y - boss.chest.y) < CELL;
}

export function drawFigures(frame: Frame, figures: readonly Figure[], lamp: Point): void {
  const bosses = figures.filter(({ actor }) => isBoss(actor));

  for (const figure of figures) drawShadow(frame, figure);
  for (const boss of bosses) drawBody(frame, boss, lamp);
  drawDangerBorders(frame);

  for (const figure of figures.filter(({ actor }) => !isBoss(actor))) {
    if (bosses.some((boss) => isOver(figure, boss))) drawBrightRim(frame, figure);
    drawBody(frame, figure, lamp);
  }
}
