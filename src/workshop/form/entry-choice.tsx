import { useState } from 'preact/hooks';
import type { Card } from '../../content/editing/library.ts';
import type { Kind } from '../../content/kinds.ts';
import { useWorkshop } from '../workshop.ts';
import { Reference } from './picker.tsx';

interface EntryChoice {
  kind: Kind;
  id: string;
  card: Card | undefined;
  choose(id: string): void;
}

/** An entry for a tool to work on. It starts as the one that is being edited, or else one of the draft's own. */
export function useChoice(kind: Kind, first?: string): EntryChoice {
  const workshop = useWorkshop();
  const selected = workshop.selected.peek();
  const [wanted, choose] = useState(selected?.kind === kind ? selected.id : first);

  const cards = workshop.library.value.all(kind).filter(({ status }) => status !== 'disabled');
  const card = cards.find(({ id }) => id === wanted) ?? cards[0];
  return { kind, id: card?.id ?? '', card, choose };
}

export function ChoiceOfEntry({
  choice: { kind, id, choose },
  label,
}: {
  choice: EntryChoice;
  label: string;
}) {
  return <Reference to={kind} value={id} label={label} onChange={choose} isPlain />;
}
