import { clamp } from '../../core/numbers.ts';

interface BarProps {
  value: number;
  most: number;
  tone: 'red' | 'gold' | 'blue' | 'green' | 'violet';
  /** What it measures, for a screen reader. */
  label: string;
  /** Shares, from 0 to 1, at which a notch is cut. */
  marks?: readonly number[];
}

function percent(share: number): string {
  return `${clamp(share, 0, 1) * 100}%`;
}

/** A gauge as wide as its parent allows. What it has just lost stays lit for a moment. */
export function Bar({ value, most, tone, label, marks = [] }: BarProps) {
  const width = percent(most > 0 ? value / most : 0);

  return (
    // biome-ignore lint/a11y/useSemanticElements: <meter> can hold neither notches nor a trail.
    <span
      class={`bar bar-${tone}`}
      role="meter"
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={most}
      aria-valuenow={value}
    >
      <span class="bar-trail" style={{ width }} />
      <span class="bar-fill" style={{ width }} />
      {marks.map((mark) => (
        <span key={mark} class="bar-mark" style={{ left: percent(mark) }} />
      ))}
    </span>
  );
}
