import { type Cell, sameCell } from '../../core/cell.ts';
import { ahead, type Direction, SIDES } from '../../core/direction.ts';
import { ticksIn } from '../../core/ticks.ts';
import { moveTo } from '../actors/motion.ts';
import { hold, ticksFor } from '../actors/timing.ts';
import { enemyAt, isFree, terrainAt } from '../floor/ground.ts';
import { type Game, refuse, rulesOf } from '../game.ts';
import { fireRelics, perk } from './relics.ts';
import { makeFootfall } from './walk.ts';

/** Over one enemy or trap, to the cell beyond it, or else round the corner. No enemy can seal the way. */
export function vault(game: Game): void {
  const { hero, tick } = game.run;
  const hurdle = ahead(hero, hero.facing);
  const ways = waysOver(game, hurdle);
  const way = ways.find((direction) => isFree(game, ahead(hurdle, direction)));

  if (tick < hero.vaultReadyAt) refuse(game, 'vaultNotReady');
  else if (ways.length === 0) refuse(game, 'nothingToVault');
  else if (!way) refuse(game, 'noRoomToLand');
  else leap(game, hurdle, way);
}

function waysOver(game: Game, hurdle: Cell): Direction[] {
  const { hero, floor } = game.run;
  if (terrainAt(floor, hurdle) === 'wall') return perk(game, 'vaultsWalls') ? [hero.facing] : [];

  const isTrap = floor.things.some((thing) => thing.kind === 'trap' && sameCell(thing, hurdle));
  return isTrap || enemyAt(game, hurdle) ? [hero.facing, ...SIDES[hero.facing]] : [];
}

function leap(game: Game, hurdle: Cell, way: Direction): void {
  const { hero, tick } = game.run;
  const { vaultTime, vaultCooldown } = rulesOf(game).hero;
  const ticks = ticksFor(game, hero, vaultTime);
  const enemy = enemyAt(game, hurdle);

  hero.facing = way;
  hero.vaultReadyAt = tick + ticksIn(vaultCooldown * (perk(game, 'vaultCooldown') ?? 1));
  hold(game, hero, ticks);
  moveTo(game, hero, ahead(hurdle, way), 'vault', ticks);

  if (enemy) fireRelics(game, 'vault', enemy);
  makeFootfall(game);
}
