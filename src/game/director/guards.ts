import type { Guard } from '../../world/passes/plan.ts';
import { isFree, nearestFree } from '../floor/ground.ts';
import type { Game } from '../game.ts';
import { spawnEnemy } from './spawn.ts';

/** They begin dormant, so that a floor may hold more than its limit of bodies. */
export function postGuards(game: Game, guards: readonly Guard[]): void {
  const { floor } = game.run;

  for (const guard of guards) {
    const placed = floor.rooms[guard.room];
    // Another guard's swarm may have taken its cell.
    const at = isFree(game, guard) ? guard : nearestFree(game, guard);
    if (!placed || !at) continue;

    const { x, y, width, height } = placed;
    const room = { x, y, width, height };
    const { monster, facing, elite = null } = guard;

    // What lives for the light leaves any post for it.
    const isLoose = game.content.monsters.get(monster).traits.lightSeeking !== undefined;

    spawnEnemy(game, {
      monster,
      elite,
      at,
      origin: 'room',
      rewards: true,
      room: isLoose ? null : room,
    }).facing = facing;
    for (const enemy of floor.enemies) enemy.dormant = true;
  }
}
