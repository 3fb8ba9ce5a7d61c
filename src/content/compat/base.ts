import { encodeJson, encodeText } from '../../formats/write-text.ts';
import { FORMAT_VERSION } from '../format-version.ts';
import type { Kind } from '../kinds.ts';
import { packInMemory } from '../pack-source.ts';
import type { Pack } from '../reading/pack.ts';
import { readPack } from '../reading/read-pack.ts';
import { Report } from '../report.ts';
import copy from './base.json' with { type: 'json' };

/** The part of the shipped core that `BASE_KINDS` names. `npm run ledger` copies it here. */
export interface Base {
  entries: Record<string, unknown[]>;
  /** Fluent messages, by language. */
  locales: Record<string, string>;
  /** In hexadecimal, by path. */
  pictures: Record<string, string>;
}

/**
 * A pack to lie beneath a game whose core is older than these kinds, or that has no core. It comes with the code,
 * since a published game or a program may hold no shipped pack at all.
 */
export async function readBase(kinds: readonly Kind[]): Promise<Pack> {
  const { entries, locales, pictures }: Base = copy;
  const lists = Object.fromEntries(kinds.map((kind) => [kind, entries[kind] ?? []]));

  const files = new Map([['base.json', encodeJson({ version: FORMAT_VERSION, ...lists })]]);
  for (const [language, text] of Object.entries(locales))
    files.set(`locales/${language}.ftl`, encodeText(text));
  for (const [path, hex] of Object.entries(pictures)) {
    files.set(
      path,
      Uint8Array.from(hex.match(/../g) ?? [], (byte) => Number.parseInt(byte, 16)),
    );
  }

  return { ...(await readPack(packInMemory('(built in)', files), new Report(), {})), isBase: true };
}
