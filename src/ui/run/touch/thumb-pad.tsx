import { useRef } from 'preact/hooks';
import { DIRECTIONS } from '../../../core/direction.ts';
import { useText } from '../../kit/text.ts';
import { ActionButton } from '../hud/action-button.tsx';
import { Disc } from './disc.tsx';
import { followFinger } from './finger.ts';
import { directionOf, LEVEL, type Tilt, tiltOn, withinRim } from './pad-geometry.ts';
import type { Thumbs } from './thumbs.ts';

/** In pixels of art. */
const PAD_RADIUS = 37;
const KNOB_RADIUS = 13;

/** A thumb can land anywhere on it and slide. Its four buttons are for those who click, as a screen reader does. */
export function ThumbPad({ thumbs }: { thumbs: Thumbs }) {
  const text = useText();
  const knob = useRef<HTMLSpanElement>(null);
  const isTaken = useRef(false);

  function lean(tilt: Tilt) {
    const { x, y } = withinRim(tilt);
    knob.current?.style.setProperty('translate', `calc(${x} * var(--throw)) calc(${y} * var(--throw))`);
    thumbs.steer(directionOf(tilt, thumbs.steering.value));
  }

  function onPointerDown(down: PointerEvent & { currentTarget: HTMLElement }) {
    down.stopPropagation();
    if (down.pointerType === 'mouse' || isTaken.current) return;

    const pad = down.currentTarget.getBoundingClientRect();
    const onMove = ({ clientX, clientY }: PointerEvent) => lean(tiltOn(pad, clientX, clientY));
    const onLift = () => {
      isTaken.current = false;
      lean(LEVEL);
    };

    isTaken.current = true;
    followFinger(down, { onMove, onLift });
    onMove(down);
  }

  return (
    <div class={`thumb-pad ${thumbs.turning.value ? 'pad-turning' : ''}`} onPointerDown={onPointerDown}>
      <Disc radius={PAD_RADIUS} />
      {DIRECTIONS.map((direction) => (
        <ActionButton
          key={direction}
          action={direction}
          label={text.say(`action-${direction}`)}
          class={`pad-way ${thumbs.steering.value === direction ? 'pad-lit' : ''}`}
        >
          <svg viewBox="0 0 12 12" aria-hidden="true">
            <path d="M5 2h2v1h1v1h1v1h1v1h1v2H1V6h1V5h1V4h1V3h1z" />
          </svg>
        </ActionButton>
      ))}
      <span ref={knob} class="pad-knob">
        <Disc radius={KNOB_RADIUS} />
      </span>
    </div>
  );
}
