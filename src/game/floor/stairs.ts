import type { Prize } from '../../content/schemas/branching.ts';
import { type Cell, distanceSquared, sameCell } from '../../core/cell.ts';
import { heal } from '../actors/health.ts';
import { applyEffects } from '../effects/effect.ts';
import { emit, finishRun, type Game, rulesOf } from '../game.ts';
import { drawBoons } from '../hero/boons.ts';
import { fireRelics } from '../hero/relics.ts';
import { restorePp } from '../hero/rewards.ts';
import type { Floor } from '../run.ts';
import { goToFloor } from './enter.ts';

export function stairsAreSealed(floor: Floor): boolean {
  return floor.enemies.some((enemy) => enemy.boss);
}

/** Null for a dungeon with no end. */
export function lastFloor({ content, run }: Game): number | null {
  const { endless, floors } = content.dungeons.get(run.start.dungeon);
  return endless ? null : floors;
}

export function leaveFloor(game: Game): void {
  const { run } = game;
  emit(game, { type: 'floorLeft', floor: run.floor.number });

  // A pack may have lost floors since the run began.
  if (run.floor.number >= (lastFloor(game) ?? Number.POSITIVE_INFINITY)) {
    finishRun(game, 'cleared');
    return;
  }

  const prize = takeBranch(game);
  rest(game);
  if (prize)
    applyEffects(game, prize.effects, {
      user: null,
      target: run.hero,
      cause: { kind: 'prize', id: prize.id },
    });
  if (run.outcome !== 'playing') return;

  const boons = drawBoons(game, prize?.boons);
  if (boons.length === 0) {
    goToFloor(game, run.floor.number + 1);
    return;
  }
  run.prompt = { kind: 'boon', boons };
  emit(game, { type: 'boonsOffered', boons });
}

/** Notes which stairs the hero took, if there was a choice, and gives their prize. */
function takeBranch({ content, run }: Game): Prize | undefined {
  const stairs = run.floor.branches.find((branch) => sameCell(branch, run.hero));
  if (!stairs) return undefined;

  const { x: _x, y: _y, ...branch } = stairs;
  run.route = [...run.route, branch];
  return content.prizes.find(branch.prize ?? '');
}

/** The stairs that the hero has found, the nearest first. */
export function knownStairs({ run: { floor, hero }, cache }: Game): Cell[] {
  const all = floor.branches.length > 0 ? floor.branches : [floor.exit];
  return all
    .filter((cell) => cache.map.isExplored(cell))
    .sort((a, b) => distanceSquared(a, hero) - distanceSquared(b, hero));
}

function rest(game: Game): void {
  const { hero } = game.run;
  const { stairsHealing, stairsPp } = rulesOf(game).growth;

  hero.statuses = [];
  heal(game, hero, hero.maxHealth * stairsHealing);
  restorePp(game, (skill) => Math.ceil(skill.pp * stairsPp));
  fireRelics(game, 'stairs');
}
