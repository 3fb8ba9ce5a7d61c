import * as z from 'zod/mini';
import { digest } from '../../core/hash.ts';
import { RULES_VERSION } from '../../game/version.ts';
import { type Profile, profileSchema } from '../progress/profile.ts';
import { MIGRATIONS, type Migration, SAVE_VERSION } from './migrations.ts';
import type { SavedRun } from './saved-run.ts';

export interface Save {
  /** In milliseconds since 1970. */
  savedAt: number;
  profile: Profile;
  run: SavedRun | null;
}

/** What the last migration must give. A profile's fields that have defaults may be missing. */
export type StoredSave = z.input<typeof saveSchema>;

export type SaveFault = 'damaged' | 'newer';
export type Reading = { save: Save; fault?: never } | { save?: never; fault: SaveFault };

/** A save that was put aside. Only the player ever deletes one. */
export interface ShelvedSave {
  id: number;
  reason: SaveFault | 'replaced';
  text: string;
}

/** Why progress is not being stored. With `newer` and `unread`, a save that was not loaded is being left alone. */
export type StorageTrouble = 'full' | 'forbidden' | 'newer' | 'unread';

/** Every version keeps this field, so that an older game can tell a newer save from a damaged one. */
const versionedSchema = z.object({ mazelightSave: z.int().check(z.gte(1)) });
const envelopeSchema = z.object({ checksum: z.string(), save: z.record(z.string(), z.unknown()) });

/** The checksum vouches for the inside of a run, which only the game writes. */
const saveSchema = z.object({
  savedAt: z.number(),
  profile: profileSchema,
  run: z.nullable(z.custom<SavedRun>((run) => typeof run === 'object')),
});

export function writeSave(save: Save): string {
  const body = JSON.stringify(save);
  return `{"mazelightSave":${SAVE_VERSION},"checksum":"${checksumOf(body)}","save":${body}}`;
}

export function readSave(text: string, migrations: readonly Migration[] = MIGRATIONS): Reading {
  try {
    const stored: unknown = JSON.parse(text);
    const version = versionedSchema.parse(stored).mazelightSave;
    if (version > migrations.length + 1) return { fault: 'newer' };

    const { checksum, save } = envelopeSchema.parse(stored);
    if (checksum !== checksumOf(JSON.stringify(save))) return { fault: 'damaged' };

    const current = migrations
      .slice(version - 1)
      .reduce<object>((older, migrate) => migrate(older as never), save);
    const read = saveSchema.parse(current);
    return read.run && read.run.rulesVersion > RULES_VERSION ? { fault: 'newer' } : { save: read };
  } catch {
    return { fault: 'damaged' };
  }
}

export function checksumOf(body: string): string {
  return digest(body)
    .map((word) => (word >>> 0).toString(36))
    .join('-');
}
