import { type Attempt, assemble } from './assemble.ts';
import type { Content } from './content.ts';
import type { PackSource } from './pack-source.ts';
import { isError, type Problem } from './problem.ts';
import type { Pack } from './reading/pack.ts';
import { readPack } from './reading/read-pack.ts';
import { Report } from './report.ts';

export interface LoadOptions {
  /** For files that are not Unicode, in place of a guess: `cp949`, `windows-1252`… */
  encoding?: string | undefined;
  /** Called with the share that is done, which rises to 1. */
  onProgress?(share: number): void;
}

export interface Loaded {
  /** Null when any problem is an error. */
  content: Content | null;
  problems: Problem[];
}

export interface PartlyLoaded {
  /** Null only when no choice of the packs makes a game. */
  content: Content | null;
  /** Those of the packs that were left out too. */
  problems: Problem[];
  /** The names of their sources. */
  leftOut: string[];
}

interface ReadPack {
  pack: Pack;
  problems: Problem[];
}

/** Of the progress shown. Checking is the rest. */
const READING_SHARE = 0.9;

/** Reads, merges and checks packs. A later one patches those before it. No picture is read. */
export async function loadContent(
  sources: readonly PackSource[],
  options: LoadOptions = {},
): Promise<Loaded> {
  const { assembly, problems } = await loadAssembly(sources, options);
  return { content: assembly?.content ?? null, problems };
}

/** As `loadContent`, for tools that also want the entries as they were written. */
export async function loadAssembly(
  sources: readonly PackSource[],
  options: LoadOptions = {},
): Promise<Attempt> {
  const result = await attempt(await readAll(sources, options));
  options.onProgress?.(1);
  return result;
}

/** As `loadContent`, but leaves out broken packs, and those that need them, so that the others still play. */
export async function loadWhatWorks(
  sources: readonly PackSource[],
  options: LoadOptions = {},
): Promise<PartlyLoaded> {
  const packs = await readAll(sources, options);
  const whole = await attempt(packs);
  const salvaged = whole.assembly ? undefined : await salvage(packs);
  options.onProgress?.(1);

  return salvaged ?? { content: whole.assembly?.content ?? null, problems: whole.problems, leftOut: [] };
}

/** Adds the packs one at a time. An error's place cannot say who is to blame: a pack can break another's entry. */
async function salvage(packs: readonly ReadPack[]): Promise<PartlyLoaded | undefined> {
  const kept = new Set<ReadPack>();
  const refusals = new Map<ReadPack, Problem[]>();
  let best: Attempt | undefined;

  // A pack may lean on one that comes after it, so the refused are tried again while others get in.
  for (let before = -1; kept.size > before; ) {
    before = kept.size;

    for (const candidate of packs.filter((pack) => !kept.has(pack))) {
      const result = await attempt(packs.filter((pack) => kept.has(pack) || pack === candidate));
      refusals.set(candidate, result.assembly ? [] : result.problems.filter(isError));

      if (result.assembly) {
        kept.add(candidate);
        best = result;
      }
    }
  }
  if (!best?.assembly) return undefined;

  const leftOut = packs.filter((pack) => !kept.has(pack)).map(({ pack }) => pack.name);
  return {
    content: best.assembly.content,
    problems: [...[...refusals.values()].flat(), ...best.problems],
    leftOut,
  };
}

async function readAll(
  sources: readonly PackSource[],
  { encoding, onProgress }: LoadOptions,
): Promise<ReadPack[]> {
  const packs: ReadPack[] = [];

  for (const [index, source] of sources.entries()) {
    const report = new Report();
    const onFile = (share: number) => onProgress?.((READING_SHARE * (index + share)) / sources.length);
    packs.push({ pack: await readPack(source, report, { encoding, onFile }), problems: report.problems() });
  }
  return packs;
}

function attempt(packs: readonly ReadPack[]): Promise<Attempt> {
  return assemble(
    packs.map(({ pack }) => pack),
    packs.flatMap(({ problems }) => problems),
  );
}
