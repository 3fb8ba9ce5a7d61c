import type { Item } from '../content/schemas/items.ts';
import type { Monster } from '../content/schemas/monsters.ts';
import type { Skill } from '../content/schemas/skills.ts';
import type { Cell } from '../core/cell.ts';
import type { Direction } from '../core/direction.ts';
import type { Size } from '../core/grid.ts';

/** A direction is a current that flows that way. */
export type Terrain = 'wall' | 'plain' | 'grass' | 'pool' | 'charged' | 'brazier' | 'litBrazier' | Direction;

export const Fog = { UNEXPLORED: 0, EXPLORED: 1, VISIBLE: 2 } as const;

export type Outcome = 'playing' | 'cleared' | 'died' | 'abandoned';

/** `steady` is the immunity that follows paralysis; `might`, `guard` and `haste` are the three buffs. */
export type StatusName =
  'paralysis' | 'steady' | 'poison' | 'burn' | 'stun' | 'might' | 'guard' | 'haste' | 'hidden';

export interface Status {
  name: StatusName;
  endsAt: number;
  /** Damage a second, or a buff's factor. */
  strength: number;
}

export type Awareness = 'unaware' | 'suspicious' | 'alert' | 'searching';

/** The last time that an actor changed cells. It took the new cell at `startsAt`; the picture follows. */
export interface Motion {
  kind: 'step' | 'vault' | 'shove' | 'jump';
  from: Cell;
  startsAt: number;
  endsAt: number;
}

/** A choice that stops the clock until a `choose` command answers it. */
export type Prompt =
  | { kind: 'event'; event: string; options: { affordable: boolean }[] }
  /** The option after the last boon takes none. */
  | { kind: 'boon'; boons: Boon[] }
  /** Which slot a new skill takes. The option after the last slot goes back to the boons. */
  | { kind: 'forget'; skill: string; boons: Boon[] };

export interface Boon {
  kind: 'skill' | 'relic';
  id: string;
}

/**
 * The floor as the hero knows it. Its lists go row by row, and are live: the rules update them in place,
 * so copy what must outlast the next step.
 */
export interface KnownMap extends Size {
  /** Known for every cell beside an explored floor cell too: an opening shows before what is in it. */
  readonly terrain: readonly (Terrain | undefined)[];
  /** A `Fog` value for each cell. */
  readonly fog: Readonly<Uint8Array>;
  /** The cells now in sight. It is a new list whenever sight changes. */
  readonly visible: readonly number[];
  /** Changes whenever `terrain` does, or a cell is first explored. */
  readonly revision: number;
}

interface SeenActor extends Cell {
  facing: Direction;
  health: number;
  maxHealth: number;
  shield: number;
  attack: number;
  defense: number;
  statuses: readonly Status[];
  motion: Motion | null;
  busyUntil: number;
}

export interface SeenSkill {
  skill: Skill;
  pp: number;
}

export interface SeenHero extends SeenActor {
  /** An id among the heroes. */
  id: string;
  level: number;
  experience: number;
  /** The experience at which this level ends. It starts from 0 at each level. */
  nextLevel: number;
  gold: number;
  strikePower: number;
  skills: readonly SeenSkill[];
  bag: readonly { item: Item; count: number }[];
  relics: readonly string[];
  shuttered: boolean;
  sight: number;
  /** How long a step on plain floor takes now. */
  stepTicks: number;
  vaultReadyAt: number;
}

export interface SeenEnemy extends SeenActor {
  id: number;
  monster: Monster;
  boss: boolean;
  /** It must die before a blackhole can be hurt. */
  escort: boolean;
  dormant: boolean;
  awareness: Awareness;
  /** Test them with the helpers of enemy-state.ts. */
  stateFlags: number;
  phase: number;
  /** How many times it has divided, each of which makes it smaller. */
  generation: number;
  /** A plain blow on its way. */
  lunge: { startsAt: number; landsAt: number } | null;
  /** The explored cells in which it would notice the hero. Empty once it is alert. */
  watching: readonly Cell[];
}

/** Cells on which something is about to land. */
export interface Mark {
  /** A `support` mark and the hero's own do the hero no harm. */
  kind: 'attack' | 'support' | 'teleport' | 'hero';
  /** Who is winding up: an enemy's id, or 0 for the hero. */
  actor: number;
  skill: Skill | null;
  direction: Direction;
  cells: readonly Cell[];
  startsAt: number;
  landsAt: number;
}

/** An enemy that is heard but not seen. */
export interface Ripple extends Cell {
  id: number;
  steps: number;
}

export type Thing = Cell &
  (
    | { kind: 'coins'; amount: number }
    | { kind: 'item'; item: string }
    | { kind: 'chest' }
    | { kind: 'trap'; trap: string }
    | { kind: 'event'; event: string }
  );

/** All that the player can know. It gives end ticks, so beside `tick` it changes only when something happens. */
export interface Perception {
  tick: number;
  outcome: Outcome;
  /** Test mode has been used, so the run earns nothing. */
  tested: boolean;
  dungeon: string;
  floor: number;
  /** Null when there is no end. */
  floors: number | null;
  /** Counts every maze made in this run, so it changes exactly when the map is a new one. */
  mazeNumber: number;
  /** Text that is the same whenever the maze is, for scattering decals. */
  scenery: string;
  biome: string;
  tileset: string;
  map: KnownMap;
  /** Floor seen over all floor, from 0 to 1. */
  explored: number;
  hero: SeenHero;
  enemies: readonly SeenEnemy[];
  ripples: readonly Ripple[];
  marks: readonly Mark[];
  /** What lies on explored cells. */
  things: readonly Thing[];
  /** Null until they are found. They are sealed while a boss lives. */
  stairs: (Cell & { sealed: boolean }) | null;
  /** The way that the flame leans. */
  flame: Direction | null;
  /** Charged floor sparks at this tick, and then every `period` ticks. */
  beat: { at: number; period: number } | null;
  prompt: Prompt | null;
}
