// What a death came of, and what would have avoided it.
import type { Catalogues } from '../content/content.ts';
import { ticksIn } from '../core/ticks.ts';
import { resumeRun } from '../game/start.ts';
import { type Clip, type LastMoments, momentsOf, trimmed } from '../records/replays/last-moments.ts';
import type { TimedCommand } from '../records/replays/script.ts';
import { findAnswer, threatsTo } from './answers.ts';

export interface Recap {
  fall: Clip;
  /** The last tick at which the hero stood on a mark, or else the last of all. It makes the best still. */
  crux: number;
  /** The same seconds, with the commands of `answer` in place of the player's last ones. */
  wayOut: (Clip & { answer: TimedCommand[] }) | null;
}

const SHOWN_TICKS = ticksIn(4);
/** A way out is shown for this long beyond the death, if it stays unhurt so long. */
const RELIEF_TICKS = ticksIn(0.5);
/** Each search can take a good part of a second. */
const MOST_SEARCHES = 3;

export function recapOf(content: Catalogues, moments: LastMoments): Recap {
  const fall = moments.clip(SHOWN_TICKS);
  const onsets: number[] = [];
  let crux = fall.lastTick;
  let known = new Set<string>();

  for (const { game } of momentsOf(content, fall)) {
    const { tick, outcome } = game.run;
    const threats =
      outcome === 'playing' ? threatsTo(game).map(({ actor, startsAt }) => `${actor}/${startsAt}`) : [];

    // A hero who stepped onto a mark needed only not to, so that search begins a tick earlier.
    if (threats.some((threat) => !known.has(threat))) onsets.unshift(tick, tick - 1);
    if (threats.length > 0) crux = tick;
    known = new Set(threats);
  }

  for (const tick of onsets.slice(0, 2 * MOST_SEARCHES)) {
    const wayOut = wayOutFrom(content, fall, tick);
    if (wayOut) return { fall, crux, wayOut };
  }
  return { fall, crux, wayOut: null };
}

/** An answer counts only if the hero is still alive when they had died. */
function wayOutFrom(content: Catalogues, fall: Clip, tick: number): Recap['wayOut'] {
  const answer = findAnswer(resumeRun(content, trimmed(content, fall, tick).from));
  if (!answer) return null;

  const commands = [...fall.commands.filter((each) => each.tick < tick), ...answer];
  let lastTick = fall.lastTick + RELIEF_TICKS;

  for (const { game, events } of momentsOf(content, { ...fall, commands, lastTick })) {
    const isHurt = events.some((event) => event.type === 'damaged' && event.who.monster === null);
    if (game.run.outcome === 'died' || (isHurt && game.run.tick > fall.lastTick)) {
      lastTick = game.run.tick - 1;
      break;
    }
  }
  return lastTick >= fall.lastTick ? { ...fall, commands, lastTick, answer } : null;
}
