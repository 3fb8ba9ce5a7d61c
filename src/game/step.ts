import { isAlive } from './actors/actor.ts';
import { tickStatuses } from './combat/lingering.ts';
import { landCasting } from './combat/skills.ts';
import type { Command } from './commands.ts';
import { direct } from './enemies/director.ts';
import { tickEnemy } from './enemies/turn.ts';
import type { GameEvent } from './events.ts';
import { finishRun, type Game, takeEvents } from './game.ts';
import { heroActs } from './hero/act.ts';
import { answerPrompt } from './hero/prompts.ts';
import { terrainOf } from './terrain/terrain-rule.ts';
import { applyTestAction } from './test-mode/actions.ts';

/**
 * Carries out the command, if there is one that can be taken now, and then lets one tick pass.
 * No time passes while a prompt is open or once the run is over.
 */
export function step(game: Game, command?: Command): GameEvent[] {
  const { run } = game;

  if (command && run.outcome === 'playing') obey(game, command);
  if (run.outcome === 'playing' && !run.prompt) passTick(game);

  return takeEvents(game);
}

/** Whether the game is waiting for the player: the hero is free to act, or a prompt is open. */
export function awaitsCommand({ run }: Game): boolean {
  return run.outcome === 'playing' && (run.prompt !== null || run.hero.busyUntil <= run.tick);
}

function obey(game: Game, command: Command): void {
  if (command.type === 'abandon') finishRun(game, 'abandoned');
  else if (command.type === 'test') applyTestAction(game, command);
  else if (command.type === 'choose') answerPrompt(game, command.option);
  else if (awaitsCommand(game) && !game.run.prompt) heroActs(game, command);
}

function passTick(game: Game): void {
  const { run } = game;
  run.tick++;

  tickStatuses(game, run.hero);
  landCasting(game, run.hero);
  terrainOf(game).onTick?.(game);

  // The list is replaced whenever an enemy comes or goes, so this walks those who began the tick.
  for (const enemy of run.floor.enemies) {
    if (run.outcome !== 'playing') return;
    if (isAlive(enemy)) tickEnemy(game, enemy);
  }
  direct(game);
}
