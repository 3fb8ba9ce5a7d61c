import type { Branch } from '../content/borrowing.ts';
import type { Cell } from '../core/cell.ts';
import type { Direction } from '../core/direction.ts';
import type { Size } from '../core/grid.ts';
import type { RandomState } from '../core/random.ts';
import type { FloorRoom } from '../world/passes/plan.ts';
import type { Rect } from '../world/rect.ts';
import type { Layers } from '../world/tile-map.ts';
import type { WindUp } from './actions/action.ts';
import type { Stateful } from './enemy-state.ts';
import type { Awareness, Boon, Motion, Outcome, Prompt, Status, Thing } from './perception.ts';
import type { Resting } from './queries/builds.ts';

/** All that decides how a run begins. */
export interface Start {
  dungeon: string;
  seed: string;
  hero: string;
  /** The rank of each permanent upgrade. */
  upgrades: Record<string, number>;
  /** What the stairs may offer. */
  boons: Boon[];
  packs: string[];
  /** How many of the dungeon's tiers hold. None, if it is left out. */
  tier?: number;
}

/** Pure JSON, with ids for references: a save is a copy of it. */
export interface Run {
  start: Start;
  tick: number;
  outcome: Outcome;
  tested: boolean;
  hero: Hero;
  floor: Floor;
  /** In a dungeon that branches, the branch of each floor so far. */
  route: Branch[];
  /** An event's options are not kept, since a pack may change them while it is open. */
  prompt:
    | Exclude<Prompt, { kind: 'event' | 'ware' | 'pedestal' }>
    | { kind: 'pedestal'; relics: string[]; price: number }
    | { kind: 'ware'; item: string; price: number }
    | { kind: 'event'; event: string }
    | null;
  lastEnemyId: number;
}

export interface Floor extends Size {
  number: number;
  /** Counts every maze of the run. It passes `number` when test mode makes a floor again. */
  mazeNumber: number;
  seed: string;
  layers: Layers;
  /** For the tiles that change by themselves, by `stateKey`. */
  tileStates: Record<number, TileState>;
  /** Row by row: 1 for a cell that has been seen, and 2 for one that has only been felt. */
  explored: number[];
  /** By index, the tiles that the hero last saw on each cell that has changed since. */
  remembered: Record<number, [ground: string, cover: string, air: string]>;
  start: Cell;
  exit: Cell;
  /** The stairs of a floor that branches, of which `exit` is the first. */
  branches: (Cell & Branch)[];
  /** Whatever is no corridor: its chambers, rooms, alcoves and the boss's hall. */
  chambers: Rect[];
  rooms: FloorRoom[];
  things: Thing[];
  /** Traps that the hero has not found yet. */
  hiddenTraps: Extract<Thing, { kind: 'trap' }>[];
  /** The creatures of each faction. A list is replaced whenever one comes or goes. */
  enemies: Creature[];
  allies: Creature[];
  points: SpawnPoint[];
  spawned: number;
  nextSpawnAt: number;
  /** Null on a floor that began without a hunter. */
  hunt: { dueAt: number; came: boolean } | null;
  /** Ticks of open lantern since it was last shut for a full charge, or last drew something. */
  glow: number;
  /** How many keys the hero has found here and not used. */
  keys: number;
  lastNoise: (Cell & { at: number }) | null;
  /** Separate streams, so that a fight never changes what a chest holds. */
  random: Record<'spawns' | 'combat' | 'loot' | 'boons', RandomState>;
}

export interface SpawnPoint extends Cell {
  patrol: Cell[];
  state: 'armed' | 'walkedOn' | 'occupied' | 'resting';
  /** When a resting point is armed again. */
  rearmsAt: number;
  /** Only its first enemy gives a reward. */
  used: boolean;
}

export interface TileState {
  endsAt: number | null;
  spreadsAt: number | null;
  /** The monster that gets up from it when its time is up. */
  rises?: string;
}

export type Faction = 'hero' | 'monsters';

export type Cooldown = 'attack' | 'vault' | 'shove' | 'shutter' | 'flash' | 'blow' | 'skill' | 'turn';

/** What every actor has, whoever controls it. */
interface Body extends Cell {
  id: number;
  faction: Faction;
  facing: Direction;
  health: number;
  maxHealth: number;
  attack: number;
  defense: number;
  /** Replaced, never changed in place, so that a perception can share it. */
  statuses: readonly Status[];
  motion: Motion | null;
  windUp: WindUp | null;
  busyUntil: number;
  /** Unlike a pause or the slow end of a step, what holds it cannot be broken off. */
  heldUntil: number;
  readyAt: Partial<Record<Cooldown, number>>;
}

/** The actor whom commands control. */
export interface Hero extends Body {
  shield: number;
  level: number;
  experience: number;
  gold: number;
  skills: { id: string; pp: number }[];
  bag: { id: string; count: number }[];
  /** Both are replaced, never changed in place. */
  relics: readonly string[];
  resting: readonly Resting[];
  /** How many times the stairs' boons have been drawn again. */
  redrawn: number;
  revived: boolean;
  shuttered: boolean;
}

/** An actor whom a behaviour tree controls: an enemy, or an ally. */
export interface Creature extends Body, Stateful {
  monster: string;
  boss: boolean;
  /** An id among the elites. */
  elite: string | null;
  /** The index of the point that it came from. Only these enemies count against the budget. */
  point: number | null;
  /** Who summoned it, or whom it escorts. */
  master: number | null;
  escort: boolean;
  generation: number;
  rewards: boolean;
  /** What it drops, however it dies. */
  carries: 'key' | 'relic' | null;
  dormant: boolean;
  /** Whether the hero has ever seen it, and heard it. */
  sighted: boolean;
  heard: boolean;
  mind: Mind;
}

/** Behaviour trees hold no state: all that a creature remembers is here. */
export interface Mind {
  /** The id of the actor that it is after. */
  target: number;
  awareness: Awareness;
  /** When suspicion turns into alarm. */
  decidesAt: number;
  /** Where it believes its target to be. */
  lastKnown: Cell | null;
  lastSawAt: number;
  noise: Cell | null;
  /** When the last noise that it roamed to was made. */
  roamedTo: number;
  /** How many more times it will turn to look before it ends a search. */
  glances: number;
  /** Its loop. The first node is its post. */
  patrol: Cell[];
  nextNode: number;
  /** It has left its loop, and has yet to get back. */
  astray: boolean;
  /** It has been alert. */
  wary: boolean;
  /** The room that it guards. */
  room: Rect | null;
  /** It is coming round by the room's other way, so it may leave. */
  sallying: boolean;
  /** The nodes that its tree went through at its last decision. */
  branch: string[];
}

export type Actor = Hero | Creature;
