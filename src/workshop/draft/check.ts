import { checkPacks } from '../../content/check-packs.ts';
import type { Content } from '../../content/content.ts';
import type { Address } from '../../content/editing/entry-lists.ts';
import type { Path } from '../../content/editing/values.ts';
import { DRAFT_SOURCE, type PackSource } from '../../content/pack-source.ts';
import type { Problem } from '../../content/problem.ts';
import { kindNamed } from '../../content/reading/kind-of.ts';
import { stemOf } from '../../formats/paths.ts';
import { type Draft, sourcesOf } from './draft.ts';

/** A problem, and where the workshop shows it. */
export interface Finding extends Problem {
  entry: Address | undefined;
  /** From the entry, or from the top of a file that holds none. */
  field: Path;
}

export interface DraftCheck {
  draft: Draft;
  /** Null when any finding is an error. */
  content: Content | null;
  findings: Finding[];
}

/** Loads the draft as the game would: one more pack, after the shipped ones. */
export async function checkDraft(shipped: readonly PackSource[], draft: Draft): Promise<DraftCheck> {
  const { content, problems } = await checkPacks(sourcesOf(draft), { beneath: shipped });
  return { draft, content, findings: problems.map((problem) => findingOf(problem, draft)) };
}

function findingOf(problem: Problem, draft: Draft): Finding {
  const steps = [...problem.path.matchAll(/\[(\d+)\]|[^.[]+/g)].map(([key, index]) =>
    index ? Number(index) : key,
  );
  const entryAt = steps.findIndex((step) => typeof step === 'number');
  const kind = kindNamed(String(steps[0])) ?? kindNamed(stemOf(problem.file));
  if (!kind) return { ...problem, entry: undefined, field: steps };

  // An inherited error is reported under the extending entry's id, but must be fixed in the parent.
  const writer = problem.pack === DRAFT_SOURCE ? draft.lists[kind]?.[Number(steps[entryAt])] : undefined;
  const id = writer?.id ?? problem.id;

  return { ...problem, entry: id === undefined ? undefined : { kind, id }, field: steps.slice(entryAt + 1) };
}
