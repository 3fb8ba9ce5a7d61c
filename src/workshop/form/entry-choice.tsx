import type { Address } from '../../content/editing/entry-lists.ts';
import type { Card } from '../../content/editing/library.ts';
import type { Kind } from '../../content/kinds.ts';
import { useKept, useWorkshop } from '../workshop.ts';
import { Reference } from './picker.tsx';

interface EntryChoice {
  kind: Kind;
  id: string;
  card: Card | undefined;
  choose(id: string): void;
}

/** An entry for a tool to work on. It is the one that was last chosen or opened, or else one of the draft's own. */
export function useChoice(kind: Kind, tool: string): EntryChoice {
  const workshop = useWorkshop();
  const selected = workshop.selected.peek();
  const [chosen, keep] = useKept<{ id?: string; while?: Address | null }>(`${tool} ${kind}`, {});
  const wanted = selected?.kind === kind && selected !== chosen.while ? selected.id : chosen.id;
  const choose = (id: string) => keep({ id, while: selected });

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
