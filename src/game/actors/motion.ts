import { type Cell, cellOf, sameCell } from '../../core/cell.ts';
import { look } from '../floor/sight.ts';
import { meetThings, springTrap } from '../floor/triggers.ts';
import { emit, type Game } from '../game.ts';
import { noteLightMoved } from '../light/light.ts';
import type { Motion } from '../perception.ts';
import type { Actor } from '../run.ts';
import { meetTiles, tendFlames } from '../tiles/arrival.ts';
import { isHero } from './actor.ts';
import { interrupt } from './timing.ts';
import { whoIs } from './who.ts';

export const SHOVE_TICKS = 9;

/** Takes the new cell at once, and meets what is there. The picture slides after it for `ticks`. */
export function moveTo(game: Game, actor: Actor, to: Cell, kind: Motion['kind'], ticks: number): void {
  setDown(game, actor, to, kind, ticks);
  arrive(game, actor, kind);
}

/** Both have moved before either meets anything, so that no rule ever sees two in one cell. */
export function swapPlaces(game: Game, one: Actor, other: Actor, kind: Motion['kind'], ticks: number): void {
  const first = cellOf(one);

  setDown(game, one, other, kind, ticks);
  setDown(game, other, first, kind, ticks);
  arrive(game, one, kind);
  arrive(game, other, kind);
}

function setDown(game: Game, actor: Actor, to: Cell, kind: Motion['kind'], ticks: number): void {
  const from = cellOf(actor);
  const { tick } = game.run;

  actor.x = to.x;
  actor.y = to.y;
  actor.motion = { kind, from, startsAt: tick, endsAt: tick + ticks };
  // Its marks were aimed from the cell that it has lost.
  if (!isHero(actor)) interrupt(game, actor);
  noteLightMoved(game, actor);

  emit(game, { type: 'moved', who: whoIs(game, actor), from, kind });
}

function arrive(game: Game, actor: Actor, kind: Motion['kind']): void {
  if (!isHero(actor)) {
    // Enemies know where the traps are, and only meet one when they are thrown onto it.
    if (kind === 'shove') springTrap(game, actor);
    meetTiles(game, actor);
    return;
  }

  for (const point of game.run.floor.points) {
    if (point.state === 'armed' && sameCell(point, actor)) point.state = 'walkedOn';
  }
  tendFlames(game);
  meetTiles(game, actor);
  look(game);
  meetThings(game);
}
