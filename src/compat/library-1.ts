// What release 0.1.0 gave to programs. Nothing here ever changes: library/shapes.ts holds today's shapes to it.
import type { StateV1 } from './film-1/state-schema.ts';
import type { EnemyV1, LoggedEventV1, RunV1, TerrainV1 } from './save-1-types.ts';

/** The same fields, with room for values that came later. */
export type Widened<Old> = Old extends string
  ? string
  : Old extends Uint8Array
    ? Readonly<Uint8Array>
    : Old extends readonly (infer Item)[]
      ? readonly Widened<Item>[]
      : Old extends object
        ? { [Field in keyof Old]: Widened<Old[Field]> }
        : Old;

/** `Today` itself, but it compiles only while it has every field of `Old`. */
export type Keeping<Old, Today extends Widened<Old>> = Today;

/** It has every field of a pack's entry, which the packs' own format promises. */
interface EntryV1 {
  id: string;
}

type PromptV1 =
  | Exclude<RunV1['prompt'], { kind: 'event' }>
  | { kind: 'event'; event: string; options: { affordable: boolean }[] };

/** A bot that knows no such kind can still answer it, with its last option. */
interface LaterPrompt {
  kind: string;
  options: { affordable: boolean }[];
}

export interface PerceptionV1
  extends Omit<StateV1, 'width' | 'height' | 'hero' | 'enemies' | 'ripples' | 'marks'> {
  tick: number;
  map: {
    width: number;
    height: number;
    terrain: (TerrainV1 | undefined)[];
    fog: Uint8Array;
    visible: number[];
    revision: number;
  };
  hero: Omit<StateV1['hero'], 'skills' | 'bag'> & {
    skills: { skill: EntryV1; pp: number }[];
    bag: { item: EntryV1; count: number }[];
  };
  enemies: (Omit<StateV1['enemies'][string], 'monster' | 'watching'> & {
    monster: EntryV1;
    watching: { x: number; y: number }[];
  })[];
  ripples: StateV1['ripples'][string][];
  marks: (Omit<StateV1['marks'][number], 'skill'> & { skill: EntryV1 | null })[];
  prompt: PromptV1 | LaterPrompt;
}

export type GameEventV1 =
  | LoggedEventV1
  | { type: 'sightUpdated' }
  | { type: 'fogRevealed'; cells: number; explored: number }
  | { type: 'budgetChanged'; awake: number; spawned: number };

type DirectionV1 = StateV1['hero']['facing'];

export type CommandV1 =
  | { type: 'move' | 'face'; direction: DirectionV1 }
  | { type: 'strike' | 'vault'; direction?: DirectionV1 }
  | { type: 'skill'; slot: number; direction?: DirectionV1 }
  | { type: 'item'; item: string; direction?: DirectionV1 }
  | { type: 'shutter' | 'wait' | 'descend' | 'abandon' }
  | { type: 'choose'; option: number };

/** What `window.mazelight.snapshot()` tells of a run. */
export interface RunSnapshotV1 {
  dungeon: string;
  floor: number;
  tick: number;
  hero: { x: number; y: number; health: number };
  enemies: Pick<EnemyV1, 'monster' | 'x' | 'y' | 'stateFlags' | 'stateData'>[];
}
