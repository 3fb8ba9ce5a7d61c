import type { Save, SaveFault } from '../../records/save-file.ts';
import type { Stranding } from '../../records/saved-run.ts';
import type { Venture } from '../../records/venture.ts';

/** Something that the player must be told or asked. A `text` is a save, which they are offered as a file. */
export type Notice =
  | { kind: 'damaged'; text: string; backupFrom: number | null }
  | { kind: 'newer'; text: string; setAside(): void }
  | { kind: 'stranded'; text: string; stranding: Stranding }
  | { kind: 'replace'; venture: Venture; replace(): void; resume(): void }
  | { kind: 'noDaily' }
  | { kind: 'replaceStranded'; replace(): void }
  | { kind: 'import'; save: Save; replace(): void }
  | { kind: 'badImport'; fault: SaveFault }
  | { kind: 'unknown'; what: 'dungeon' | 'hero' | 'day'; id: string };
