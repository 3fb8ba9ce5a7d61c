import type { Catalogues } from '../../content/content.ts';
import type { Cell } from '../../core/cell.ts';
import type { Thing } from '../../game/perception.ts';
import { stairsIn } from '../../game/queries/places.ts';
import { COLOURS, colourOf } from '../colours.ts';
import { scatter } from '../noise.ts';
import { around, CELL, isNear, middleOf, type Point, shifted } from '../space.ts';
import { arch, cycle } from '../timing.ts';
import type { Frame } from './frame.ts';
import { drawNumber } from './labels.ts';

interface ObjectStyle {
  /** It is part of the floor, and casts no shadow. */
  flat?: boolean;
  /** It is as bright out of sight as in it. */
  shines?: boolean;
  /** In pixels. */
  lift?: number;
  /** Where it is, while it slides to its cell. */
  at?: Point | undefined;
}

export function spriteOfThing(content: Catalogues, thing: Thing): string {
  if (thing.kind === 'item') return content.items.find(thing.item)?.sprite ?? 'stand_in';
  if (thing.kind === 'trap') return content.traps.find(thing.trap)?.sprite ?? 'stand_in';
  if (thing.kind === 'event') return content.events.find(thing.event)?.sprite ?? 'shrine';
  return thing.kind === 'relic' ? 'pedestal' : thing.kind;
}

export function drawObject(
  frame: Frame,
  sprite: string,
  cell: Cell,
  { flat, shines, lift = 0, at }: ObjectStyle = {},
): void {
  const { brush, gallery, ground } = frame;
  const picture = gallery.get(sprite);
  if (!picture) return;

  const { width, height } = picture.bitmap;
  const middle = at ?? middleOf(cell);
  const base = middle.y + Math.min(flat ? CELL : 8, height >> 1) + (flat ? 0 : 1);
  const light = shines ? 1 : ground.brightnessOn(cell);
  const left = middle.x - (width >> 1);

  if (!flat) {
    const shadow = brush.shapes.disc(width / 2, 0.35);
    brush.stamp(shadow, { x: middle.x, y: base - 1 }, { tint: COLOURS.ink, alpha: 0.38 });
  }
  if (light < 1) brush.place(picture.remembered, left, base - height - lift);
  if (light > 0) brush.place(picture.plain, left, base - height - lift, { alpha: light });
}

/** Loot twinkles, and props never do, so that the two are not mistaken. */
function twinkle({ brush, ground, ambientMs }: Frame, cell: Cell): void {
  const share = cycle(ambientMs, 1900, scatter(cell.x, cell.y)) * 4;
  if (share >= 1) return;

  const sign = brush.shapes.glyph(arch(share) > 0.6 ? 'twinkle' : 'plus');
  brush.stamp(sign, shifted(middleOf(cell), 4, -4), { alpha: 0.4 + 0.6 * ground.lightOn(cell) });
}

/** Red when the hero cannot pay. */
function drawPrice({ brush, seen }: Frame, cell: Cell, price: number): void {
  const text = `${price}`;
  const at = shifted(middleOf(cell), 3, 10);

  brush.stamp(brush.shapes.badge('rock'), shifted(at, -text.length * 2 - 4, 0), { tint: COLOURS.gold });
  drawNumber(brush, text, at, { tint: price <= seen.hero.gold ? COLOURS.cream : COLOURS.danger });
}

/** A relic floats over it in its family's colour. A gem stands for one that is not known until it is taken. */
function drawPedestal(frame: Frame, pedestal: Thing & { kind: 'relic' }, sprite: string): void {
  const { brush, content, gallery, ambientMs } = frame;
  const relic = content.relics.find(pedestal.relic ?? '');
  const family = content.families.find(relic?.family ?? '');
  const picture = relic && gallery.get(relic.sprite);
  const tint = family ? colourOf(family.colour) : COLOURS.magic;
  const gem = shifted(middleOf(pedestal), 0, -12 - Math.round(arch(cycle(ambientMs, 1600)) * 2));

  drawObject(frame, sprite, pedestal);
  brush.stamp(brush.shapes.halo(14), gem, { tint, alpha: 0.5, glowing: true });
  if (picture) brush.stamp(picture.plain, gem);
  else brush.stamp(brush.shapes.badge('diamond'), gem, { tint, scale: 2 });
  brush.stamp(brush.shapes.glyph('plus'), around(gem, ambientMs / 2000, 9, 0.5));
  if (pedestal.price) drawPrice(frame, pedestal, pedestal.price);
}

function drawThing(frame: Frame, thing: Thing): void {
  const { brush, content, ground, ambientMs } = frame;
  const sprite = spriteOfThing(content, thing);

  if (thing.kind === 'trap') {
    drawObject(frame, sprite, thing, { flat: true });
    brush.stamp(brush.shapes.corners, middleOf(thing), {
      tint: COLOURS.danger,
      alpha: 0.5 + 0.4 * ground.lightOn(thing),
    });
    return;
  }

  if (thing.kind === 'relic') {
    drawPedestal(frame, thing, sprite);
    return;
  }

  const price = thing.kind === 'item' ? thing.price : undefined;
  if (price !== undefined) drawObject(frame, 'shop_rug', thing, { flat: true });

  const floats = (thing.kind === 'item' || thing.kind === 'key') && ground.lightOn(thing) > 0;
  drawObject(frame, sprite, thing, {
    lift: floats ? Math.round(arch(cycle(ambientMs, 1400, thing.x / 3)) * 2) : 0,
  });
  twinkle(frame, thing);
  if (price !== undefined) drawPrice(frame, thing, price);
}

export function drawStairs(frame: Frame): void {
  const { seen, content } = frame;
  for (const stairs of stairsIn(seen)) drawFlight(frame, stairs, seen.stairs?.sealed ?? false);

  // Its prize floats over each, so that the cards of the HUD can be matched to them.
  for (const branch of seen.stairs?.sealed ? [] : seen.branches) {
    const sprite = content.prizes.find(branch.prize ?? '')?.sprite;
    const lift = 9 + Math.round(arch(cycle(frame.ambientMs, 1600)) * 2);
    if (sprite) drawObject(frame, sprite, branch, { flat: true, shines: true, lift });
  }
}

function drawFlight(frame: Frame, stairs: Cell, sealed: boolean): void {
  const { brush, ambientMs } = frame;
  const middle = middleOf(stairs);
  const tint = sealed ? COLOURS.dangerFill : COLOURS.gold;

  drawObject(frame, sealed ? 'stairs_sealed' : 'stairs', stairs, { flat: true, shines: true });
  brush.stamp(brush.shapes.halo(22), middle, {
    tint,
    alpha: 0.14 + 0.1 * arch(cycle(ambientMs, 2200)),
    glowing: true,
  });

  for (let mote = 0; mote < 4 && !sealed; mote++) {
    const share = cycle(ambientMs, 1800, mote * 0.37);
    brush.dot(shifted(middle, mote * 5 - 8, 6 - share * 22), 1, COLOURS.cream, arch(share));
  }
}

export function drawThings(frame: Frame): void {
  for (const thing of frame.seen.things) if (isNear(frame.bounds, thing)) drawThing(frame, thing);
}
