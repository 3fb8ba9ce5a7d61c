import type { ComponentChildren } from 'preact';
import { useText } from '../kit/text.ts';

/** A part of the panel that can be folded away. */
export function Section({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    <details class="test-section" open>
      <summary>{useText().say(`test-section-${name}`)}</summary>
      <div class="test-stack">{children}</div>
    </details>
  );
}

interface SwitchProps {
  label: string;
  on: boolean;
  colour?: string;
  onChange(on: boolean): void;
}

export function Switch({ label, on, colour, onChange }: SwitchProps) {
  return (
    <button type="button" role="switch" class="test-switch" aria-checked={on} onClick={() => onChange(!on)}>
      <span class="test-lamp" style={{ color: colour }} />
      {label}
    </button>
  );
}

/** A row whose button, or Enter in its field, does one thing. */
export function Order({ onSubmit, children }: { onSubmit(): void; children: ComponentChildren }) {
  function submit(event: Event) {
    event.preventDefault();
    onSubmit();

    // A field would otherwise keep the keys that move the hero.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  }

  return (
    <form class="test-row" onSubmit={submit}>
      {children}
    </form>
  );
}

export function Facts({ rows }: { rows: readonly (readonly [name: string, value: string])[] }) {
  return (
    <dl class="test-facts">
      {rows.map(([name, value]) => (
        <div key={name} class={name.includes('.') ? 'test-wide' : ''}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
