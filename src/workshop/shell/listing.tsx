import { useText } from '../../ui/kit/text.ts';

/** A longer list is cut short, so that a pack of thousands stays quick. Searching finds the rest. */
export const MOST_LISTED = 300;

export function SearchBox({
  value,
  onChange,
  onEnter,
}: {
  value: string;
  onChange(query: string): void;
  onEnter?(): void;
}) {
  const label = useText().say('workshop-search');

  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.isComposing) return;

    // Or the key would go on to press whichever button gets the focus next.
    event.preventDefault();
    onEnter?.();
  }

  return (
    <input
      class="field search"
      type="search"
      aria-label={label}
      placeholder={label}
      value={value}
      onInput={(event) => onChange(event.currentTarget.value)}
      onKeyDown={onKeyDown}
    />
  );
}

/** Says so when a list is empty, or has been cut short. */
export function Unlisted({ total }: { total: number }) {
  const text = useText();

  if (total === 0) return <p class="muted">{text.say('workshop-nothing')}</p>;
  return total > MOST_LISTED ? (
    <p class="muted">{text.say('workshop-unlisted', { count: total - MOST_LISTED })}</p>
  ) : null;
}
