import { useState } from 'preact/hooks';
import { type Card, nameOf } from '../../content/editing/library.ts';
import { foldId } from '../../content/ids.ts';
import { KINDS, type Kind } from '../../content/kinds.ts';
import { isError } from '../../content/problem.ts';
import { Button } from '../../ui/kit/button.tsx';
import { useText } from '../../ui/kit/text.ts';
import { isAt } from '../draft/draft.ts';
import { Thumbnail } from '../pictures/thumbnail.tsx';
import { MOST_LISTED, SearchBox, Unlisted } from '../shell/listing.tsx';
import { useWorkshop } from '../workshop.ts';
import { Editor } from './editor.tsx';
import { type Naming, NamingDialog } from './naming-dialog.tsx';
import { SheetButtons } from './sheet-buttons.tsx';
import { Welcome } from './welcome.tsx';

/** What a designer reaches for first comes first. */
const KINDS_IN_ORDER = [
  ...new Set<Kind>(['monsters', 'dungeons', 'skills', 'items', 'relics', 'heroes', ...KINDS]),
];

export function EntriesTab() {
  const workshop = useWorkshop();
  const text = useText();
  const [query, setQuery] = useState('');
  const [naming, setNaming] = useState<Naming | null>(null);

  const library = workshop.library.value;
  const kind = workshop.kind.value;
  const selected = workshop.selected.value;
  const card = selected && library.find(selected);

  const matches = (each: Card) => foldId(`${each.id} ${nameOf(each)}`).includes(foldId(query));
  const listed = query
    ? KINDS_IN_ORDER.flatMap((each) => library.all(each)).filter(matches)
    : library.all(kind);

  function browse(chosen: Kind) {
    workshop.kind.value = chosen;
    setQuery('');
  }

  return (
    <div class="split">
      <div class="panel browser">
        <SearchBox value={query} onChange={setQuery} onEnter={() => listed[0] && workshop.open(listed[0])} />
        <nav class="kinds scrolls" aria-label={text.say('workshop-kinds')}>
          {KINDS_IN_ORDER.map((each) => (
            <button
              key={each}
              type="button"
              class="line"
              aria-pressed={!query && each === kind}
              onClick={() => browse(each)}
            >
              <span class="grows">{text.say(`workshop-kind-${each}`)}</span>
              <span class="gold">{library.draft.lists[each]?.length || ''}</span>
            </button>
          ))}
        </nav>
        <div class="stack entry-list">
          <ul class="scrolls grows">
            {listed.slice(0, MOST_LISTED).map((each) => (
              <EntryLine key={`${each.kind} ${each.id}`} card={each} showsKind={query !== ''} />
            ))}
          </ul>
          <Unlisted total={listed.length} />
          <Button onClick={() => setNaming({ act: 'new', kind })}>{text.say('workshop-new')}</Button>
          {!query && <SheetButtons kind={kind} />}
        </div>
      </div>

      {card ? <Editor card={card} onName={setNaming} /> : <Welcome onName={setNaming} />}
      {naming && <NamingDialog naming={naming} onClose={() => setNaming(null)} />}
    </div>
  );
}

function EntryLine({ card, showsKind }: { card: Card; showsKind: boolean }) {
  const workshop = useWorkshop();
  const text = useText();
  const hasError = workshop.verdict.value.findings.some(
    (finding) => isError(finding) && isAt(finding.entry, card),
  );
  const status = hasError ? 'error' : card.status;

  return (
    <li>
      <button
        type="button"
        class="line"
        aria-pressed={isAt(workshop.selected.value, card)}
        onClick={() => workshop.open(card)}
      >
        <Thumbnail of={card.kind} name={card.id} size={24} />
        <span class="grows clipped">
          {nameOf(card)}
          {showsKind && <small class="muted">{text.say(`workshop-kind-${card.kind}`)}</small>}
        </span>
        {status !== 'shipped' && (
          <span class={`status status-${status}`}>{text.say(`workshop-status-${status}`)}</span>
        )}
      </button>
    </li>
  );
}
