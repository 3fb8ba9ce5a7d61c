import * as z from 'zod/mini';
import { fromJsonWithBytes, toJsonWithBytes } from '../../formats/json-bytes.ts';
import type { ReplayChunk, ReplayHeader } from '../replays/recorder.ts';
import { checksumOf, readSave, type Save, type SaveFault, writeSave } from './save-file.ts';

export interface FinishedReplay {
  endedAt: number;
  header: ReplayHeader;
  chunks: ReplayChunk[];
}

export interface Recordings {
  replays: FinishedReplay[];
  /** Of the run in progress. */
  footage: ReplayChunk[];
}

/** What storage keeps beside a save. */
export interface Extras extends Recordings {
  /** As they are stored. */
  settings: Record<string, unknown>;
}

type Reading =
  { save: Save; extras?: Extras; fault?: never } | { save?: never; extras?: never; fault: SaveFault };

/** The checksum vouches for the inside of a recording, which only the game writes. */
const fileSchema = z.object({
  extrasChecksum: z.optional(z.string()),
  extras: z.optional(z.custom<Extras>((extras) => typeof extras === 'object')),
});

/** A save's own text with two more fields, so that whatever reads a save reads this. */
export function writeBackup(save: Save, extras: Extras): string {
  const body = toJsonWithBytes(extras);
  return `${writeSave(save).slice(0, -1)},"extrasChecksum":"${checksumOf(body)}","extras":${body}}`;
}

/** A bare save, such as release 0.1.0 exported, has no extras. */
export function readBackup(text: string): Reading {
  const { save, fault } = readSave(text);
  if (!save) return { fault };

  try {
    const { extras, extrasChecksum } = fileSchema.parse(fromJsonWithBytes(text));
    const isWhole = extrasChecksum === (extras && checksumOf(toJsonWithBytes(extras)));

    return isWhole ? { save, extras } : { fault: 'damaged' };
  } catch {
    return { fault: 'damaged' };
  }
}
