import { ahead } from '../core/direction.ts';
import { landWindUp, perform } from './actions/action.ts';
import { isAlive } from './actors/actor.ts';
import { tickCreature } from './ai/turn.ts';
import type { Command, HeroCommand } from './commands.ts';
import { direct } from './director/director.ts';
import type { GameEvent } from './events.ts';
import { enemyAt } from './floor/ground.ts';
import { look } from './floor/sight.ts';
import { finishRun, type Game, takeEvents } from './game.ts';
import { answerPrompt } from './hero/prompts.ts';
import type { Creature } from './run.ts';
import { tickStatuses } from './statuses/tick.ts';
import { applyTestAction } from './test-mode/actions.ts';
import { tickTiles } from './tiles/tick.ts';

/**
 * Carries out the command, if there is one that can be taken now, and then lets one tick pass.
 * No time passes while a prompt is open or once the run is over.
 */
export function step(game: Game, command?: Command): GameEvent[] {
  const { run } = game;

  if (command && run.outcome === 'playing') obey(game, command);
  if (run.outcome === 'playing' && !run.prompt) passTick(game);
  if (game.cache.sightIsStale) look(game);

  return takeEvents(game);
}

/** Whether the game is waiting for the player: the hero is free to act, or a prompt is open. */
export function awaitsCommand({ run }: Game): boolean {
  return run.outcome === 'playing' && (run.prompt !== null || run.hero.busyUntil <= run.tick);
}

/** Whether a command would be taken although the hero is busy. They can always answer, once an attack has been made. */
export function cutsIn(game: Game, command: Command): boolean {
  const { hero, tick, outcome, prompt } = game.run;
  if (outcome !== 'playing' || prompt || hero.heldUntil > tick) return false;

  if (command.type === 'move') return !enemyAt(game, ahead(hero, command.direction));
  return command.type === 'vault' || command.type === 'shove' || command.type === 'shutter';
}

function obey(game: Game, command: Command): void {
  if (command.type === 'abandon') finishRun(game, 'abandoned');
  else if (command.type === 'test') applyTestAction(game, command);
  else if (command.type === 'choose') answerPrompt(game, command.option);
  else if ((awaitsCommand(game) && !game.run.prompt) || cutsIn(game, command)) heroActs(game, command);
}

function heroActs(game: Game, command: HeroCommand): void {
  const { hero } = game.run;

  if ('direction' in command && command.direction) hero.facing = command.direction;
  perform(game, hero, command);
}

function passTick(game: Game): void {
  const { run } = game;
  run.tick++;

  tickStatuses(game, run.hero);
  landWindUp(game, run.hero);
  tickTiles(game);
  tickEach(game, run.floor.allies);
  tickEach(game, run.floor.enemies);
  if (run.outcome === 'playing') direct(game);
}

/** A list is replaced whenever a creature comes or goes, so this walks those who began the tick. */
function tickEach(game: Game, creatures: readonly Creature[]): void {
  for (const creature of creatures) {
    if (game.run.outcome === 'playing' && isAlive(creature)) tickCreature(game, creature);
  }
}
