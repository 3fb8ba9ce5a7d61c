import { type Cell, sameCell } from '../../core/cell.ts';
import { arenaAround } from '../../world/arena.ts';
import { cellsOf, contains, type Rect } from '../../world/rect.ts';
import { monsterOf } from '../actors/actor.ts';
import type { Game } from '../game.ts';
import type { Creature } from '../run.ts';

/** Null for a monster that has none, or that is met as anything but a boss. */
export function arenaOf(game: Game, creature: Creature): Rect | null {
  const { arena } = monsterOf(game, creature).traits;
  const [post] = creature.mind.patrol;

  return arena && post && creature.stateData.slots.arena?.pitched ? arenaAround(arena, post) : null;
}

export function isHeroInArena(game: Game): boolean {
  const { floor, hero } = game.run;

  return floor.enemies.some((enemy) => {
    const arena = enemy.boss && arenaOf(game, enemy);
    return arena && contains(arena, hero);
  });
}

export function holdsTile(game: Game, cell: Cell, id: string): boolean {
  return game.cache.tiles.at(cell).some((tile) => tile.id === id);
}

/** What the boss stands on is out of the hero's reach, so it does not count. */
export function arenaHolds(game: Game, boss: Creature, id: string): boolean {
  const arena = arenaOf(game, boss);
  return arena !== null && cellsOf(arena).some((cell) => !sameCell(cell, boss) && holdsTile(game, cell, id));
}

export function servantsOf({ run }: Game, master: Creature): Creature[] {
  return run.floor.enemies.filter((enemy) => enemy.master === master.id);
}
