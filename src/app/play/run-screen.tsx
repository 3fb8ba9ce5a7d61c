import { useComputed } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { useText } from '../../ui/kit/text.ts';
import type { Action } from '../../ui/run/actions.ts';
import { Guidance, RunContext } from '../../ui/run/run-context.ts';
import { useEnvironment } from '../environment.tsx';
import { capsOf } from '../input/devices.ts';
import { Guides } from './guides/guides.tsx';
import { OpenMenu, OpenQuestion } from './overlays.tsx';
import { RunHud } from './run-hud.tsx';
import { type PlayProps, usePlay } from './use-play.ts';
import '../../ui/run/run.css';

interface RunScreenProps extends PlayProps {
  onLeave(): void;
  onOpenSettings(): void;
}

/** A screen reader keeps letters and arrows for itself, except inside an application. */
function stageRole(isNarrated: boolean, label: string) {
  const role = isNarrated ? ({ role: 'application', tabIndex: 0 } as const) : ({ role: 'img' } as const);
  return { ...role, 'aria-label': label };
}

export function RunScreen(props: RunScreenProps) {
  const { tracked, content, onLeave, onOpenSettings } = props;
  const { play, picture, testMode, stage } = usePlay(props);
  const env = useEnvironment();
  const { narration, reducedMotion } = env.settings.value;
  const keyCaps = useComputed(() => capsOf(env)).value;
  const guidance = useMemo(() => new Guidance(), []);
  const text = useText();
  const failure = picture.failure.value;

  const context = useMemo(() => {
    const tap = (action: Action) => {
      play.press(action);
      play.release(action);
    };
    return { content, guidance, tap, keyCaps };
  }, [play, content, guidance, keyCaps]);

  return (
    <RunContext.Provider value={context}>
      <main class={`run-screen ${reducedMotion ? 'run-still' : ''}`} aria-busy={picture.loading.value}>
        <div ref={stage} class="run-stage" {...stageRole(narration !== 'off', text.say('hud-dungeon'))} />
        <RunHud play={play} />
        <Guides play={play} stage={stage} />
        {props.isRewound && (
          <p class="run-rewound callout" role="status" data-waiting={play.waitsForPress.value || undefined}>
            {text.say(play.waitsForPress.value ? 'hud-rewound.waiting' : 'hud-rewound')}
          </p>
        )}
        {failure && (
          <p class="run-failure panel" role="alert">
            {text.say('hud-no-picture', { reason: failure })}
          </p>
        )}
        <OpenQuestion play={play} />
        <OpenMenu
          play={play}
          seed={tracked.game.run.start.seed}
          onSwitchClock={() => env.settings.switchClock()}
          onOpenSettings={onOpenSettings}
          onLeave={onLeave}
        />
      </main>
      {testMode.screen.value?.render()}
    </RunContext.Provider>
  );
}
