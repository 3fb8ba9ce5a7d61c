import { type Cell, cellOf, sameCell } from '../../core/cell.ts';
import { ahead, type Direction } from '../../core/direction.ts';
import { hasTrait, isAlive, isEnemy, isHero } from '../actors/actor.ts';
import { moveTo, SHOVE_TICKS } from '../actors/motion.ts';
import { whoIs } from '../actors/who.ts';
import { actorAt, canEnter } from '../floor/ground.ts';
import { emit, type Game, rulesOf } from '../game.ts';
import { fireRelics, perk } from '../hero/relics.ts';
import { whyUnmoved } from '../queries/numbers.ts';
import { type Slide, slideOf } from '../queries/places.ts';
import type { Actor } from '../run.ts';
import { giveStatus } from '../statuses/statuses.ts';
import { touch } from '../tiles/changes.ts';
import { isChasm } from '../tiles/footing.ts';
import { provoke, traitsOf } from '../traits/trait.ts';
import { hurt } from './damage.ts';
import { die } from './death.ts';

/** Why an actor stays where it is when pushed. */
export function standsFast(game: Game, actor: Actor, by: Actor | null): 'tooHeavy' | 'braced' | undefined {
  if (isHero(actor)) return undefined;

  const { boss, statuses, windUp } = actor;
  const pushed = { boss, statuses, heavy: hasTrait(game, actor, 'heavy'), isWindingUp: Boolean(windUp) };
  return whyUnmoved(
    game.cache.design,
    pushed,
    by !== null && isHero(by) && Boolean(perk(game, 'movesHeavy')),
  );
}

/** Moves an actor until something is in the way. It never makes the hero busy, so it eats no key press. */
export function drag(
  game: Game,
  actor: Actor,
  direction: Direction,
  cells: number,
  by: Actor | null,
): Slide | null {
  if (!isAlive(actor) || standsFast(game, actor, by)) return null;

  const slide = slideOf(actor, direction, cells, {
    isFree: (cell) => canEnter(game, actor, cell),
    isChasm: (cell) => isChasm(game, cell),
    catches: (cell) => catches(game, cell),
  });

  if (slide.ends === 'fall') fall(game, actor, ahead(actor, direction), by);
  else if (!sameCell(slide.to, actor)) moveTo(game, actor, slide.to, 'shove', SHOVE_TICKS);
  return slide;
}

/** As `drag`, but hard enough to hurt on whatever stops it. */
export function push(game: Game, actor: Actor, direction: Direction, cells: number, by: Actor | null): void {
  const slide = drag(game, actor, direction, cells, by);

  if (slide?.ends === 'crash') crash(game, actor, ahead(slide.to, direction), by);
  if (slide && isAlive(actor) && !isHero(actor)) {
    for (const { trait, bearer } of traitsOf(game, actor)) trait.onPushed?.(bearer);
  }
}

/** A wall stuns a monster. The hero must always be able to answer, so it hurts them instead. */
export function crash(game: Game, actor: Actor, into: Cell, by: Actor | null): void {
  if (!isAlive(actor)) return;

  const { crashPower, crashStun } = rulesOf(game).combat;
  const other = actorAt(game, into);
  const damage = (crashPower * (by?.attack ?? 10)) / 10;

  emit(game, { type: 'crashed', who: whoIs(game, actor), into: cellOf(into) });
  touch(game, into, 'crash');

  if (other && !isHero(actor) && provoke(game, other, { by: 'swallow', body: actor })) return;

  if (other && other !== actor) {
    for (const body of [actor, other])
      hurt(game, body, isHero(body) ? damage / 2 : damage, { kind: 'crash' }, by);
  } else if (isHero(actor)) {
    hurt(game, actor, damage / 2, { kind: 'crash' }, by);
  } else {
    giveStatus(game, actor, 'stun', crashStun);
    if (isEnemy(actor)) fireRelics(game, 'slam', actor);
  }
}

/** The hero or an elite climbs out where they stood, hurt. Any other monster is gone, and its loot with it. */
function fall(game: Game, actor: Actor, into: Cell, by: Actor | null): void {
  emit(game, { type: 'fell', who: whoIs(game, actor), into });

  if (isHero(actor) || actor.elite || hasTrait(game, actor, 'blackhole')) {
    hurt(game, actor, actor.maxHealth * rulesOf(game).combat.fallShare, { kind: 'fall' }, by);
  } else {
    actor.health = 0;
    die(game, actor, by, { kind: 'fall' });
  }
}

/** Whoever is thrown onto a trap or into danger stops there. */
function catches({ run: { floor }, cache }: Game, cell: Cell): boolean {
  const isTrap = (thing: Cell & { kind: string }) => thing.kind === 'trap' && sameCell(thing, cell);
  return (
    floor.hiddenTraps.some(isTrap) ||
    floor.things.some(isTrap) ||
    cache.tiles.at(cell).some((tile) => tile.danger > 0)
  );
}
