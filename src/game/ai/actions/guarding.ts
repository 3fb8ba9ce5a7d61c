// A room's monsters hold their room, so that waking them and waiting in the corridor wins nothing.
import { type Cell, sameCell } from '../../../core/cell.ts';
import { contains, distanceFrom, type Rect } from '../../../world/rect.ts';
import { fellowsOf, monsterOf } from '../../actors/actor.ts';
import { isFree } from '../../floor/ground.ts';
import type { Game } from '../../game.ts';
import type { Creature } from '../../run.ts';
import { isInLine, targetOf } from '../targets.ts';
import { bide, stepToward } from '../walking.ts';
import { useSkill } from './casting.ts';
import { flank } from './hunting.ts';

const COVER_STEPS = 8;

/** What it does in place of its tree while its target stays outside, or null if it has no such duty now. */
export function holdRoom(game: Game, guard: Creature): string[] | null {
  const { room, awareness } = guard.mind;
  if (!room || awareness !== 'alert' || distanceFrom(room, targetOf(game, guard)) <= 1) return null;

  const brawlers = fellowsOf(game, guard).filter(
    (other) =>
      other.mind.room && sameCell(other.mind.room, room) && monsterOf(game, other).archetype === 'Melee',
  );
  // The first follows a few steps past the door, as its tree says, and the second comes round by the other way.
  const rank = brawlers.indexOf(guard);
  guard.mind.sallying = rank === 1;
  if (rank === 0) return null;

  if (useSkill(game, guard)) return ['holdRoom', 'useSkill'];
  if (rank === 1 && flank(game, guard)) return ['holdRoom', 'flank'];
  if (rank === 1 && distanceFrom(room, guard) > 1) return null;

  takeCover(game, guard, room);
  return ['holdRoom', 'takeCover'];
}

function takeCover(game: Game, guard: Creature, room: Rect): void {
  const target = targetOf(game, guard);
  const isCover = (cell: Cell) =>
    contains(room, cell) &&
    (sameCell(cell, guard) || isFree(game, cell)) &&
    ((cell.x !== target.x && cell.y !== target.y) || !isInLine(game, target, cell));
  const cover = game.cache.scratch.measureFrom(guard, COVER_STEPS).reachedCells().find(isCover);

  if (!cover || !stepToward(game, guard, cover, 'chase')) bide(game, guard);
}
