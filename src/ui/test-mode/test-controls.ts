import type { ReadonlySignal, Signal } from '@preact/signals';
import type { TestAction } from '../../game/commands.ts';
import type { Inspection } from '../../game/test-mode/inspect.ts';
import type { Overlays } from './overlays.ts';

/** The letter that does each thing to the selected enemy. */
export const ENEMY_KEYS = { invulnerable: 'I', shield: 'S', phase: 'P', health: 'H', slay: 'K' } as const;

export type EnemyAction = keyof typeof ENEMY_KEYS;

export const ENEMY_ACTIONS = Object.keys(ENEMY_KEYS) as EnemyAction[];

/** Means, in milliseconds of script. */
export interface Cost {
  framesPerSecond: number;
  frameMs: number;
  /** Null while no tick is run. */
  tickMs: number | null;
}

/** All that the panel reads and does. */
export interface TestControls {
  readonly report: ReadonlySignal<Inspection>;
  readonly cost: ReadonlySignal<Cost | null>;
  readonly overlays: Signal<Overlays>;
  readonly paused: Signal<boolean>;
  /** An enemy's id. */
  readonly selected: ReadonlySignal<number | null>;
  act(action: TestAction): void;
  actOnSelected(action: EnemyAction): void;
  select(id: number | null): void;
  cycle(by: 1 | -1): void;
  tickOnce(): void;
}

export interface SectionProps {
  controls: TestControls;
}
