import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Settings } from '../../../records/saves/settings.ts';
import { Icon, Sprite } from '../../kit/sprite.tsx';
import { useText } from '../../kit/text.ts';
import type { Action } from '../actions.ts';
import { ActionButton } from '../hud/action-button.tsx';
import { Callouts, TitleCard } from '../hud/callouts.tsx';
import { Foe } from '../hud/foe.tsx';
import { DangerGlow, type HudProps, RecentLines } from '../hud/hud.tsx';
import { clockIcon, PlacePanel } from '../hud/place.tsx';
import { Skills, Verbs } from '../hud/slots.tsx';
import { Vitals } from '../hud/vitals.tsx';
import { RunContext, useRun } from '../run-context.ts';
import { Disc } from './disc.tsx';
import { ThumbPad } from './thumb-pad.tsx';
import { type Controls, listenToThumbs, Thumbs } from './thumbs.ts';
import { TopBar } from './top-bar.tsx';
import './touch-hud.css';
import './thumb-controls.css';

/** In pixels of art. */
const STRIKE_RADIUS = 19;

interface TouchHudProps extends HudProps {
  controls: Controls;
  steeringThumb: Settings['steeringThumb'];
}

function ThumbKeys({ readouts }: Pick<HudProps, 'readouts'>) {
  return (
    <div class="thumb-keys">
      <div class="thumb-skills">
        <Skills readouts={readouts} />
      </div>
      <Verbs readouts={readouts} />
      <ActionButton action="strike" label={useText().say('action-strike')} class="thumb-strike">
        <Disc radius={STRIKE_RADIUS} />
        <Sprite name="icon_strike" size={16} />
      </ActionButton>
    </div>
  );
}

/** The HUD for fingers: the same readouts, a pad for one thumb, the fight for the other, and a top bar. */
export function TouchHud({ readouts, notice, log, clock, see, controls, steeringThumb }: TouchHudProps) {
  const text = useText();
  const run = useRun();
  const hud = useRef<HTMLDivElement>(null);
  const thumbs = useMemo(() => new Thumbs(controls), [controls]);
  const context = useMemo(() => ({ ...run, tap: (action: Action) => thumbs.tap(action) }), [run, thumbs]);

  useLayoutEffect(() => {
    const life = new AbortController();
    if (hud.current) listenToThumbs(hud.current, thumbs, life.signal);
    return () => life.abort();
  }, [thumbs]);

  return (
    <RunContext.Provider value={context}>
      <div ref={hud} class={`hud touch-hud steers-${steeringThumb}`} translate={false}>
        <DangerGlow readouts={readouts} />
        <TopBar readouts={readouts} clock={clock} thumbs={thumbs} />
        <div class="touch-status">
          <Vitals readouts={readouts} />
          <Foe readouts={readouts} />
        </div>
        <PlacePanel readouts={readouts} see={see}>
          <Icon name={clockIcon(clock)} label={text.say(`pause-clock-${clock}`)} />
        </PlacePanel>
        <TitleCard readouts={readouts} />
        <div class="touch-news">
          <Callouts readouts={readouts} notice={notice} />
          <RecentLines log={log} />
        </div>
        <div class="touch-deck">
          <ThumbPad thumbs={thumbs} />
          <ThumbKeys readouts={readouts} />
        </div>
      </div>
    </RunContext.Provider>
  );
}
