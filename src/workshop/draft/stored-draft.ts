import * as z from 'zod/mini';
import type { EntryLists } from '../../content/editing/entry-lists.ts';
import { KINDS } from '../../content/kinds.ts';
import { zipped } from '../../content/publishing/site-files.ts';
import { encodeJson } from '../../formats/write-text.ts';
import { type Draft, filesOf, MANIFEST_FILE } from './draft.ts';
import { unfinishedSchema } from './unfinished.ts';

/** Raise it when the stored form changes, and keep reading the old one: test/fixtures/drafts holds each. */
const DRAFT_VERSION = 1;

const versioned = z.object({ version: z.number() });
const withFiles = z.object({ files: z.record(z.string(), z.instanceof(Uint8Array)) });
const whole = z.extend(withFiles, { unfinished: z.optional(unfinishedSchema) });
const entryList = z.array(z.looseObject({ id: z.string() }));

export type Unreadable = 'newer' | 'damaged';

/** The pack's own files, so that even a draft that this version cannot read can be handed back as a pack. */
export function storedFormOf(draft: Draft): unknown {
  return { version: DRAFT_VERSION, files: Object.fromEntries(filesOf(draft)), unfinished: draft.unfinished };
}

export function readStoredDraft(stored: unknown): Draft | Unreadable {
  try {
    const { version } = versioned.parse(stored);
    if (version !== DRAFT_VERSION) return version > DRAFT_VERSION ? 'newer' : 'damaged';

    const { files, unfinished } = whole.parse(stored);
    return { ...draftOf(new Map(Object.entries(files))), unfinished };
  } catch {
    return 'damaged';
  }
}

function draftOf(assets: Map<string, Uint8Array>): Draft {
  const take = (path: string) => {
    const text = new TextDecoder().decode(assets.get(path));
    assets.delete(path);
    return z.looseObject({}).parse(JSON.parse(text));
  };

  const manifest = take(MANIFEST_FILE);
  const lists: EntryLists = {};
  for (const kind of KINDS) {
    if (assets.has(`${kind}.json`)) lists[kind] = entryList.parse(take(`${kind}.json`)[kind]);
  }
  return { manifest, lists, assets };
}

/** Whatever was stored, as a file: a zip if its files can be made out, or else JSON. */
export function rescued(stored: unknown): { extension: string; bytes: Uint8Array } {
  const { data } = withFiles.safeParse(stored);
  if (!data) return { extension: 'json', bytes: encodeJson(stored) };

  return { extension: 'zip', bytes: zipped(Object.entries(data.files)) };
}
