import { Play } from '../../src/app/play/play.ts';
import { emptyMetrics } from '../../src/records/metrics.ts';
import { TrackedRun } from '../../src/records/tracked-run.ts';

/** A scene from `stage`, taken over by a player on one clock. */
export function playOn({ run, game: { content } }, clock) {
  const tracked = TrackedRun.resume(content, { run, start: run.start, metrics: emptyMetrics(), log: [] });
  const play = new Play(tracked, content, {
    settings: () => ({ clock, gameSpeed: 1 }),
    isCovered: () => false,
    isLoading: () => false,
    onEvents() {},
  });
  return { play, tracked };
}
