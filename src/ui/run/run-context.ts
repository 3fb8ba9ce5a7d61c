import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Catalogues } from '../../content/content.ts';
import type { Action } from './actions.ts';

export interface RunContextValue {
  content: Catalogues;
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
