import type { Tile } from '../../content/schemas/tiles.ts';
import { type Cell, withinRadius } from '../../core/cell.ts';
import { indexOf } from '../../core/grid.ts';
import { ticksIn } from '../../core/ticks.ts';
import { Fog } from '../../world/fog.ts';
import { COLOURS, colourOf } from '../colours.ts';
import { isMasonry, type LaidTile } from '../ground/surveyor.ts';
import { scatter } from '../noise.ts';
import { CELL, middleOf, type Point, shifted } from '../space.ts';
import { arch, cycle } from '../timing.ts';
import type { Cast } from './cast.ts';
import type { Frame } from './frame.ts';
import { chargeAt, shimmer } from './terrain.ts';
import { drawObject } from './things.ts';

/** `light` runs from 0 for a cell that is only remembered to 1 for one in sight. */
type Look = (frame: Frame, laid: LaidTile, light: number) => void;

/** Beneath the marks, over them, and over the actors too. */
export type Height = 'flat' | 'standing' | 'air';

const REMEMBERED = 0x66789c;
/** Of the cells of a fire, those that shed embers. */
const EMBER_SHARE = 0.35;
const STROKE_TICKS = ticksIn(0.35);

function colourFor({ colour }: Tile, usual: number): number {
  return colour ? colourOf(colour) : usual;
}

const fire: Look = ({ brush, ambientMs }, { cell }, light) => {
  const phase = scatter(cell.x, cell.y);
  const flames = brush.shapes.fire(cycle(light > 0 ? ambientMs : 0, 620, phase));
  const middle = middleOf(cell);

  brush.stamp(flames, shifted(middle, 0, -4), { flipped: phase > 0.5, alpha: 0.3 + 0.7 * light });

  if (phase > EMBER_SHARE) return;

  const rise = cycle(ambientMs, 900, phase * 7);
  const ember = shifted(middle, phase * 40 - 8 + Math.sin(rise * 7) * 2, -12 - rise * 18);
  brush.dot(ember, 1, COLOURS.spark, light * (1 - rise));
};

const smoke: Look = ({ brush, seen, ambientMs }, { cell, tile }, light) => {
  const phase = scatter(cell.x, cell.y);
  const at = shifted(middleOf(cell), 0, -3);
  // Whoever is in it or behind it must still be found.
  const veils = (actor: Cell) => actor.x === cell.x && Math.abs(actor.y - cell.y - 0.5) < 1;
  const isMarked = seen.marks.some(({ cells }) => cells.some(({ x, y }) => x === cell.x && y === cell.y));
  const thickness = isMarked || veils(seen.hero) || seen.enemies.some(veils) ? 0.4 : 0.85;

  brush.stamp(brush.shapes.cloud(cycle(ambientMs, 2000, phase)), at, {
    tint: colourFor(tile, COLOURS.dull),
    alpha: thickness * (0.4 + 0.6 * light),
    flipped: phase > 0.5,
  });

  // What can catch fire glitters, so that colour is not all that tells it from smoke.
  for (let mote = 0; mote < 3 && tile.reactions.some(({ becomes }) => becomes); mote++) {
    const share = cycle(ambientMs, 1300, phase + mote / 3);
    const spot = shifted(at, mote * 8 - 8, Math.round(8 - scatter(cell.x, cell.y, mote) * 10 - share * 8));
    brush.stamp(brush.shapes.glyph('plus'), spot, { tint: COLOURS.cream, alpha: arch(share) * light });
  }
};

const water: Look = (frame, { cell, tile, mask }, light) => {
  const puddle = frame.brush.shapes.puddle(mask, colourFor(tile, COLOURS.shield));
  frame.brush.stamp(puddle, middleOf(cell), { tint: light > 0.5 ? COLOURS.white : REMEMBERED });
  shimmer(frame, cell, light);
};

const pit: Look = ({ brush }, { cell, mask }, light) => {
  brush.stamp(brush.shapes.pit(mask), middleOf(cell), { tint: light > 0.5 ? COLOURS.white : REMEMBERED });
};

const LOOKS: Record<NonNullable<Tile['look']>, [Height, Look]> = {
  fire: ['standing', fire],
  smoke: ['air', smoke],
  water: ['flat', water],
  pit: ['flat', pit],
};

function drawWash({ brush }: Frame, { cell, tile }: LaidTile, light: number): void {
  const tint = colourFor(tile, COLOURS.dull);
  brush.box(cell.x * CELL + 1, cell.y * CELL + 1, CELL - 2, CELL - 2, tint, 0.2 + 0.35 * light);
}

