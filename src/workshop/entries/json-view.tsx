import { useSignal } from '@preact/signals';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type Card, without } from '../../content/editing/library.ts';
import { isSame } from '../../content/editing/values.ts';
import { Button } from '../../ui/kit/button.tsx';
import { useText } from '../../ui/kit/text.ts';
import type { Finding } from '../draft/check.ts';
import { unreadOf, withUnread } from '../draft/unfinished.ts';
import { useWords } from '../form/words.ts';
import { useWorkshop } from '../workshop.ts';
import type { CodeEditor } from './code-editor.ts';
import { entryText, type ReadEntry, readEntry, underlinesOf } from './entry-json.ts';

/** Edits what the draft says of an entry. Text that is not yet JSON is kept, and changes nothing. */
export function JsonView({ card, findings }: { card: Card; findings: readonly Finding[] }) {
  const workshop = useWorkshop();
  const text = useText();
  const words = useWords();
  const parent = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<CodeEditor | 'failed' | null>(null);
  /** How many typed texts the draft has yet to take in. */
  const typings = useSignal(0);
  const [read, setRead] = useState<ReadEntry>({ faults: [] });

  const { draft } = workshop;
  const unread = unreadOf(draft, card);
  const held = unread?.text ?? entryText(card);
  const underlines = underlinesOf(card, read, findings).map((underline) => ({
    ...underline,
    message: words.problem(underline.message),
  }));

  async function type(typed: string) {
    typings.value++;
    await workshop.typeJson(card, typed);
    typings.value--;
  }

  useEffect(() => {
    const opening = import('./code-editor.ts').then(
      ({ CodeEditor }) => parent.current && new CodeEditor(parent.current, held, card.id, type),
    );
    opening.then(setEditor, () => setEditor('failed'));

    return () => void opening.then((opened) => opened?.destroy()).catch(() => undefined);
  }, []);

  // Undo, or a button, may have changed the entry from outside the editor.
  useEffect(() => {
    if (!editor || editor === 'failed') return;
    const shown = editor.text;

    void Promise.all([readEntry(card, shown), readEntry(card, held)]).then(([ofShown, ofHeld]) => {
      if (typings.peek() > 0 || workshop.draft !== draft || editor.text !== shown) return;

      const agrees = shown === held || (!unread && isSame(ofShown.own, ofHeld.own));
      if (!agrees) editor.text = held;
      setRead(agrees ? ofShown : ofHeld);
    });
  }, [editor, typings.value, draft]);

  useEffect(() => {
    if (editor && editor !== 'failed') editor.underline(underlines);
  });

  return (
    <div class="json-view">
      <div class="stack">
        <p class="muted">{text.say('workshop-json-own')}</p>
        <div ref={parent} class="code-editor" />
        {editor === 'failed' && <p class="severity-error">{text.say('workshop-json-failed')}</p>}
        {unread && (
          <div class="row">
            <p class="grows severity-warning">{text.say('workshop-json-waiting')}</p>
            <Button
              tone="danger"
              onClick={() => workshop.history.change(withUnread(workshop.draft, card, undefined))}
            >
              {text.say('workshop-json-waiting.discard')}
            </Button>
          </div>
        )}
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
