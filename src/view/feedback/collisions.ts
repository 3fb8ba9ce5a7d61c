import { distanceSquared } from '../../core/cell.ts';
import { TICKS_PER_SECOND } from '../../core/ticks.ts';
import { HERO_ID } from '../../game/actors/actor.ts';
import { SHOVE_TICKS } from '../../game/actors/motion.ts';
import type { EventOf } from '../../game/events.ts';
import { COLOURS, colourOf } from '../colours.ts';
import { isExplored } from '../scene/frame.ts';
import { between, CELL, middleOf } from '../space.ts';
import { type Cue, chestOf } from './cue.ts';
import { flare, puffs, shockwave, specks } from './effects.ts';
import { crash, fall, fireball, floodlight, glare, push, rays, skid } from './impacts.ts';

/** A shove's picture has all but arrived by then. */
const ARRIVAL_MS = (500 * SHOVE_TICKS) / TICKS_PER_SECOND;
const BLAST_MS_A_CELL = 45;

function shoved({ who, direction }: EventOf<'shoved'>, cue: Cue): void {
  cue.cast.thrust(who.id, direction, cue.frame.nowMs);
  cue.play(push(chestOf(cue, who), direction));
  cue.shake(1.5);
}

function crashed({ who, into }: EventOf<'crashed'>, cue: Cue): void {
  cue.play({ ...crash(between(middleOf(who), middleOf(into), 0.5)), delayMs: ARRIVAL_MS });
  cue.shake(3.5);
}

function fell({ who, into }: EventOf<'fell'>, { frame, cast, play }: Cue): void {
  const figure = cast.figureOf(who.id);
  const climbsOut = who.id === HERO_ID || frame.seen.enemies.some(({ id }) => id === who.id);

  if (figure && !climbsOut) play(fall(figure, into));
  play(specks(between(middleOf(who), middleOf(into), 0.5), COLOURS.dust, { count: 9, reach: 10, fall: 14 }));
}

function flashed({ at, range, caught }: EventOf<'flashed'>, cue: Cue): void {
  const middle = chestOf(cue, { ...at, id: HERO_ID });
  const reach = (range + 0.5) * CELL;

  cue.play(
    floodlight(at, range),
    flare(middle, COLOURS.gold, 40, 300),
    rays(middle, COLOURS.white, 14, reach),
    shockwave(middle, COLOURS.white, 12, reach, 320),
    glare(COLOURS.white, 0.22, 160),
  );
  cue.shake(2);
  if (caught > 0) cue.stop(60);
}

/** A burst of one cell is a trap going off, and not an explosion. */
function blast({ at, cells }: EventOf<'blast'>, cue: Cue): void {
  const { frame, play } = cue;
  const shown = cells.filter((cell) => isExplored(frame, cell) && frame.ground.lightOn(cell) > 0);
  if (shown.length === 0) return;

  if (cells.length === 1) {
    play(rays(middleOf(at), COLOURS.white, 8, 16, 220));
    return;
  }
  for (const cell of shown) play(fireball(cell, Math.sqrt(distanceSquared(at, cell)) * BLAST_MS_A_CELL));
  play(rays(middleOf(at), COLOURS.spark, 12, 2.4 * CELL), glare(COLOURS.ember, 0.25, 220));
  cue.shake(5);
  cue.stop(60);
}

function tileSlid({ from, to }: EventOf<'tileSlid'>, { frame, cast, play }: Cue): void {
  cast.slide(from, to, frame.nowMs);
  play(skid(from, to));
}

/** Flames need no announcing, and there may be dozens at once. */
function tileChanged({ at, from, to }: EventOf<'tileChanged'>, { frame, play, shake }: Cue): void {
  const [before, after] = [frame.content.tiles.find(from), frame.content.tiles.find(to ?? '')];
  const middle = middleOf(at);
  if (after?.look === 'fire') return;

  if (after?.light) {
    play(flare(middle, colourOf(after.light.colour), 36, 450));
  } else if (before?.solid && before.opaque) {
    play(puffs(middle, COLOURS.dust, { count: 12, reach: 20, fall: -4 }, 700), crash(middle));
    shake(3);
  } else {
    play(puffs(middle, before?.light ? COLOURS.smoke : COLOURS.dust, { count: 5, reach: 10, fall: -8 }));
  }
}

/** The responses to the shove, the flash, and what they set off. */
export const COLLISIONS = { shoved, crashed, fell, flashed, blast, tileSlid, tileChanged };
