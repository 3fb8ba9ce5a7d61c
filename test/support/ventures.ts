import { perceive } from '../../src/game/perceive.ts';
import { awaitsCommand } from '../../src/game/step.ts';
import { BOTS } from '../../src/pilot/bots/index.ts';
import { payOut } from '../../src/records/payout.ts';
import { newProfile } from '../../src/records/profile.ts';
import { writeSave } from '../../src/records/save-file.ts';
import { restoreRun, saveRun } from '../../src/records/saved-run.ts';
import { beginVenture } from '../../src/records/venture.ts';

const MOST_TICKS = 200_000;
const MOST_SEEDS = 30;

/** Lets the careful bot play until `stop(seen, its next command)`. False if the run ended first. */
export function playUntil(
  { playthrough, content },
  stop = (_seen, _command) => false,
  onEvents = (_events) => {},
) {
  const bot = BOTS.careful(content, playthrough.start.seed);

  while (playthrough.game.run.outcome === 'playing' && playthrough.game.run.tick < MOST_TICKS) {
    const seen = awaitsCommand(playthrough.game) ? perceive(playthrough.game) : undefined;
    const command = seen && bot.decide(seen);
    if (seen && stop(seen, command)) return true;

    onEvents(playthrough.advance(command));
  }
  return false;
}

/** A run of the first seed on which the bot gets as far as `stop`. */
export function ventureAt(content, dungeon, stop, profile = newProfile()) {
  for (let seed = 0; seed < MOST_SEEDS; seed++) {
    const venture = beginVenture(content, profile, { dungeon, seed: `seed-${seed}` });
    if (playUntil(venture, stop)) return venture;
  }
  throw new Error(`The bot never got that far in ${dungeon}.`);
}

/** One press from the end, with gold to be paid. */
export function onLastStairs(seen, command) {
  return command.type === 'descend' && seen.floor === seen.floors && seen.hero.gold > 1;
}

/** The gold that achievements pay a new player for ending a run with this command. */
export function bountyOnLeaving(content, venture, command = { type: 'descend' }) {
  const copy = restoreRun(content, saveRun(venture));
  copy.playthrough.advance(command);

  const { achievements } = payOut(newProfile(), copy, 0).result;
  return achievements.reduce((gold, id) => gold + content.achievements.get(id).gold, 0);
}

export function saveText(venture, progress = {}) {
  const profile = { ...newProfile(), ...progress };
  return writeSave({ savedAt: Date.UTC(2026, 0, 1), profile, run: venture && saveRun(venture) });
}
