import { useRef } from 'preact/hooks';
import { BUTTON_KEYS } from '../kit/focus.ts';
import { useText } from '../kit/text.ts';
import { DirectorSection } from './director-section.tsx';
import { EnemySection } from './enemy-section.tsx';
import { ForceSection } from './force-section.tsx';
import { HeroSection } from './hero-section.tsx';
import { MazeSection } from './maze-section.tsx';
import { OVERLAY_COLOURS, OVERLAYS } from './overlays.ts';
import { Section, Switch } from './parts.tsx';
import type { SectionProps } from './test-controls.ts';
import './test-mode.css';

function Clock({ controls }: SectionProps) {
  const text = useText();
  const cost = controls.cost.value;

  function setPaused(paused: boolean) {
    controls.paused.value = paused;
  }

  return (
    <div class="test-section test-stack">
      <div class="test-row">
        <Switch label={text.say('test-pause')} on={controls.paused.value} onChange={setPaused} />
        <button type="button" onClick={() => controls.tickOnce()}>
          {text.say('test-one-tick')}
        </button>
        <span class="test-grows muted">
          {text.say('test-tick', { tick: String(controls.report.value.tick) })}
        </span>
        <button type="button" onClick={() => controls.act({ action: 'heal' })}>
          {text.say('test-heal')}
        </button>
      </div>
      <p class="muted">
        {text.say('test-cost', {
          rate: cost?.framesPerSecond.toFixed(0) ?? '-',
          frame: cost?.frameMs.toFixed(1) ?? '-',
          tick: cost?.tickMs?.toFixed(2) ?? '-',
        })}
      </p>
    </div>
  );
}

function OverlaySection({ controls: { overlays } }: SectionProps) {
  const text = useText();

  return (
    <Section name="overlays">
      <div class="test-switches">
        {OVERLAYS.map((overlay) => (
          <Switch
            key={overlay}
            label={text.say(`test-overlay-${overlay}`)}
            colour={OVERLAY_COLOURS[overlay]}
            on={overlays.value[overlay]}
            onChange={(on) => {
              overlays.value = { ...overlays.value, [overlay]: on };
            }}
          />
        ))}
      </div>
    </Section>
  );
}

/** A control that was clicked leaves the keys to the hero. One that was reached with Tab keeps those it needs. */
function useKeySharing() {
  const wasClicked = useRef(false);

  function onPointerDown() {
    wasClicked.current = true;
  }

  function onKeyUp({ code }: KeyboardEvent) {
    if (code === 'Tab') wasClicked.current = false;
  }

  function onKeyDown(event: KeyboardEvent) {
    const { target, code } = event;
    if (!(target instanceof HTMLElement) || code === 'Tab' || event.key === 'Shift') return;

    if (code === 'Escape' || (wasClicked.current && !(target instanceof HTMLInputElement))) target.blur();
    else if (target instanceof HTMLSelectElement || BUTTON_KEYS.includes(code)) event.stopPropagation();
  }

  // The game leaves Space and Enter to a button, so one that was clicked must lose the focus before they come.
  function onClick({ detail }: MouseEvent) {
    const focused = document.activeElement;
    if (detail > 0 && focused instanceof HTMLButtonElement && focused.closest('.test-panel')) focused.blur();
  }

  return { onPointerDown, onKeyUp, onKeyDown, onClick };
}

export function TestPanel({ controls, onClose }: SectionProps & { onClose(): void }) {
  const text = useText();
  const planned = controls.overlays.value.wholeMap ? 'test-whole-map' : '';

  return (
    <aside
      class={`test-panel panel fine ${planned}`}
      aria-label={text.say('test-title')}
      {...useKeySharing()}
    >
      <header class="test-row">
        <h2 class="test-grows">{text.say('test-title')}</h2>
        <button type="button" onClick={onClose}>
          <kbd>`</kbd> {text.say('kit-close')}
        </button>
      </header>
      <Clock controls={controls} />
      <div class="scrolls">
        <OverlaySection controls={controls} />
        <MazeSection controls={controls} />
        <ForceSection controls={controls} />
        <EnemySection controls={controls} />
        <HeroSection controls={controls} />
        <DirectorSection controls={controls} />
      </div>
    </aside>
  );
}
