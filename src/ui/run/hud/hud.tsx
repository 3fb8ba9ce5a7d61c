import type { ReadonlySignal } from '@preact/signals';
import type { Perception } from '../../../game/perception.ts';
import type { Settings } from '../../../records/saves/settings.ts';
import type { LogEntry } from '../../../records/tracked-run.ts';
import { Reading } from '../../kit/reading.tsx';
import { useText } from '../../kit/text.ts';
import { LogLines } from '../log-lines.tsx';
import type { Readouts } from '../readouts.ts';
import { useRun } from '../run-context.ts';
import { ActionButton } from './action-button.tsx';
import { Callouts, type Notice, TitleCard } from './callouts.tsx';
import { Foe } from './foe.tsx';
import { Place } from './place.tsx';
import { Slots } from './slots.tsx';
import { Vitals } from './vitals.tsx';
import './hud.css';
import './slots.css';

const LOG_LINES = 3;

export interface HudProps {
  readouts: Readouts;
  notice: ReadonlySignal<Notice>;
  log: ReadonlySignal<readonly LogEntry[]>;
  clock: Settings['clock'];
  see(): Perception;
}

export function RecentLines({ log }: Pick<HudProps, 'log'>) {
  const { caption, hudLiveness } = useRun().guidance;
  if (caption.value)
    return (
      <Reading class="recent-lines caption fine">
        <p key={caption.value} translate>
          {caption.value}
        </p>
      </Reading>
    );

  return (
    <div class="recent-lines" role="log" translate aria-live={hudLiveness.value}>
      <LogLines log={log.value} most={LOG_LINES} />
    </div>
  );
}

function RecentLog({ log }: Pick<HudProps, 'log'>) {
  const text = useText();

  return (
    <div class="hud-log">
      <div class="log-links fine outlined">
        {(['log', 'help'] as const).map((action) => (
          <ActionButton key={action} action={action} label={text.say(`action-${action}`)} class="log-link">
            {text.say(`action-${action}`)}
          </ActionButton>
        ))}
      </div>
      <RecentLines log={log} />
    </div>
  );
}

export function DangerGlow({ readouts }: Pick<HudProps, 'readouts'>) {
  return readouts.vitals.value.low ? <div class="danger-glow" /> : null;
}

/** A browser's translator replaces text nodes, which then never change. So it gets only sentences that have a key. */
export function Hud({ readouts, notice, log, clock, see }: HudProps) {
  return (
    <div class="hud" translate={false}>
      <DangerGlow readouts={readouts} />
      <Vitals readouts={readouts} />
      <Foe readouts={readouts} />
      <Place readouts={readouts} see={see} clock={clock} />
      <TitleCard readouts={readouts} />
      <div class="hud-foot">
        <Callouts readouts={readouts} notice={notice} />
        <RecentLog log={log} />
        <Slots readouts={readouts} />
      </div>
    </div>
  );
}
