import { sameCell } from '../../core/cell.ts';
import { whoIs } from '../actors/who.ts';
import { applyEffects } from '../effects/effect.ts';
import { dice, emit, type Game } from '../game.ts';
import { gainItem } from '../hero/bag.ts';
import { drawRelic, gainRelic } from '../hero/boons.ts';
import { offerPedestal } from '../hero/pedestals.ts';
import { perk } from '../hero/relics.ts';
import { gainGold } from '../hero/rewards.ts';
import type { Thing } from '../perception.ts';
import type { Actor } from '../run.ts';

/** Sets off the trap under an actor, found or not. */
export function springTrap(game: Game, victim: Actor): void {
  const { floor } = game.run;
  const isUnderfoot = (thing: Thing) => thing.kind === 'trap' && sameCell(thing, victim);
  const trap = floor.hiddenTraps.find(isUnderfoot) ?? floor.things.find(isUnderfoot);
  if (trap?.kind !== 'trap') return;

  remove(game, trap);
  emit(game, { type: 'triggerActivated', kind: 'trap', trap: trap.trap, who: whoIs(game, victim) });
  applyEffects(game, game.content.traps.get(trap.trap).effects, {
    user: null,
    target: victim,
    cause: { kind: 'trap', id: trap.trap },
  });
}

/** The hero meets whatever lies on their cell. */
export function meetThings(game: Game): void {
  const { run } = game;
  const { x, y } = run.hero;

  // Nearly every step meets nothing, and a large floor has thousands of things.
  const isUnderfoot = (thing: Thing) => thing.x === x && thing.y === y;
  if (!run.floor.things.some(isUnderfoot) && !run.floor.hiddenTraps.some(isUnderfoot)) return;

  if (!perk(game, 'ignoresTraps')) springTrap(game, run.hero);

  for (const thing of run.floor.things) {
    // An item or trap that moves the hero has met things of its own by now, so each is checked afresh.
    const stillThere = sameCell(thing, run.hero) && run.floor.things.includes(thing);
    if (stillThere && run.outcome === 'playing') meet(game, thing);
  }
}

export function openEvent(game: Game, event: string): void {
  const { run } = game;

  run.prompt = { kind: 'event', event };
  emit(game, { type: 'triggerActivated', kind: 'event', event, who: whoIs(game, run.hero) });
}

function meet(game: Game, thing: Thing): void {
  const { run } = game;
  if (thing.kind === 'trap' || (thing.kind === 'event' && run.prompt)) return;

  // Nobody stops to shop in the middle of a dodge.
  const isHunted = run.floor.enemies.some((enemy) => enemy.windUp && game.cache.map.isVisible(enemy));

  if (thing.kind === 'item' && thing.price) {
    if (!isHunted) run.prompt ??= { kind: 'ware', item: thing.item, price: thing.price };
    return;
  }
  if (thing.kind === 'relic' && (thing.price || thing.choice)) {
    if (!isHunted) offerPedestal(game, thing);
    return;
  }
  remove(game, thing);

  if (thing.kind === 'coins') gainGold(game, thing.amount, thing);
  else if (thing.kind === 'item') gainItem(game, thing.item);
  else if (thing.kind === 'chest') openChest(game);
  else if (thing.kind === 'relic') takeRelic(game, thing.relic);
  else if (thing.kind === 'key') takeKey(game);
  else openEvent(game, thing.event);
}

/** With no relic left to find, a pedestal pays as a chest does. */
function takeRelic(game: Game, shown: string | undefined): void {
  const relic = shown && !game.run.hero.relics.includes(shown) ? shown : drawRelic(game, 'loot');

  if (relic) gainRelic(game, relic);
  else openChest(game);
}

function takeKey(game: Game): void {
  game.run.floor.keys++;
  emit(game, { type: 'keyGained' });
}

function openChest(game: Game): void {
  const { hero } = game.run;
  const { loot, items } = game.cache.design;
  const item = dice(game, 'loot').pickWeighted(items);

  emit(game, { type: 'triggerActivated', kind: 'loot', who: whoIs(game, hero) });
  gainGold(game, loot.chestCoins, hero);
  if (item) gainItem(game, item.id);
}

function remove({ run: { floor } }: Game, thing: Thing): void {
  floor.things = floor.things.filter((other) => other !== thing);
  floor.hiddenTraps = floor.hiddenTraps.filter((other) => other !== thing);
}
