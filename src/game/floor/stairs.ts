import { heal } from '../actors/health.ts';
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

  rest(game);
  if (run.outcome !== 'playing') return;

  const boons = drawBoons(game);
  if (boons.length === 0) {
    goToFloor(game, run.floor.number + 1);
    return;
  }
  run.prompt = { kind: 'boon', boons };
  emit(game, { type: 'boonsOffered', boons });
}

function rest(game: Game): void {
  const { hero } = game.run;
  const { stairsHealing, stairsPp } = rulesOf(game).growth;

  hero.statuses = [];
  heal(game, hero, hero.maxHealth * stairsHealing);
  restorePp(game, (skill) => Math.ceil(skill.pp * stairsPp));
  fireRelics(game, 'stairs');
}
