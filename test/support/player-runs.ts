import { commandOf } from '../../src/balance/bot-run.ts';
import { perceive } from '../../src/game/perceive.ts';
import { awaitsCommand } from '../../src/game/step.ts';
import { BOTS } from '../../src/pilot/bots/index.ts';
import { beginPlayerRun } from '../../src/records/player-run.ts';
import { payOut } from '../../src/records/progress/payout.ts';
import { newProfile } from '../../src/records/progress/profile.ts';
import { writeSave } from '../../src/records/saves/save-file.ts';
import { restoreRun, saveRun } from '../../src/records/saves/saved-run.ts';

const MOST_TICKS = 200_000;
const MOST_SEEDS = 30;

/** Lets the careful bot play until `stop(seen, its next command)`. False if the run ended first. */
export function playUntil(
  { tracked, content },
  stop = (_seen, _command) => false,
  onEvents = (_events) => {},
  botName = 'careful',
) {
  const bot = BOTS[botName](content, tracked.start.seed);

  while (tracked.game.run.outcome === 'playing' && tracked.game.run.tick < MOST_TICKS) {
    const command = commandOf(bot, tracked.game);
    if (command && awaitsCommand(tracked.game) && stop(perceive(tracked.game), command)) return true;

    onEvents(tracked.advance(command));
  }
  return false;
}

/** A run of the first seed on which the bot gets as far as `stop`. */
export function playerRunAt(content, dungeon, stop, profile = newProfile()) {
  for (let seed = 0; seed < MOST_SEEDS; seed++) {
    const playerRun = beginPlayerRun(content, profile, { dungeon, seed: `seed-${seed}` });
    if (playUntil(playerRun, stop)) return playerRun;
  }
  throw new Error(`The bot never got that far in ${dungeon}.`);
}

/** One press from the end, with gold to be paid. */
export function onLastStairs(seen, command) {
  return command.type === 'descend' && seen.floor === seen.floors && seen.hero.gold > 1;
}

/** The gold that achievements pay a new player for ending a run with this command. */
export function bountyOnLeaving(content, playerRun, command = { type: 'descend' }) {
  const copy = restoreRun(content, saveRun(playerRun));
  copy.tracked.advance(command);

  const { achievements } = payOut(newProfile(), copy, 0).result;
  return achievements.reduce((gold, id) => gold + content.achievements.get(id).gold, 0);
}

export function saveText(playerRun, progress = {}) {
  const profile = { ...newProfile(), ...progress };
  return writeSave({ savedAt: Date.UTC(2026, 0, 1), profile, run: playerRun && saveRun(playerRun) });
}
