import { LIMITS } from '../formats/limits.ts';
import type { Located } from '../formats/located.ts';
import { WorkBudget } from '../formats/work-budget.ts';
import { conform } from './checks/conform.ts';
import type { Written } from './checks/conform-context.ts';
import { FIRST_FORMAT_VERSION, FIRST_KINDS, FORMAT_VERSION } from './format-version.ts';
import type { Kind } from './kinds.ts';
import { claimId, tooMany } from './merging/entry-id.ts';
import type { PackSource } from './pack-source.ts';
import type { Problem } from './problem.ts';
import type { EntryList } from './reading/pack.ts';
import { readPack } from './reading/read-pack.ts';
import { Report } from './report.ts';
import { writtenSchemaOf } from './schemas/pack.ts';

export type Lists = Partial<Record<Kind, readonly Written[]>>;

export interface Converted {
  /** Null when any problem is an error. */
  lists: Lists | null;
  problems: Problem[];
}

interface ConvertOptions {
  kind?: Kind | undefined;
  encoding?: string | undefined;
}

/** The text of a pack's JSON file. */
export function writeJsonFile(lists: Lists, version = oldestVersionFor(lists)): string {
  return `${JSON.stringify({ version, ...lists }, null, 2)}\n`;
}

/** Scripts read what `export` and `import` print, so the kinds of the first format keep its version. */
function oldestVersionFor(lists: Lists): string {
  return Object.keys(lists).every((kind) => FIRST_KINDS.includes(kind as Kind))
    ? FIRST_FORMAT_VERSION
    : FORMAT_VERSION;
}

/**
 * The entries of one file, as clean JSON would have them. Each value is checked, but not what needs other packs to
 * judge: an entry may be a patch, and may name things that are elsewhere.
 */
export async function convertFile(source: PackSource, options: ConvertOptions = {}): Promise<Converted> {
  const report = new Report();
  const pack = await readPack(source, report, { ...options, isImport: true });
  const lists: Lists = {};

  for (const kind of new Set(pack.lists.map((list) => list.kind))) {
    const entries = pack.lists.flatMap((list) => (list.kind === kind ? list.entries : []));
    lists[kind] = tidy({ kind, entries }, report);
  }
  return { lists: report.hasErrors ? null : lists, problems: report.problems() };
}

function tidy({ kind, entries }: EntryList, report: Report): Written[] {
  const beyondLimit = entries[LIMITS.entriesOfAKind];
  if (beyondLimit) {
    report.error(beyondLimit, tooMany(kind));
    return [];
  }

  const schema = writtenSchemaOf(kind);
  const budget = new WorkBudget(LIMITS.mergedValues, 'This file');
  const seen = new Map<string, Located>();

  return entries.flatMap((entry) => {
    const id = claimId(entry, seen, report);
    if (id === undefined) return [];

    return {
      ...(conform(entry, schema, { report, budget, id, isPartial: true, keepsRemovals: true }) as Written),
      id,
    };
  });
}
