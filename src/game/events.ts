import type { Cell } from '../core/cell.ts';
import type { Direction } from '../core/direction.ts';
import type { Awareness, Boon, Motion, Outcome, StatusName } from './perception.ts';

/** Who an event is about, and where they were. */
export interface Who extends Cell {
  /** 0 is the hero. */
  id: number;
  /** Null for the hero. */
  monster: string | null;
  /** Whether the hero could see them. What was not seen must not be shown. */
  seen: boolean;
}

/** What did the damage. */
export type Cause =
  | { kind: 'strike' | 'blow' | 'poison' | 'burn' | 'recoil' | 'storm' | 'spark' }
  | { kind: 'skill' | 'trap' | 'event' | 'item' | 'relic' | 'upgrade'; id: string };

/** Why a command did nothing. */
export type Refusal =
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

type FloorEvent =
  | { type: 'mazeGenerated'; floor: number; notices: string[] }
  | { type: 'sightUpdated' }
  /** `explored` is the share of the floor now seen. */
  | { type: 'fogRevealed'; cells: number; explored: number }
  | { type: 'stairsFound' }
  | { type: 'stairsOpened' }
  | { type: 'flameLeans' }
  | { type: 'floorLeft'; floor: number }
  | { type: 'wallOpened'; at: Cell }
  | { type: 'brazierLit'; at: Cell }
  | { type: 'floorSparked' }
  /** `cells` are those that it reached, nearest first. */
  | { type: 'noise'; at: Cell; steps: number; cells: number[] }
  | { type: 'decoyThrown'; from: Cell; to: Cell }
  | { type: 'trapFound'; trap: string; at: Cell }
  | { type: 'triggerActivated'; kind: 'trap'; trap: string; who: Who }
  | { type: 'triggerActivated'; kind: 'loot'; who: Who }
  | { type: 'triggerActivated'; kind: 'event'; event: string; who: Who }
  | { type: 'eventResolved'; event: string; choice: number; outcome: number }
  | { type: 'runComplete'; outcome: Exclude<Outcome, 'playing'> };

type EnemyEvent =
  | { type: 'enemySpawned'; who: Who; origin: 'director' | 'boss' | 'summoned' | 'split' | 'test' }
  | { type: 'budgetChanged'; awake: number; spawned: number }
  /** The first time that the hero sees it: an encounter. */
  | { type: 'enemySighted'; who: Who; boss: boolean }
  /** The first time that the hero hears it. */
  | { type: 'enemyHeard'; at: Cell }
  | { type: 'awarenessChanged'; who: Who; awareness: Exclude<Awareness, 'alert'> }
  | { type: 'enemyDetectedHero'; who: Who }
  | { type: 'encounterResolved'; who: Who; how: 'killed' | 'escaped' }
  | { type: 'phaseChanged'; who: Who; phase: number }
  | { type: 'split'; who: Who }
  | { type: 'transforming'; who: Who }
  | { type: 'pulsed'; who: Who }
  | { type: 'stormChanged'; who: Who; blowing: boolean };

type ActionEvent =
  | { type: 'moved'; who: Who; from: Cell; kind: Motion['kind'] }
  | { type: 'struck'; who: Who; direction: Direction }
  | { type: 'lunged'; who: Who; landsAt: number }
  | { type: 'skillMarked'; who: Who; skill: string; landsAt: number }
  | { type: 'skillLanded'; who: Who; skill: string; direction: Direction; cells: Cell[] }
  | {
      type: 'damaged';
      who: Who;
      by: Who | null;
      cause: Cause;
      /** The damage that got through, which a deadly hit has more of than it needs; and what a shield soaked up. */
      amount: number;
      absorbed: number;
      typeFactor: number;
      ambush: boolean;
    }
  | {
      type: 'unharmed';
      who: Who;
      by: Who | null;
      why: 'missed' | 'dodged' | 'immune' | 'invulnerable' | 'storm';
    }
  | { type: 'healed'; who: Who; amount: number }
  | { type: 'shielded'; who: Who; amount: number }
  | { type: 'shieldBroken'; who: Who }
  | { type: 'statusGained'; who: Who; status: StatusName }
  | { type: 'died'; who: Who; by: Who | null; cause: Cause; boss: boolean };

type HeroEvent =
  | { type: 'refused'; why: Refusal }
  | { type: 'shutterChanged'; shuttered: boolean }
  | { type: 'goldChanged'; amount: number; at: Cell }
  | { type: 'itemGained'; item: string }
  | { type: 'itemUsed'; item: string }
  | { type: 'levelGained'; level: number }
  | { type: 'statChanged'; stat: 'maxHealth' | 'attack' | 'defense'; amount: number }
  | { type: 'boonsOffered'; boons: Boon[] }
  | { type: 'boonGained'; boon: Boon }
  | { type: 'relicFired'; relic: string }
  | { type: 'revived' };

/** What `step` reports. The view, the log, sound and metrics all listen to these and nothing else. */
export type GameEvent = FloorEvent | EnemyEvent | ActionEvent | HeroEvent;

export type EventOf<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }>;
