import type { ComponentChildren } from 'preact';

/** On a grid of 9 by 9, to sit with the pixel font. */
const GLYPHS = {
  remove: 'M1 1h2v1h1v1h1V2h1V1h2v2H7v1H6v1h1v1h1v2H6V7H5V6H4v1H3v1H1V6h1V5h1V4H2V3H1z',
  undo: 'M3 0h1v2h3v1h1v1h1v3H8v1H7v1H4V7h3V4H4v2H3V5H2V4H1V2h1V1h1z',
  up: 'M4 1h1v1h1v1h1v1h1v1H6v3H3V5H1V4h1V3h1V2h1z',
  go: 'M4 1h1v1h1v1h1v1h1v1H7v1H6v1H5v1H4V6H1V3h3z',
};

export function Glyph({
  shape,
  label,
  onClick,
}: {
  shape: keyof typeof GLYPHS;
  label: string;
  onClick(): void;
}) {
  return (
    <button type="button" class="glyph" aria-label={label} title={label} onClick={onClick}>
      <svg viewBox="0 0 9 9" aria-hidden="true">
        <path d={GLYPHS[shape]} />
      </svg>
    </button>
  );
}

export function Setting({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div class="setting-line">
      <span>{label}</span>
      {children}
    </div>
  );
}

interface SliderProps {
  label: string;
  hint?: string | undefined;
  least: number;
  most: number;
  step?: number;
  value: number;
  onChange(value: number): void;
}

export function Slider({ label, hint, least, most, step = 1, value, onChange }: SliderProps) {
  return (
    <label class="slider" title={hint}>
      <span>{label}</span>
      <span class="gold" aria-hidden="true">
        {value}
      </span>
      <input
        type="range"
        min={Math.min(least, value)}
        max={Math.max(most, value)}
        step={step}
        value={value}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}

interface TickProps {
  label: ComponentChildren;
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Tick({ label, checked, onChange }: TickProps) {
  return (
    <label class="tick">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

export function toggled(names: readonly string[], name: string): string[] {
  return names.includes(name) ? names.filter((other) => other !== name) : [...names, name];
}
