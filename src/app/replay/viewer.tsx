import { effect, useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { clamp } from '../../core/numbers.ts';
import { keyCapsOf } from '../../ui/controls/keys.ts';
import { useText } from '../../ui/kit/text.ts';
import { ReplayBar, steerByKey } from '../../ui/replay/replay-bar.tsx';
import { Hud } from '../../ui/run/hud/hud.tsx';
import { Guidance, RunContext } from '../../ui/run/run-context.ts';
import { createDungeonView, type DungeonView } from '../../view/dungeon-view.ts';
import { type Environment, useEnvironment } from '../environment.tsx';
import { everyFrame } from '../play/frames.ts';
import { configure } from '../play/picture.ts';
import type { Playback } from './playback.ts';
import '../../ui/replay/replay.css';

/** What each frame gives to checking the commands, until they are checked. A slow frame can spare more. */
const CHECKING = { share: 0.3, leastMs: 6, mostMs: 40 };

/** Any faster, and the sounds are only a din. */
const FASTEST_HEARD = 2;

interface ViewerProps {
  playback: Playback;
  onSave(): void;
  onClose(): void;
  onFailure(error: unknown): void;
}

interface ViewLoop {
  env: Environment;
  playback: Playback;
  /** Time waits while a floor's pictures load. */
  loading: { value: boolean };
  until: AbortSignal;
  onFailure(error: unknown): void;
}

function runView(view: DungeonView, { env, playback, loading, until, onFailure }: ViewLoop): void {
  const fit = () => {
    configure(view, env.settings.value);
    view.configure({ turns: false });
  };
  const stopFitting = effect(fit);
  let mazeNumber: number | undefined;

  async function prepare() {
    const { seen } = playback;
    mazeNumber = seen.mazeNumber;
    loading.value = true;
    await view.prepare(seen);
    loading.value = false;
  }

  function frame(seconds: number, nowMs: number) {
    const deadline =
      performance.now() + clamp(seconds * 1000 * CHECKING.share, CHECKING.leastMs, CHECKING.mostMs);
    playback.verify(() => performance.now() < deadline);
    if (loading.value && mazeNumber !== undefined) return;

    const events = playback.frame(seconds);
    view.show(events);
    if (events.length > 0 && playback.speed.peek() <= FASTEST_HEARD)
      env.sound.hear(events, playback.seen, playback.content);

    if (playback.seen.mazeNumber === mazeNumber) view.draw(playback.seen, playback.time, nowMs);
    else prepare().catch(onFailure);
  }

  window.addEventListener('resize', fit, { signal: until });
  until.addEventListener('abort', () => {
    stopFitting();
    view.destroy();
  });
  everyFrame((seconds, nowMs) => {
    try {
      frame(seconds, nowMs);
    } catch (error) {
      onFailure(error);
    }
  }, until);
}

/** It lies over the screen that opened it, which is there as it was when this closes. */
export function Viewer({ playback, onSave, onClose, onFailure }: ViewerProps) {
  const env = useEnvironment();
  const text = useText();
  const dialog = useRef<HTMLDialogElement>(null);
  const stage = useRef<HTMLDivElement>(null);
  const loading = useSignal(true);
  const noNotice = useSignal(null);
  const layout = env.ui.keyLayout.value;
  const { content } = playback;
  const context = useMemo(
    () => ({ content, guidance: new Guidance(), keyCaps: keyCapsOf({}, text, layout), tap() {} }),
    [content, text, layout],
  );

  useLayoutEffect(() => {
    const life = new AbortController();
    const element = dialog.current;
    const loop = { env, playback, loading, until: life.signal, onFailure };

    element?.showModal();
    if (stage.current)
      createDungeonView(stage.current, content).then(
        (view) => (life.signal.aborted ? view.destroy() : runView(view, loop)),
        onFailure,
      );

    return () => {
      life.abort();
      element?.close();
    };
  }, [playback]);

  return (
    <dialog
      ref={dialog}
      class="replay-viewer"
      aria-label={text.say('replay-title')}
      onKeyDown={(event) => steerByKey(playback, event)}
      onCancel={onClose}
    >
      <div
        class={`run-screen ${env.settings.value.reducedMotion ? 'run-still' : ''}`}
        aria-busy={loading.value}
      >
        <div ref={stage} class="run-stage" role="img" aria-label={text.say('hud-dungeon')} />
        <RunContext.Provider value={context}>
          <div inert>
            <Hud
              readouts={playback.readouts}
              notice={noNotice}
              log={playback.log}
              clock="realtime"
              see={() => playback.seen}
            />
          </div>
        </RunContext.Provider>
      </div>
      <ReplayBar controls={playback} onSave={onSave} onClose={onClose} />
    </dialog>
  );
}
