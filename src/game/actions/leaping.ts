import { cellOf, sameCell } from '../../core/cell.ts';
import { ahead, type Direction, directionToward } from '../../core/direction.ts';
import { FLOOR, indexOf } from '../../core/grid.ts';
import { ticksIn } from '../../core/ticks.ts';
import { hasTrait, isHero } from '../actors/actor.ts';
import { moveTo, swapPlaces } from '../actors/motion.ts';
import { isReady, startCooldown, ticksFor } from '../actors/timing.ts';
import { targetOf } from '../ai/targets.ts';
import { creatureAt, enemyAt, isFree } from '../floor/ground.ts';
import { type Game, rulesOf } from '../game.ts';
import { fireRelics, perk } from '../hero/relics.ts';
import { vaultWay } from '../queries/places.ts';
import type { Actor } from '../run.ts';
import { terrainAt } from '../tiles/footing.ts';
import type { Action } from './action.ts';
import { makeFootfall } from './walking.ts';

/** A teleporter needs a moment to find its feet, which is its target's chance to turn round. */
const LANDING_TICKS = 24;

/** Over one body, trap or hazard, to the cell beyond it, or else round the corner. No enemy can seal the way. */
export const vault: Action<'vault'> = {
  dodges: true,

  refusal(game, actor) {
    const hurdle = enemyAt(game, ahead(actor, actor.facing));

    if (hurdle && hasTrait(game, hurdle, 'flying')) return 'tooHigh';
    if (!isReady(game, actor, 'vault')) return 'vaultNotReady';
    if (!facesHurdle(game, actor)) return 'nothingToVault';
    return wayOver(game, actor) ? undefined : 'noRoomToLand';
  },

  recovery: vaultTicks,

  resolve(game, actor) {
    const hurdle = ahead(actor, actor.facing);
    const from = cellOf(actor);
    const enemy = enemyAt(game, hurdle);
    const cooldown = rulesOf(game).hero.vaultCooldown * (perk(game, 'vaultCooldown') ?? 1);

    actor.facing = wayOver(game, actor) ?? actor.facing;
    startCooldown(game, actor, 'vault', ticksIn(cooldown));

    const landing = ahead(hurdle, actor.facing);
    const ally = creatureAt(game, landing);
    if (ally) swapPlaces(game, actor, ally, 'vault', vaultTicks(game, actor));
    else moveTo(game, actor, landing, 'vault', vaultTicks(game, actor));

    if (enemy) fireRelics(game, 'vault', enemy);
    fireRelics(game, 'leap', actor, [from]);
    makeFootfall(game);
  },
};

/** Standing on the marked cell foils the jump. */
export const teleport: Action<'teleport'> = {
  aim: (_game, _actor, { to }) => [to],
  windUp: (game, actor, { seconds }) => ticksFor(game, actor, seconds),
  recovery: () => LANDING_TICKS,
  mark: () => ({ kind: 'teleport', skill: null }),

  resolve(game, actor, { to }) {
    if (!isFree(game, to)) return;

    moveTo(game, actor, to, 'jump', 1);
    if (!isHero(actor)) actor.facing = directionToward(actor, targetOf(game, actor));
  },
};

function vaultTicks(game: Game, actor: Actor): number {
  return ticksFor(game, actor, rulesOf(game).hero.vaultTime);
}

function facesHurdle(game: Game, actor: Actor): boolean {
  const hurdle = ahead(actor, actor.facing);
  if (game.cache.tiles.at(hurdle).some((tile) => tile.chasm || tile.pushable || tile.danger > 0)) return true;
  if (terrainAt(game, hurdle) === 'wall') return perk(game, 'vaultsWalls') === true;

  const isTrap = game.run.floor.things.some((thing) => thing.kind === 'trap' && sameCell(thing, hurdle));
  return isTrap || creatureAt(game, hurdle) !== undefined || perk(game, 'vaultsFreely') === true;
}

/** A wall is cleared only straight ahead. An ally makes room, or one that waited beyond a trap would bar the way. */
function wayOver(game: Game, actor: Actor): Direction | undefined {
  const way = vaultWay(
    actor,
    actor.facing,
    (cell) => terrainAt(game, cell) !== 'wall' && !enemyAt(game, cell),
  );
  return way === actor.facing ||
    game.cache.tiles.clear.cells[indexOf(game.run.floor, ahead(actor, actor.facing))] === FLOOR
    ? way
    : undefined;
}
