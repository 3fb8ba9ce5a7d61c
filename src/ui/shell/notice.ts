import type { PlayerRun } from '../../records/player-run.ts';
import type { Save, SaveFault } from '../../records/saves/save-file.ts';
import type { Blocker } from '../../records/saves/saved-run.ts';

/** Something that the player must be told or asked. A `text` is a save, which they are offered as a file. */
export type Notice =
  | { kind: 'damaged'; text: string; backupFrom: number | null }
  | { kind: 'newer'; text: string; setAside(): void }
  | { kind: 'blocked'; text: string; blocker: Blocker }
  | { kind: 'replace'; playerRun: PlayerRun; replace(): void; resume(): void }
  | { kind: 'noDaily' }
  | { kind: 'replaceBlocked'; replace(): void }
  | { kind: 'import'; save: Save; replace(): void }
  | { kind: 'badImport'; fault: SaveFault }
  | { kind: 'unknown'; what: 'dungeon' | 'hero' | 'day'; id: string };
