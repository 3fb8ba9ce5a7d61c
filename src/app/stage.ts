import { signal } from '@preact/signals';
import type { ProblemsProps } from '../ui/shell/problems-screen.tsx';
import type { Session } from './session.ts';

/** What fills the page. */
export type Stage =
  | { name: 'loading'; share: number }
  | ({ name: 'problems' } & ProblemsProps)
  | { name: 'otherTab'; takeOver(): void }
  | { name: 'session'; session: Session };

export const stage = signal<Stage>({ name: 'loading', share: 0 });

/** An error that nothing caught. While it is shown the game stands still, and is not saved. */
export const fault = signal<{ error: unknown } | null>(null);

export function currentSession(): Session | undefined {
  return stage.value.name === 'session' ? stage.value.session : undefined;
}