/** What strikes on a beat reddens as the stroke comes, and shows the picture named `_up` for its `_down` just after. */
function drawBeating(frame: Frame, { cell }: LaidTile, sprite: string, period: number, light: number): void {
  const { brush, gallery, tick } = frame;
  const raised = sprite.replace(/_down$/, '_up');
  const isUp = light > 0 && tick % period < STROKE_TICKS && gallery.has(raised);
  const share = light * chargeAt({ at: period, period }, tick);
  const height = Math.round(share * (CELL - 4));

  drawObject(frame, isUp ? raised : sprite, cell, { flat: true });
  brush.box(cell.x * CELL + 2, (cell.y + 1) * CELL - 2 - height, CELL - 4, height, COLOURS.dangerFill, 0.6);
  if (share > 0) brush.stamp(brush.shapes.corners, middleOf(cell), { tint: COLOURS.cream });
}

function drawGlow({ brush, ambientMs }: Frame, at: Point, colour: number): void {
  const radius = 14 + scatter(at.x, at.y, Math.floor(ambientMs / 160)) * 2;
  brush.stamp(brush.shapes.halo(radius), shifted(at, 0, -4), { tint: colour, alpha: 0.4, glowing: true });
}

function drawCracks({ brush, gallery, seen: { hero, map } }: Frame, cell: Cell, sprite: string): void {
  const isShown =
    hero.lantern > 0 && withinRadius(hero, cell, hero.lantern) && map.fog[indexOf(map, cell)] === Fog.VISIBLE;
  const picture = isShown && gallery.get(sprite);
  if (picture) brush.stamp(picture.plain, middleOf(cell));
}

/** What is about to burst or to get up shakes, and a fuse spits. */
function drawProp(frame: Frame, { cell, tile }: LaidTile, sprite: string, cast: Cast): void {
  const { brush, gallery, ambientMs } = frame;
  const size = gallery.get(sprite)?.bitmap;
  const flat = heightOf(tile) === 'flat' || (size?.width === CELL && size.height === CELL);
  const isRestless = tile.hatches || (tile.bursts && tile.solid);
  const jolt = isRestless ? Math.round(Math.sin(ambientMs / 28)) : 0;
  const at = shifted(cast.slideTo(cell, frame.nowMs) ?? middleOf(cell), jolt, 0);

  drawObject(frame, sprite, cell, { flat, shines: Boolean(tile.light), at });
  if (tile.light) drawGlow(frame, at, colourOf(tile.light.colour));
  if (!tile.bursts || !tile.solid) return;

  const spark = brush.shapes.badge(cycle(ambientMs, 160) < 0.5 ? 'burst' : 'twinkle');
  brush.stamp(spark, shifted(at, 2, -13), { tint: COLOURS.spark });
}

/** It does nothing to anyone, so it must not catch the eye as a hazard does. */
function isLitter(tile: Tile): boolean {
  const isInert = tile.reactions.length + tile.effects.length + tile.danger + tile.effort + tile.damage === 0;
  return isInert && tile.layer === 'cover' && heightOf(tile) === 'flat';
}

function drawLitter({ brush, gallery }: Frame, cell: Cell, sprite: string, light: number): void {
  const picture = gallery.get(sprite);
  const strewn = (axis: number) => Math.round(scatter(cell.x, cell.y, axis) * 6 - 3);
  const paint = { alpha: 0.55, flipped: strewn(2) > 0 };

  if (picture)
    brush.stamp(
      light > 0.5 ? picture.plain : picture.remembered,
      shifted(middleOf(cell), strewn(0), strewn(1)),
      paint,
    );
}

function heightOf(tile: Tile): Height {
  if (tile.look) return LOOKS[tile.look][0];
  if (tile.layer === 'air') return 'air';
  return tile.solid || tile.fixed || tile.light ? 'standing' : 'flat';
}

/** A tile that is not one of the tileset's terrains shows its look, its picture, or else a wash of its colour. */
export function drawTiles(frame: Frame, tiles: readonly LaidTile[], cast: Cast, height: Height): void {
  for (const laid of tiles) {
    const { cell, tile } = laid;
    if (heightOf(tile) !== height) continue;

    const light = frame.ground.lightOn(cell);
    if (tile.look) {
      LOOKS[tile.look][1](frame, laid, light);
    } else if (!tile.sprite) {
      drawWash(frame, laid, light);
    } else if (isMasonry(tile)) {
      drawCracks(frame, cell, tile.sprite);
    } else if (isLitter(tile)) {
      drawLitter(frame, cell, tile.sprite, light);
    } else if (tile.beat) {
      drawBeating(frame, laid, tile.sprite, ticksIn(tile.beat), light);
    } else {
      drawProp(frame, laid, tile.sprite, cast);
    }
  }
}
