import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Content } from '../../content/content.ts';
import type { GameEvent } from '../../game/events.ts';
import type { LastMoments } from '../../records/replays/last-moments.ts';
import type { TrackedRun } from '../../records/tracked-run.ts';
import { useEnvironment } from '../environment.tsx';
import { listenToPlayer } from '../input/devices.ts';
import { LazyTestMode } from '../test-mode/lazy.ts';
import { everyFrame } from './frames.ts';
import { Picture } from './picture.ts';
import { Play } from './play.ts';

/** How long the last moment of a run stays on screen. */
const ENDING_MS = 1800;

export interface PlayProps {
  tracked: TrackedRun;
  content: Content;
  /** One of the app's own dialogs is on top, so the clock stops and keys are left alone. */
  covered: boolean;
  /** It is a second try at a run's last seconds. */
  isRewound?: boolean;
  onEvents(events: readonly GameEvent[]): void;
  /** The run is over, and the player has seen how. */
  onFinished(moments: LastMoments): void;
}

/** Plays the run for as long as it is on screen. */
export function usePlay(props: PlayProps) {
  const { tracked, content } = props;
  const env = useEnvironment();
  const { settings, sound } = env;
  const stage = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;

  const { play, picture, testMode } = useMemo(() => {
    const testMode = new LazyTestMode(tracked.game);
    const picture = new Picture(settings);
    const play = new Play(tracked, content, {
      settings: () => settings.peek(),
      switchClock: () => settings.switchClock(),
      isCovered: () => latest.current.covered || testMode.isAsking,
      isLoading: () => picture.loading.peek(),
      onEvents(events) {
        picture.show(events);
        testMode.hear(events);
        sound.hear(events, play.seen, content);
        latest.current.onEvents(events);
      },
    });
    play.waitsForPress.value = props.isRewound ?? false;
    return { play, picture, testMode };
  }, [tracked, content]);

  useLayoutEffect(() => {
    const life = new AbortController();
    if (stage.current) picture.open(stage.current, content, play, life.signal);
    if (stage.current)
      testMode.listen({ play, picture, stage: stage.current, translator: env.ui.translator }, life.signal);
    listenToPlayer(env, play, life.signal);

    everyFrame((seconds, nowMs) => {
      if (testMode.takeFrame(seconds, nowMs)) return;
      play.frame(seconds);
      picture.draw(nowMs);
    }, life.signal);
    return () => life.abort();
  }, [play, picture, testMode, content]);

  const outcome = play.readouts.outcome.value;
  const reading = play.aftermath.value !== null;
  useEffect(() => {
    if (outcome === 'playing' || reading) return;

    const timer = setTimeout(
      () => latest.current.onFinished(play.lastMoments),
      outcome === 'abandoned' ? 0 : ENDING_MS,
    );
    return () => clearTimeout(timer);
  }, [outcome, reading]);

  return { play, picture, testMode, stage };
}
