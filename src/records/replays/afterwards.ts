import { perceive } from '../../game/perceive.ts';
import type { TrackedRun } from '../tracked-run.ts';
import { castOf, FILM_VERSION } from './film.ts';
import { FilmWriter } from './film-writer.ts';
import { conditionsOf, type Replay } from './replay.ts';
import { rerun } from './rerun.ts';
import { type Checkpoint, checkpointOf, endingOf } from './script.ts';

/**
 * The replay of a run that noted only its commands, as a bot's does. Its ending is that of the run as it was played,
 * so it verifies only if playing it again comes to the same.
 */
export function filmAfterwards(tracked: TrackedRun): Replay {
  const { start, commands, game: played } = tracked;
  const { content, run } = played;
  const writer = new FilmWriter();
  const checkpoints: Checkpoint[] = [];

  for (const { game, events, tickBefore } of rerun(content, tracked, run.tick)) {
    const checkpoint = checkpointOf(game.run, tickBefore);
    if (checkpoint) checkpoints.push(checkpoint);
    writer.film(perceive(game), events);
  }

  return {
    ...conditionsOf(content),
    flaw: null,
    start,
    end: endingOf(run),
    commands,
    checkpoints,
    film: { version: FILM_VERSION, cast: castOf(content), frames: writer.frames },
  };
}
