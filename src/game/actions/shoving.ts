import type { Tile } from '../../content/schemas/tiles.ts';
import { type Cell, cellOf, sameCell } from '../../core/cell.ts';
import { ahead } from '../../core/direction.ts';
import { ticksIn } from '../../core/ticks.ts';
import { isAlive } from '../actors/actor.ts';
import { hold, interrupt, isReady, startCooldown, ticksFor } from '../actors/timing.ts';
import { whoIs } from '../actors/who.ts';
import { alert } from '../ai/awareness.ts';
import { makeFightNoise } from '../combat/attack.ts';
import { reportUnharmed } from '../combat/damage.ts';
import { crash, push, standsFast } from '../combat/push.ts';
import { isStairs } from '../floor/exits.ts';
import { actorAt, enemyAt, isFree } from '../floor/ground.ts';
import { emit, type Game, rulesOf } from '../game.ts';
import { fireRelics } from '../hero/relics.ts';
import { slideOf } from '../queries/places.ts';
import type { Actor, Creature } from '../run.ts';
import { layTile, reactsTo, replaceTile, touch } from '../tiles/changes.ts';
import { isChasm } from '../tiles/footing.ts';
import { ringsWhenShoved } from '../traits/armour.ts';
import { provoke } from '../traits/trait.ts';
import type { Action } from './action.ts';

/** Whoever is shoved needs this long to find its feet, so that it does not walk straight back. */
const STAGGER_TICKS = 27;

/** Pushes an enemy or a barrel, or slams a door. */
export const shove: Action<'shove'> = {
  dodges: true,

  refusal(game, hero) {
    const front = ahead(hero, hero.facing);
    const enemy = enemyAt(game, front);

    if (!isReady(game, hero, 'shove')) return 'shoveNotReady';
    if (enemy) return ringsWhenShoved(game, enemy) ? undefined : standsFast(game, enemy, hero);
    return pushableAt(game, front) || reactsTo(game, front, 'shove') ? undefined : 'nothingToShove';
  },

  recovery: (game, hero) => ticksFor(game, hero, rulesOf(game).hero.shoveTime),

  resolve(game, hero) {
    const front = ahead(hero, hero.facing);
    const enemy = enemyAt(game, front);
    const tile = pushableAt(game, front);

    if (enemy || tile) startCooldown(game, hero, 'shove', ticksIn(rulesOf(game).hero.shoveCooldown));
    emit(game, { type: 'shoved', who: whoIs(game, hero), direction: hero.facing });

    if (enemy && ringsWhenShoved(game, enemy)) ring(game, hero, enemy);
    else if (enemy) shoveEnemy(game, hero, enemy);
    else if (tile) shoveTile(game, hero, front, tile);
    touch(game, front, 'shove');
    makeFightNoise(game, hero, []);
  },
};

function ring(game: Game, hero: Actor, enemy: Creature): void {
  alert(game, enemy);
  if (!provoke(game, enemy, { by: 'shove' })) reportUnharmed(game, { target: enemy, by: hero }, 'armoured');
}

function shoveEnemy(game: Game, hero: Actor, enemy: Creature): void {
  const doorway = reactsTo(game, enemy, 'shove') ? cellOf(enemy) : null;

  interrupt(game, enemy);
  hold(game, enemy, STAGGER_TICKS);
  push(game, enemy, hero.facing, rulesOf(game).hero.shoveCells, hero);
  if (doorway) crash(game, enemy, doorway, hero);
  alert(game, enemy);
  if (isAlive(enemy)) fireRelics(game, 'shove', enemy);
}

function shoveTile(game: Game, hero: Actor, from: Cell, tile: Tile): void {
  const { floor } = game.run;
  const isBare = (cell: Cell) =>
    !isStairs(floor, cell) &&
    !game.cache.tiles.at(cell).some((other) => other.fixed && other.layer === tile.layer) &&
    !floor.things.some((thing) => sameCell(thing, cell));
  const { to, ends } = slideOf(from, hero.facing, tile.rolls ?? rulesOf(game).hero.shoveCells, {
    isFree: (cell) => isFree(game, cell) && isBare(cell),
    isChasm: (cell) => isChasm(game, cell),
    catches: () => false,
  });
  const beneath = game.cache.tiles.at(to).filter((other) => other !== tile);

  emit(game, { type: 'tileSlid', tile: tile.id, from, to });
  replaceTile(game, from, tile, undefined);
  if (ends === 'fall') return;

  layTile(game, to, tile.id);
  for (const tag of beneath.flatMap(({ tags }) => tags)) touch(game, to, tag);
  if (ends !== 'crash') return;

  const struck = actorAt(game, ahead(to, hero.facing));
  if (struck && provoke(game, struck, { by: 'missile', tiles: [tile] })) {
    emit(game, { type: 'blast', tile: tile.id, at: cellOf(struck), cells: [cellOf(struck), to] });
    replaceTile(game, to, tile, undefined);
    return;
  }
  if (struck) crash(game, struck, to, hero);
  touch(game, to, 'crash');
}

function pushableAt(game: Game, cell: Cell): Tile | undefined {
  return game.cache.tiles.at(cell).find((tile) => tile.pushable);
}
