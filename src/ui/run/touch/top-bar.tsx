import type { ComponentChildren } from 'preact';
import type { Settings } from '../../../records/saves/settings.ts';
import { Sprite } from '../../kit/sprite.tsx';
import { useText } from '../../kit/text.ts';
import type { Action } from '../actions.ts';
import { ActionButton } from '../hud/action-button.tsx';
import { clockIcon } from '../hud/place.tsx';
import { PotionSlot, ThrowSlot } from '../hud/slots.tsx';
import type { Readouts } from '../readouts.ts';
import type { Thumbs } from './thumbs.ts';

interface TopBarProps {
  readouts: Readouts;
  clock: Settings['clock'];
  thumbs: Thumbs;
}

function Face({ caption, children }: { caption: string; children: ComponentChildren }) {
  return (
    <>
      <span class="slot-face">{children}</span>
      <span class="slot-caption">{caption}</span>
    </>
  );
}

interface ToolProps {
  action: Action;
  icon: string;
  /** The ids of its messages, where the usual ones will not do. */
  caption?: string;
  label?: string;
  pressed?: boolean;
}

function Tool({
  action,
  icon,
  caption = `touch-tool-${action}`,
  label = `action-${action}`,
  pressed,
}: ToolProps) {
  const text = useText();

  return (
    <ActionButton action={action} label={text.say(label)} class="slot panel" pressed={pressed}>
      <Face caption={text.say(caption)}>
        <Sprite name={icon} size={16} />
      </Face>
    </ActionButton>
  );
}

function More({ unfolded }: Pick<Thumbs, 'unfolded'>) {
  const text = useText();

  function toggle() {
    unfolded.value = !unfolded.value;
  }

  return (
    <button type="button" class="slot panel" aria-expanded={unfolded.value} onClick={toggle}>
      <Face caption={text.say('touch-more')}>
        <span class="more-dots" />
      </Face>
    </button>
  );
}

/** The buttons that are not under the thumbs. What is seldom needed folds away, so that eight buttons fit a narrow phone. */
export function TopBar({ readouts, clock, thumbs }: TopBarProps) {
  return (
    <div class="top-bar">
      <div class="top-row">
        <PotionSlot readouts={readouts} />
        <Tool action="wait" icon="icon_wait" />
        <Tool action="turn" icon="icon_replay" label="touch-turn" pressed={thumbs.turning.value} />
        <Tool action="explore" icon="icon_explore" />
        <Tool action="stairs" icon="icon_stairs" />
        <Tool action="bag" icon="icon_bag" />
        <More unfolded={thumbs.unfolded} />
        <Tool action="pause" icon="icon_pause" />
      </div>
      <div class="top-row top-more" hidden={!thumbs.unfolded.value}>
        <Tool
          action="clock"
          icon={clockIcon(clock)}
          caption={`hud-clock-${clock}`}
          label={`pause-clock-${clock}`}
        />
        <ThrowSlot readouts={readouts} />
        <Tool action="map" icon="icon_map" />
        <Tool action="inspect" icon="icon_eye" />
        <Tool action="describe" icon="icon_alert" />
        <Tool action="log" icon="icon_book" />
        <Tool action="help" icon="icon_suspicious" />
      </div>
    </div>
  );
}
