// What release 0.1.0 wrote in a save. Nothing here ever changes, and nothing here may name one of today's types.
import type { EventV1 } from './film-1/event-schema.ts';
import type { StateV1 } from './film-1/state-schema.ts';

interface CellV1 {
  x: number;
  y: number;
}

interface BoonV1 {
  kind: 'skill' | 'relic';
  id: string;
}

type DirectionV1 = StateV1['hero']['facing'];
type ThingV1 = StateV1['things'][number];

/** A direction is a current that flows that way. */
export type TerrainV1 =
  'wall' | 'plain' | 'grass' | 'pool' | 'charged' | 'brazier' | 'litBrazier' | DirectionV1;

interface StartV1 {
  dungeon: string;
  seed: string;
  hero: string;
  upgrades: Record<string, number>;
  boons: BoonV1[];
  packs: string[];
}

export interface RunV1 {
  start: StartV1;
  tick: number;
  outcome: StateV1['outcome'];
  tested: boolean;
  hero: HeroV1;
  floor: FloorV1;
  prompt:
    | { kind: 'event'; event: string }
    | { kind: 'boon'; boons: BoonV1[] }
    | { kind: 'forget'; skill: string; boons: BoonV1[] }
    | null;
  lastEnemyId: number;
}

export interface FloorV1 {
  width: number;
  height: number;
  number: number;
  mazeNumber: number;
  seed: string;
  /** Row by row. */
  terrain: TerrainV1[];
  /** Row by row: 1 for a cell that has been seen. */
  explored: number[];
  start: CellV1;
  exit: CellV1;
  chambers: (CellV1 & { width: number; height: number })[];
  things: ThingV1[];
  hiddenTraps: Extract<ThingV1, { kind: 'trap' }>[];
  enemies: EnemyV1[];
  points: (CellV1 & {
    patrol: CellV1[];
    state: 'armed' | 'walkedOn' | 'occupied' | 'resting';
    rearmsAt: number;
    used: boolean;
  })[];
  spawned: number;
  nextSpawnAt: number;
  lastNoise: (CellV1 & { at: number }) | null;
  random: Record<'spawns' | 'combat' | 'loot' | 'boons', number[]>;
}

export interface BodyV1 extends CellV1 {
  id: number;
  facing: DirectionV1;
  health: number;
  maxHealth: number;
  attack: number;
  defense: number;
  statuses: StateV1['hero']['statuses'];
  motion: StateV1['hero']['motion'];
  /** A skill that has marked its cells and not yet landed. */
  casting: { skill: string; cells: CellV1[]; startsAt: number; landsAt: number } | null;
  busyUntil: number;
}

export interface HeroV1 extends BodyV1 {
  shield: number;
  level: number;
  experience: number;
  gold: number;
  skills: { id: string; pp: number }[];
  bag: { id: string; count: number }[];
  relics: string[];
  revived: boolean;
  shuttered: boolean;
  vaultReadyAt: number;
}

export interface EnemyV1 extends BodyV1 {
  monster: string;
  boss: boolean;
  point: number | null;
  master: number | null;
  escort: boolean;
  generation: number;
  rewards: boolean;
  dormant: boolean;
  sighted: boolean;
  heard: boolean;
  heldUntil: number;
  /** A plain blow on its way. */
  lunge: { startsAt: number; landsAt: number } | null;
  blowReadyAt: number;
  skillReadyAt: number;
  stateFlags: number;
  /** Its timers are in seconds. */
  stateData: {
    phase: number;
    splitCount: number;
    shieldHealth: number;
    phaseTimer: number;
    transformTimer: number;
    stormCycleTimer: number;
    /** What traits keep for themselves, by the trait's name. A teleport under way is among them. */
    slots: Record<string, Record<string, number>>;
  };
  mind: {
    awareness: 'unaware' | 'suspicious' | 'alert' | 'searching';
    decidesAt: number;
    lastKnown: CellV1 | null;
    lastSawAt: number;
    noise: CellV1 | null;
    roamedTo: number;
    glances: number;
    patrol: CellV1[];
    nextNode: number;
    astray: boolean;
    branch: string[];
  };
}

type RefusalV1 =
  | 'wall'
  | 'current'
  | 'noSkill'
  | 'noPp'
  | 'noItem'
  | 'noUse'
  | 'vaultNotReady'
  | 'nothingToVault'
  | 'noRoomToLand'
  | 'notOnStairs'
  | 'stairsSealed'
  | 'noRoomToSpawn';

export type LoggedEventV1 = EventV1 | { type: 'refused'; why: RefusalV1 };

interface FloorMetricsV1 {
  floor: number;
  startedAt: number;
  ticks: number;
  encounters: number;
  kills: number;
  ambushes: number;
  damageDealt: number;
  damageTaken: number;
  steps: number;
  stepsRetraced: number;
  gold: number;
  explored: number;
  chart: string[];
  route: number[];
  width: number;
  stairs: CellV1 | null;
  fights: CellV1[];
  deeds?: Record<string, number>;
}

export interface SavedRunV1 {
  rulesVersion: 1;
  playthrough: {
    run: RunV1;
    start: StartV1;
    metrics: {
      floors: FloorMetricsV1[];
      death: { cause: Extract<EventV1, { type: 'died' }>['cause']; monster: string | null } | null;
    };
    log: { id: number; tick: number; event: LoggedEventV1 }[];
  };
  practice: boolean;
  daily?: string;
  /** By kind. Each is an entry of a pack of version 1.0, with its defaults filled in. */
  entries: Record<string, { id: string }[]>;
  replay?: {
    id: string;
    pieces: number;
    flaw: 'changed' | 'incomplete' | null;
    rulesVersion: 1;
    contentHash: string;
  };
}

export interface RunRecordV1 {
  dungeon: string;
  hero: string;
  seed: string;
  outcome: 'cleared' | 'died' | 'abandoned';
  floor: number;
  ticks: number;
  kills: number;
  gold: number;
  endedAt: number;
  daily?: string;
}

export interface SaveV1 {
  savedAt: number;
  profile: {
    gold: number;
    cleared: string[];
    bestRuns: RunRecordV1[];
    history: RunRecordV1[];
    upgrades: Record<string, number>;
    achievements: string[];
    progress?: Record<string, number>;
    bestiary?: Record<string, number>;
    bestDailies?: RunRecordV1[];
    hero?: string;
  };
  run: SavedRunV1 | null;
}
