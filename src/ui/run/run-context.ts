import { signal } from '@preact/signals';
import { type ComponentChild, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Catalogues } from '../../content/content.ts';
import type { Action } from './actions.ts';

/** The tutorial and the narrator load late, and put their words in the HUD through this. */
export class Guidance {
  readonly lessonCard = signal<ComponentChild>(null);
  /** What the narrator last said, shown in place of the log. */
  readonly caption = signal('');
  /** Off while the narrator speaks, or a screen reader would say everything twice. */
  readonly hudLiveness = signal<'polite' | 'off'>('polite');
}

export interface RunContextValue {
  content: Catalogues;
  guidance: Guidance;
  /** What is printed on the keys of each action, the main one first. */
  keyCaps: Readonly<Record<Action, readonly string[]>>;
  /** A press and a release. */
  tap(action: Action): void;
}

export const RunContext = createContext<RunContextValue | null>(null);

export function useRun(): RunContextValue {
  const run = useContext(RunContext);
  if (!run) throw new Error('This component belongs inside a RunContext.');
  return run;
}
