import type { ReadonlySignal } from '@preact/signals';
import { ticksIn } from '../../core/ticks.ts';
import type { FloorStart } from '../../records/replays/film-reader.ts';
import type { Obstacle } from '../../records/replays/replay.ts';
import { Button } from '../kit/button.tsx';
import { isShortcut, meantCode } from '../kit/focus.ts';
import { Icon } from '../kit/sprite.tsx';
import { useText } from '../kit/text.ts';
import { duration } from '../shell/format-time.ts';

/** Which track is on show, and why. All but `verified` are the film. */
export type Track =
  | { why: 'checking' | 'verified' | Obstacle }
  | { why: 'mismatch'; tick: number }
  /** It was played under earlier rules, which the named release has. */
  | { why: 'release'; release: string };

export interface ReplayControls {
  readonly track: ReadonlySignal<Track>;
  readonly playing: ReadonlySignal<boolean>;
  readonly speed: ReadonlySignal<number>;
  /** The tick on show, which follows by the second. */
  readonly position: ReadonlySignal<number>;
  readonly floor: ReadonlySignal<FloorStart | undefined>;
  readonly floors: readonly FloorStart[];
  readonly firstTick: number;
  readonly lastTick: number;
  toggle(): void;
  /** Goes round from the fastest to the slowest. */
  changeSpeed(steps: number): void;
  seek(tick: number): void;
  skip(ticks: number): void;
  skipFloors(count: number): void;
}

interface BarProps {
  controls: ReplayControls;
  onSave(): void;
  onClose(): void;
}

const SKIP_TICKS = ticksIn(5);

const KEYS: Partial<Record<string, (controls: ReplayControls) => void>> = {
  KeyK: (controls) => controls.toggle(),
  ArrowLeft: (controls) => controls.skip(-SKIP_TICKS),
  ArrowRight: (controls) => controls.skip(SKIP_TICKS),
  ArrowUp: (controls) => controls.changeSpeed(1),
  ArrowDown: (controls) => controls.changeSpeed(-1),
  PageUp: (controls) => controls.skipFloors(-1),
  PageDown: (controls) => controls.skipFloors(1),
};

/** Space and the arrows belong to a button or a list that has the focus. */
export function steerByKey(controls: ReplayControls, event: KeyboardEvent): void {
  const { target } = event;
  const code = meantCode(event);
  const act = KEYS[code === 'Space' && !(target instanceof HTMLButtonElement) ? 'KeyK' : code];
  if (!act || isShortcut(event) || target instanceof HTMLSelectElement) return;

  event.preventDefault();
  act(controls);
}

function Timeline({ controls }: Pick<BarProps, 'controls'>) {
  const text = useText();
  const { firstTick, lastTick, floors, position } = controls;
  const time = `${duration(position.value)} / ${duration(lastTick)}`;
  const percentAt = (tick: number) => `${((tick - firstTick) / Math.max(1, lastTick - firstTick)) * 100}%`;

  return (
    <div class="replay-timeline">
      <div class="replay-rail" style={{ '--played': percentAt(position.value) }}>
        {floors.slice(1).map(({ tick }) => (
          <span key={tick} class="replay-notch" style={{ left: percentAt(tick) }} />
        ))}
        <input
          type="range"
          min={firstTick}
          max={lastTick}
          value={position.value}
          aria-label={text.say('replay-position')}
          aria-valuetext={time}
          onInput={(event) => controls.seek(event.currentTarget.valueAsNumber)}
        />
      </div>
      <span class="replay-time" translate={false}>
        {time}
      </span>
    </div>
  );
}

function FloorPicker({ controls }: Pick<BarProps, 'controls'>) {
  const text = useText();

  return (
    <select
      class="field"
      aria-label={text.say('replay-floor')}
      value={controls.floor.value?.tick}
      onChange={(event) => controls.seek(Number(event.currentTarget.value))}
    >
      {controls.floors.map(({ floor, tick }) => (
        <option key={tick} value={tick}>
          {text.say('floor-name', { floor })}
        </option>
      ))}
    </select>
  );
}

function TrackLine({ track }: { track: Track }) {
  const text = useText();
  const isVerified = track.why === 'verified';
  const time = 'tick' in track ? duration(track.tick) : '';
  const release = 'release' in track ? track.release : '';

  return (
    <p class={`replay-track replay-${track.why} fine`} role="status">
      <Icon name={isVerified ? 'icon_star' : 'icon_replay'} />
      <strong>{text.say(isVerified ? 'replay-track-commands' : 'replay-track-film')}</strong>
      <span>{text.say(`replay-why-${track.why}`, { time, release })}</span>
    </p>
  );
}

export function ReplayBar({ controls, onSave, onClose }: BarProps) {
  const text = useText();
  const playing = controls.playing.value;
  const speed = controls.speed.value;

  return (
    <div class="replay-bar">
      <div class="replay-controls">
        <Button
          tone="primary"
          class="replay-toggle"
          autofocus
          aria-label={text.say(playing ? 'replay-pause' : 'replay-play')}
          onClick={() => controls.toggle()}
        >
          <span class={playing ? 'replay-pause-sign' : 'replay-play-sign'} />
        </Button>
        <Timeline controls={controls} />
        <Button
          class="replay-speed"
          aria-label={text.say('replay-speed.label', { speed })}
          onClick={() => controls.changeSpeed(1)}
        >
          {text.say('replay-speed', { speed })}
        </Button>
        <FloorPicker controls={controls} />
        <Button onClick={onSave}>{text.say('replay-save')}</Button>
        <Button onClick={onClose}>{text.say('kit-close')}</Button>
      </div>
      <TrackLine track={controls.track.value} />
    </div>
  );
}
