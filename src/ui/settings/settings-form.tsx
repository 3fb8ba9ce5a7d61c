import './settings.css';
import type { ComponentChildren } from 'preact';
import { clamp } from '../../core/numbers.ts';
import {
  GAME_SPEED,
  narrationChoice,
  type Settings,
  TEXT_SIZE,
  VOLUME,
  ZOOM,
} from '../../records/saves/settings.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { useText } from '../kit/text.ts';
import { ControlsRow } from './controls-row.tsx';

export interface SettingsControls {
  values: Settings;
  languages: readonly string[];
  change(changes: Partial<Settings>): void;
}

interface RowProps<T> {
  /** The message `setting-<name>` names the row. */
  name: string;
  value: T;
  onChange(value: T): void;
}

interface ChoiceProps<T> extends RowProps<T> {
  options: [T, label: string][];
  /** These follow the options. */
  children?: ComponentChildren;
}

function Choice<T>({ name, value, onChange, options, children }: ChoiceProps<T>) {
  const label = useText().say(`setting-${name}`);

  return (
    <fieldset class="setting" aria-label={label}>
      <span>{label}</span>
      <div class="setting-control">
        {options.map(([option, optionLabel]) => (
          <Button key={optionLabel} aria-pressed={option === value} onClick={() => onChange(option)}>
            {optionLabel}
          </Button>
        ))}
        {children}
      </div>
    </fieldset>
  );
}

/** Buttons, since a slider for the size of text would move under the thumb that drags it. */
function Stepper({ name, value, onChange, range }: RowProps<number> & { range: typeof ZOOM }) {
  const text = useText();
  const label = text.say(`setting-${name}`);
  const percent = Math.round(value * 100);
  const move = (steps: number) => () =>
    onChange(clamp((percent + steps * range.step * 100) / 100, range.least, range.most));

  return (
    <fieldset class="setting" aria-label={label}>
      <span>{label}</span>
      <div class="setting-control stepper">
        <Button aria-label={text.say('setting-less')} aria-disabled={value <= range.least} onClick={move(-1)}>
          -
        </Button>
        <output translate={false}>{text.say('percent', { percent })}</output>
        <Button aria-label={text.say('setting-more')} aria-disabled={value >= range.most} onClick={move(1)}>
          +
        </Button>
      </div>
    </fieldset>
  );
}

function ownNameOf(language: string): string {
  return new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
}

function TutorialRow({ values, change }: Omit<SettingsControls, 'languages'>) {
  const text = useText();
  const isFresh = values.tutorial && values.lessonsLearnt.length === 0;

  return (
    <Choice
      name="tutorial"
      value={values.tutorial}
      onChange={(tutorial) => change({ tutorial })}
      options={[
        [false, text.say('setting-tutorial.off')],
        [true, text.say('setting-tutorial.on')],
      ]}
    >
      <Button aria-disabled={isFresh} onClick={() => change({ tutorial: true, lessonsLearnt: [] })}>
        {text.say('setting-tutorial.again')}
      </Button>
    </Choice>
  );
}

export function SettingsForm({ values, languages, change }: SettingsControls) {
  const text = useText();
  const row = <Name extends keyof Settings>(name: Name) => ({
    value: values[name],
    onChange: (value: Settings[Name]) => change({ [name]: value }),
  });
  const volume = (name: keyof Settings['volumes']) => ({
    name,
    range: VOLUME,
    value: values.volumes[name],
    onChange: (value: number) => change({ volumes: { ...values.volumes, [name]: value } }),
  });

  return (
    <div class="settings">
      <Choice name="language" {...row('language')} options={languages.map((tag) => [tag, ownNameOf(tag)])} />
      <Choice
        name="clock"
        {...row('clock')}
        options={[
          ['realtime', text.say('setting-clock.realtime')],
          ['turns', text.say('setting-clock.turns')],
        ]}
      />
      <Stepper name="game-speed" range={GAME_SPEED} {...row('gameSpeed')} />
      <Stepper name="zoom" range={ZOOM} {...row('zoom')} />
      <Stepper name="text-size" range={TEXT_SIZE} {...row('textSize')} />
      <Choice
        name="motion"
        {...row('reducedMotion')}
        options={[
          [false, text.say('setting-motion.full')],
          [true, text.say('setting-motion.reduced')],
        ]}
      />
      {navigator.maxTouchPoints > 0 && (
        <Choice
          name="steering-thumb"
          {...row('steeringThumb')}
          options={[
            ['left', text.say('setting-steering-thumb.left')],
            ['right', text.say('setting-steering-thumb.right')],
          ]}
        />
      )}
      <Stepper {...volume('effects')} />
      <Stepper {...volume('music')} />
      <Choice<Settings['narration']>
        name="narration"
        value={values.narration}
        onChange={(narration) => change(narrationChoice(narration))}
        options={[
          ['off', text.say('setting-narration.off')],
          ['spoken', text.say('setting-narration.spoken')],
          ['captioned', text.say('setting-narration.captioned')],
        ]}
      />
      <TutorialRow values={values} change={change} />
      <ControlsRow values={values} change={change} />
    </div>
  );
}

export function SettingsDialog({ onClose, ...controls }: SettingsControls & { onClose(): void }) {
  return (
    <Dialog title={useText().say('hub-settings')} onClose={onClose}>
      <SettingsForm {...controls} />
    </Dialog>
  );
}
