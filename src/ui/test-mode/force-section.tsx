import { useState } from 'preact/hooks';
import { useText } from '../kit/text.ts';
import { useRun } from '../run/run-context.ts';
import { Order, Section } from './parts.tsx';
import type { SectionProps } from './test-controls.ts';

interface PickerProps {
  kind: 'monsters' | 'events';
  onPick(id: string): void;
}

function Picker({ kind, onPick }: PickerProps) {
  const text = useText();
  const { content } = useRun();
  const entries = content[kind].all
    .map(({ id }) => ({ id, name: text.name(kind, id) }))
    .sort((a, b) => a.name.localeCompare(b.name, text.language));

  const [chosen, setChosen] = useState(entries[0]?.id);
  if (chosen === undefined) return null;

  const isBoss = (id: string) => kind === 'monsters' && content.dungeons.all.some(({ boss }) => boss === id);
  return (
    <Order onSubmit={() => onPick(chosen)}>
      <label>
        <span>{text.say(`test-pick-${kind}`)}</span>
        <select value={chosen} onChange={(event) => setChosen(event.currentTarget.value)}>
          {entries.map(({ id, name }) => (
            <option key={id} value={id}>
              {isBoss(id) ? text.say('test-boss', { name }) : name}
            </option>
          ))}
        </select>
      </label>
      <button type="submit">{text.say(`test-force-${kind}`)}</button>
    </Order>
  );
}

export function ForceSection({ controls }: SectionProps) {
  return (
    <Section name="force">
      <Picker kind="monsters" onPick={(monster) => controls.act({ action: 'spawn', monster })} />
      <Picker kind="events" onPick={(event) => controls.act({ action: 'event', event })} />
    </Section>
  );
}
