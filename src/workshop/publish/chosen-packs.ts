import type { PackSource } from '../../content/pack-source.ts';
import { checkDraft, type DraftCheck, type Finding } from '../draft/check.ts';
import type { Draft } from '../draft/draft.ts';

/** The site's packs that go into a published game. */
export function chosenPacks(shipped: readonly PackSource[], { unfinished }: Draft): PackSource[] {
  return shipped.filter(({ name }) => !unfinished?.leftOut?.includes(name));
}

/** The game as it will be published, with only those problems that come of leaving packs out. */
export async function checkChosen(shipped: readonly PackSource[], whole: DraftCheck): Promise<DraftCheck> {
  const keyOf = ({ pack, file, path, message }: Finding) => [pack, file, path, message].join('\n');
  const known = new Set(whole.findings.map(keyOf));
  const chosen = await checkDraft(chosenPacks(shipped, whole.draft), whole.draft);

  return { ...chosen, findings: chosen.findings.filter((finding) => !known.has(keyOf(finding))) };
}
