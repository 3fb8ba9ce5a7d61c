import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { json } from '@codemirror/lang-json';
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { Transaction } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { Severity } from '../../content/problem.ts';
import { clamp } from '../../core/numbers.ts';
import type { Fault } from '../../formats/json.ts';

export type Underline = Fault & { severity: Severity };

const TOKEN = /^("(?:[^"\\]|\\.)*"|[^\s,\]}]+)/;

const COLOURS = HighlightStyle.define([
  { tag: tags.propertyName, color: 'var(--blue)' },
  { tag: tags.string, color: 'var(--green)' },
  { tag: tags.number, color: 'var(--gold)' },
  { tag: [tags.bool, tags.null], color: 'var(--violet)' },
]);

const THEME = EditorView.theme(
  {
    '&': { height: '100%', background: 'var(--night)' },
    '.cm-scroller': { font: '1.1rem / 1.5 ui-monospace, monospace' },
    '.cm-gutters': { background: 'var(--ink)', border: 'none' },
  },
  { dark: true },
);

/** All that the workshop needs of CodeMirror, which is fetched only when JSON is first asked for. */
export class CodeEditor {
  private readonly view: EditorView;

  constructor(parent: HTMLElement, text: string, label: string, onType: (text: string) => void) {
    const listener = EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      const isTyped = transactions.some((each) => !each.annotation(Transaction.remote));
      if (docChanged && isTyped) onType(state.doc.toString());
    });

    this.view = new EditorView({
      parent,
      doc: text,
      extensions: [
        [lineNumbers(), lintGutter(), bracketMatching(), indentOnInput(), history()],
        [json(), syntaxHighlighting(COLOURS), THEME, listener],
        keymap.of([...defaultKeymap, ...historyKeymap]),
        EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      ],
    });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  set text(insert: string) {
    const changes = { from: 0, to: this.view.state.doc.length, insert };
    this.view.dispatch({ changes, annotations: Transaction.remote.of(true) });
  }

  underline(underlines: readonly Underline[]): void {
    const { state } = this.view;

    const diagnostics = underlines.map(({ line, column, message, severity }) => {
      const row = state.doc.line(clamp(line, 1, state.doc.lines));
      const from = Math.min(row.from + column - 1, row.to);
      const length = TOKEN.exec(row.text.slice(from - row.from))?.[0].length ?? 0;
      return {
        from,
        to: from + length,
        message,
        severity: severity === 'notice' ? ('info' as const) : severity,
      };
    });
    this.view.dispatch(setDiagnostics(state, diagnostics));
  }

  destroy(): void {
    this.view.destroy();
  }
}
