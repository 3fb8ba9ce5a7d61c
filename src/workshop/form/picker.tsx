import { useState } from 'preact/hooks';
import { type Card, nameOf } from '../../content/editing/library.ts';
import { foldId } from '../../content/ids.ts';
import type { Referent } from '../../content/schemas/fields.ts';
import { Dialog } from '../../ui/kit/dialog.tsx';
import { useText } from '../../ui/kit/text.ts';
import { Thumbnail } from '../pictures/thumbnail.tsx';
import { Glyph } from '../shell/controls.tsx';
import { MOST_LISTED, SearchBox, Unlisted } from '../shell/listing.tsx';
import { useWorkshop, type Workshop } from '../workshop.ts';

/** Nothing for a picture, which is no entry. */
function cardNamed(workshop: Workshop, to: Referent, id: string): Card | undefined {
  return to === 'sprites' || to === 'tilesets' ? undefined : workshop.library.value.find({ kind: to, id });
}

function captionOf(workshop: Workshop, to: Referent, name: string): string {
  const card = cardNamed(workshop, to, name);
  return card ? nameOf(card) : name;
}

interface ReferenceProps {
  to: Referent;
  value: string;
  label: string;
  onChange(name: string): void;
  /** Leaves out the way to the entry itself. */
  isPlain?: boolean;
}

/** Shows what a name stands for, and opens a picker to change it. */
export function Reference({ to, value, label, onChange, isPlain }: ReferenceProps) {
  const workshop = useWorkshop();
  const text = useText();
  const [isPicking, setPicking] = useState(false);
  const caption = value ? captionOf(workshop, to, value) : text.say('workshop-choose');
  const card = cardNamed(workshop, to, value);

  return (
    <>
      <button
        type="button"
        class="field reference"
        aria-label={`${label}: ${caption}`}
        onClick={() => setPicking(true)}
      >
        {value && <Thumbnail of={to} name={value} size={20} />}
        <span class={value ? 'clipped' : 'muted'}>{caption}</span>
      </button>
      {card && !isPlain && (
        <Glyph
          shape="go"
          label={text.say('workshop-go-to', { name: caption })}
          onClick={() => workshop.open(card)}
        />
      )}
      {isPicking && (
        <Picker to={to} title={label} chosen={value} onPick={onChange} onClose={() => setPicking(false)} />
      )}
    </>
  );
}

interface PickerProps {
  to: Referent;
  title: string;
  chosen?: string;
  onPick(name: string): void;
  onClose(): void;
}

export function Picker({ to, title, chosen = '', onPick, onClose }: PickerProps) {
  const workshop = useWorkshop();
  const [query, setQuery] = useState('');
  const options = workshop
    .namesOf(to)
    .map((name) => ({ name, caption: captionOf(workshop, to, name) }))
    .filter(({ name, caption }) => foldId(`${name} ${caption}`).includes(foldId(query)));

  function pick(name: string | undefined) {
    if (name === undefined) return;
    onClose();
    onPick(name);
  }

  return (
    <Dialog title={title} width="wide" class="picker" onClose={onClose}>
      <SearchBox value={query} onChange={setQuery} onEnter={() => pick(options[0]?.name)} />
      <div class="tiles scrolls">
        {options.slice(0, MOST_LISTED).map(({ name, caption }) => (
          <button
            key={name}
            type="button"
            class="tile"
            title={name}
            aria-pressed={foldId(name) === foldId(chosen)}
            onClick={() => pick(name)}
          >
            <Thumbnail of={to} name={name} size={48} />
            <span>{caption}</span>
          </button>
        ))}
      </div>
      <Unlisted total={options.length} />
    </Dialog>
  );
}
