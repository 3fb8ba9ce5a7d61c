import { Gunzip, gzipSync, strFromU8, strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { isFields } from '../../formats/patch.ts';
import { FILM_VERSION } from './film.ts';
import { filmSchema, listOf, tick } from './film-schema.ts';
import type { Replay } from './replay.ts';
import { ReplayError } from './replay-error.ts';

export const REPLAY_VERSION = 1;

/** Packed or unpacked. It is some hours of play. */
export const LARGEST_REPLAY_BYTES = 64 * 1024 * 1024;

/** Deflate grows at most a thousandfold, so no chunk unpacks to much more than a quarter of the limit. */
const CHUNK_BYTES = 16 * 1024;
const GZIP_MAGIC = [0x1f, 0x8b];
/** A gzip file ends with the checksum and the length of what it holds. */
const GZIP_TRAILER_BYTES = 8;
const HIGHEST_RANK = 1000;
/** In letters. A file system allows 255 bytes, and a letter can take four. */
const LONGEST_FILE_NAME = 60;

const checkpoint = z.object({ tick, hash: z.string() });

/** Other rules have other starts and commands. Those are judged only by playing them. */
const replaySchema = z.object({
  rulesVersion: z.int(),
  contentHash: z.string(),
  flaw: z.nullable(z.enum(['changed', 'incomplete'])),
  start: z.looseObject({
    dungeon: z.string(),
    seed: z.string(),
    hero: z.string(),
    upgrades: z.record(z.string(), z.number().check(z.lte(HIGHEST_RANK))),
    packs: listOf(z.string()),
    tier: z.optional(z.int().check(z.gte(0))),
  }),
  end: z.extend(checkpoint, { outcome: z.enum(['playing', 'cleared', 'died', 'abandoned']) }),
  commands: listOf(z.object({ tick, command: z.object({ type: z.string() }) })),
  checkpoints: listOf(checkpoint),
  film: filmSchema,
});

export function writeReplay(replay: Replay): Uint8Array {
  return gzipSync(strToU8(JSON.stringify({ mazelightReplay: REPLAY_VERSION, ...replay })), { mtime: 0 });
}

/** Takes the JSON gzipped or plain. Throws a `ReplayError`, and nothing else. */
export function readReplay(bytes: Uint8Array): Replay {
  if (bytes.length > LARGEST_REPLAY_BYTES) throw new ReplayError('oversized');

  try {
    const isPacked = GZIP_MAGIC.every((byte, index) => bytes[index] === byte);
    const text = strFromU8(isPacked ? unpack(bytes) : bytes);
    if (!text.includes('"mazelightReplay"')) throw new ReplayError('foreign');

    const stored: unknown = JSON.parse(text);
    if (isNewer(stored)) throw new ReplayError('newer');

    return replaySchema.parse(stored) as unknown as Replay;
  } catch (error) {
    throw error instanceof ReplayError ? error : new ReplayError('damaged', error);
  }
}

/** A name that any file system takes. A long one keeps its end, which is where a batch numbers its runs. */
export function replayFileName(...parts: string[]): string {
  const letters = [...parts.join('-').replace(/[^\p{L}\p{M}\p{N}_-]+/gu, '-')];
  return `${letters.slice(-LONGEST_FILE_NAME).join('')}.replay`;
}

function isNewer(stored: unknown): boolean {
  const { mazelightReplay, film } = z
    .object({ mazelightReplay: z.int(), film: z.optional(z.unknown()) })
    .parse(stored);
  return mazelightReplay > REPLAY_VERSION || (isFields(film) && Number(film.version) > FILM_VERSION);
}

function unpack(packed: Uint8Array): Uint8Array {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const stream = new Gunzip((chunk) => {
    size += chunk.length;
    if (size > LARGEST_REPLAY_BYTES) throw new ReplayError('oversized');
    chunks.push(chunk);
  });

  for (let at = 0; at < packed.length; at += CHUNK_BYTES) {
    stream.push(packed.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= packed.length);
  }

  const bytes = new Uint8Array(size);
  chunks.reduce((at, chunk) => {
    bytes.set(chunk, at);
    return at + chunk.length;
  }, 0);

  // fflate writes gzip's checksum but never reads it, so the way to check it is to have it written again.
  const trailerOf = (file: Uint8Array) => file.subarray(-GZIP_TRAILER_BYTES).join();
  if (trailerOf(gzipSync(bytes, { level: 0, mtime: 0 })) !== trailerOf(packed))
    throw new ReplayError('damaged');
  return bytes;
}
