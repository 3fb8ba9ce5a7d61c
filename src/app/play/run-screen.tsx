import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Content } from '../../content/content.ts';
import type { GameEvent } from '../../game/events.ts';
import type { Playthrough } from '../../records/playthrough.ts';
import { actionOf, bindingsOf } from '../../ui/controls/bindings.ts';
import { KEYS } from '../../ui/controls/keys.ts';
import { useText } from '../../ui/kit/text.ts';
import type { Action } from '../../ui/run/actions.ts';
import { RunContext } from '../../ui/run/run-context.ts';
import { listenToGamepad } from '../gamepad/pads.ts';
import { changeSettings, settings } from '../settings.ts';
import { hear } from '../sound/sound.ts';
import { TestDoor } from '../test-mode/door.ts';
import { caps } from './caps.ts';
import { everyFrame } from './frames.ts';
import { Guides } from './guides/guides.tsx';
import { listenToKeyboard } from './keyboard.ts';
import { OpenMenu, OpenQuestion } from './overlays.tsx';
import { Picture } from './picture.ts';
import { Play } from './play.ts';
import { RunHud } from './run-hud.tsx';
import '../../ui/run/run.css';

/** How long the last moment of a run stays on screen. */
const ENDING_MS = 1800;

interface RunScreenProps {
  playthrough: Playthrough;
  content: Content;
  /** One of the app's own dialogs is on top, so the clock stops and keys are left alone. */
  covered: boolean;
  onEvents(events: readonly GameEvent[]): void;
  /** The run is over, and the player has seen how. */
  onFinished(): void;
  onLeave(): void;
  onOpenSettings(): void;
}

function switchClock(): void {
  changeSettings({ clock: settings.peek().clock === 'turns' ? 'realtime' : 'turns' });
}

/** A screen reader keeps letters and arrows for itself, except inside an application. */
function stageRole(isNarrated: boolean, label: string) {
  const role = isNarrated ? ({ role: 'application', tabIndex: 0 } as const) : ({ role: 'img' } as const);
  return { ...role, 'aria-label': label };
}

function listenToPlayer(play: Play, signal: AbortSignal): void {
  listenToKeyboard(play, (code) => actionOf(bindingsOf(KEYS, settings.peek().keyBindings), code), signal);
  listenToGamepad(play, signal);
  window.addEventListener('blur', () => play.leaveUnattended(), { signal });
  document.addEventListener('visibilitychange', () => document.hidden && play.leaveUnattended(), { signal });
}

/** Plays the run for as long as it is on screen. */
function usePlay(props: RunScreenProps) {
  const { playthrough, content } = props;
  const stage = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;

  const { play, picture, door } = useMemo(() => {
    const door = new TestDoor(playthrough.game);
    const picture = new Picture();
    const play = new Play(playthrough, content, {
      settings: () => settings.peek(),
      switchClock,
      isCovered: () => latest.current.covered || door.isAsking,
      isLoading: () => picture.loading.peek(),
      onEvents(events) {
        picture.show(events);
        door.hear(events);
        hear(events, play.seen, content);
        latest.current.onEvents(events);
      },
    });
    return { play, picture, door };
  }, [playthrough, content]);

  useLayoutEffect(() => {
    const life = new AbortController();
    if (stage.current) picture.open(stage.current, content, play, life.signal);
    if (stage.current) door.listen({ play, picture, stage: stage.current }, life.signal);
    listenToPlayer(play, life.signal);

    everyFrame((seconds, nowMs) => {
      if (door.takeFrame(seconds, nowMs)) return;
      play.frame(seconds);
      picture.draw(nowMs);
    }, life.signal);
    return () => life.abort();
  }, [play, picture, door, content]);

  const outcome = play.readouts.outcome.value;
  const reading = play.aftermath.value !== null;
  useEffect(() => {
    if (outcome === 'playing' || reading) return;

    const timer = setTimeout(() => latest.current.onFinished(), outcome === 'abandoned' ? 0 : ENDING_MS);
    return () => clearTimeout(timer);
  }, [outcome, reading]);

  return { play, picture, door, stage };
}

export function RunScreen(props: RunScreenProps) {
  const { playthrough, content, onLeave, onOpenSettings } = props;
  const { play, picture, door, stage } = usePlay(props);
  const { narration, reducedMotion } = settings.value;
  const keyCaps = caps.value;
  const text = useText();
  const failure = picture.failure.value;

  const context = useMemo(() => {
    const tap = (action: Action) => {
      play.press(action);
      play.release(action);
    };
    return { content, tap, keyCaps };
  }, [play, content, keyCaps]);

  return (
    <RunContext.Provider value={context}>
      <main class={`run-screen ${reducedMotion ? 'run-still' : ''}`} aria-busy={picture.loading.value}>
        <div ref={stage} class="run-stage" {...stageRole(narration !== 'off', text.say('hud-dungeon'))} />
        <RunHud play={play} />
        <Guides play={play} stage={stage} />
        {failure && (
          <p class="run-failure panel" role="alert">
            {text.say('hud-no-picture', { reason: failure })}
          </p>
        )}
        <OpenQuestion play={play} />
        <OpenMenu
          play={play}
          seed={playthrough.game.run.start.seed}
          onSwitchClock={switchClock}
          onOpenSettings={onOpenSettings}
          onLeave={onLeave}
        />
      </main>
      {door.screen.value?.render()}
    </RunContext.Provider>
  );
}
