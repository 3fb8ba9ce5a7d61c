import { type Cell, cellOf, sameCell } from '../../core/cell.ts';
import { applyEffects } from '../effects/effect.ts';
import { emit, type Game, rulesOf } from '../game.ts';
import { itemsIn } from '../queries/builds.ts';
import { widening } from './upgrades.ts';

export function bagSize(game: Game): number {
  return rulesOf(game).hero.bagSize + widening(game, 'bag');
}

export function hasRoomFor(game: Game, id: string): boolean {
  return game.content.items.get(id).instant || itemsIn(game.run.hero.bag) < bagSize(game);
}

/** What does not fit is left at the hero's feet. */
export function gainItem(game: Game, id: string): void {
  if (hasRoomFor(game, id)) {
    packItem(game, id);
  } else {
    layItem(game, id, game.run.hero);
    emit(game, { type: 'itemLeft', item: id });
  }
}

/** However full the bag is. */
export function packItem(game: Game, id: string): void {
  const { hero } = game.run;
  const item = game.content.items.get(id);
  const stack = hero.bag.find((held) => held.id === id);

  emit(game, { type: 'itemGained', item: id });

  if (item.instant)
    applyEffects(game, item.effects, { user: hero, target: hero, cause: { kind: 'item', id } });
  else if (stack) stack.count++;
  else hero.bag.push({ id, count: 1 });
}

export function layItem({ run: { floor } }: Game, item: string, at: Cell): void {
  floor.things = [...floor.things, { ...cellOf(at), kind: 'item', item }];
}

/** Whatever was left underfoot for want of room takes its place. */
export function takeOut(game: Game, id: string): void {
  const { hero, floor } = game.run;

  for (const held of hero.bag) if (held.id === id) held.count--;
  hero.bag = hero.bag.filter((held) => held.count > 0);

  const waiting = floor.things.find(
    (thing) => thing.kind === 'item' && !thing.price && sameCell(thing, hero),
  );
  if (waiting?.kind !== 'item' || !hasRoomFor(game, waiting.item)) return;

  floor.things = floor.things.filter((thing) => thing !== waiting);
  packItem(game, waiting.item);
}
