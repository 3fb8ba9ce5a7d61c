import { useEffect, useRef, useState } from 'preact/hooks';
import { type Card, without } from '../../content/editing/library.ts';
import { isSame } from '../../content/editing/values.ts';
import { nearestTo } from '../../formats/located.ts';
import { useText } from '../../ui/kit/text.ts';
import type { Finding } from '../draft/check.ts';
import { withOwnFields } from '../draft/edits.ts';
import { useWorkshop } from '../workshop.ts';
import type { CodeEditor, Underline } from './code-editor.ts';
import { entryText, type ReadEntry, readEntry } from './entry-json.ts';

function underlinesOf({ root, faults }: ReadEntry, findings: readonly Finding[]): Underline[] {
  if (!root) return faults.map((fault) => ({ ...fault, severity: 'error' }));

  return findings.map(({ field, message, severity }) => {
    const { line, column } = nearestTo(root, field);
    return { line, column, message, severity };
  });
}

/** Edits what the draft says of an entry. Text that is not yet JSON stays in the editor, and changes nothing. */
export function JsonView({ card, findings }: { card: Card; findings: readonly Finding[] }) {
  const workshop = useWorkshop();
  const text = useText();
  const parent = useRef<HTMLDivElement>(null);
  const applied = useRef(card.own);
  const [editor, setEditor] = useState<CodeEditor | 'failed' | null>(null);
  const [read, setRead] = useState<ReadEntry>({ faults: [] });
  const underlines = underlinesOf(read, findings);

  async function apply(typed: string) {
    const result = await readEntry(card, typed);
    setRead(result);
    if (!result.own || isSame(result.own, applied.current)) return;

    applied.current = result.own;
    workshop.history.change(withOwnFields(workshop.draft, card, result.own), `json ${card.kind} ${card.id}`);
  }

  useEffect(() => {
    const opening = import('./code-editor.ts').then(
      ({ CodeEditor }) => parent.current && new CodeEditor(parent.current, entryText(card), card.id, apply),
    );
    opening.then(setEditor, () => setEditor('failed'));
    void readEntry(card, entryText(card)).then(setRead);

    return () => void opening.then((opened) => opened?.destroy()).catch(() => undefined);
  }, []);

  useEffect(() => {
    if (!editor || editor === 'failed') return;

    // Undo, or a button, has changed the entry from outside the editor.
    if (!isSame(card.own, applied.current)) {
      applied.current = card.own;
      editor.text = entryText(card);
      void readEntry(card, editor.text).then(setRead);
    }
    editor.underline(underlines);
  });

  return (
    <div class="json-view">
      <div class="stack">
        <p class="muted">{text.say('workshop-json-own')}</p>
        <div ref={parent} class="code-editor" />
        {editor === 'failed' && <p class="severity-error">{text.say('workshop-json-failed')}</p>}
        {read.faults.length > 0 && <p class="severity-warning">{text.say('workshop-json-waiting')}</p>}
        {underlines.map(({ line, column, message, severity }) => (
          <p key={`${line} ${column} ${message}`} class={`severity-${severity}`}>
            {`${line}:${column} ${message}`}
          </p>
        ))}
      </div>
      <div class="stack">
        <p class="muted">{text.say('workshop-json-whole')}</p>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must be able to reach it. */}
        <pre class="scrolls" tabIndex={0}>
          {JSON.stringify(without(card.fields, 'extends'), null, 2)}
        </pre>
      </div>
    </div>
  );
}
