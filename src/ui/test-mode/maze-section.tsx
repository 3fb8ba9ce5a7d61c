import { useComputed } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import { randomSeed } from '../hub/random-seed.ts';
import { useText } from '../kit/text.ts';
import { Order, Section, Switch } from './parts.tsx';
import type { SectionProps } from './test-controls.ts';

/** As deep as the panel goes in a dungeon with no end. */
const DEEPEST_JUMP = 999;

/** What is typed in a field, until the value that it stands for changes. */
function useDraft(value: string) {
  const [draft, setDraft] = useState(value);
  useLayoutEffect(() => setDraft(value), [value]);
  return [draft, setDraft] as const;
}

export function MazeSection({ controls }: SectionProps) {
  const text = useText();
  const seed = useComputed(() => controls.report.value.seed).value;
  const floor = useComputed(() => controls.report.value.floor).value;
  const floors = useComputed(() => controls.report.value.floors).value;

  const [seedDraft, setSeedDraft] = useDraft(seed);
  const [floorDraft, setFloorDraft] = useDraft(String(floor));
  const [fixed, setFixed] = useState(true);

  function typeSeed(typed: string) {
    setSeedDraft(typed);
    setFixed(true);
  }

  function regenerate() {
    const chosen = (fixed && seedDraft.trim()) || randomSeed();
    controls.act({ action: 'floor', floor, seed: chosen });
  }

  return (
    <Section name="maze">
      <Order onSubmit={regenerate}>
        <label>
          <span>{text.say('test-seed')}</span>
          <input
            value={seedDraft}
            spellcheck={false}
            onInput={(event) => typeSeed(event.currentTarget.value)}
          />
        </label>
        <Switch label={text.say('test-fixed-seed')} on={fixed} onChange={setFixed} />
        <button type="submit">{text.say('test-regenerate')}</button>
      </Order>
      <Order onSubmit={() => controls.act({ action: 'floor', floor: Number(floorDraft) })}>
        <label>
          <span>{text.say('test-floor')}</span>
          <input
            type="number"
            required
            min={1}
            max={floors ?? DEEPEST_JUMP}
            value={floorDraft}
            onInput={(event) => setFloorDraft(event.currentTarget.value)}
          />
        </label>
        {floors !== null && <span class="muted">{text.say('test-of-floors', { floors })}</span>}
        <button type="submit">{text.say('test-jump')}</button>
        <button
          type="button"
          onClick={() => controls.act({ action: 'carry', to: controls.report.peek().exit })}
        >
          {text.say('test-to-exit')}
        </button>
      </Order>
    </Section>
  );
}
