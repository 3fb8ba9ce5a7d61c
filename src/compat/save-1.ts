import { upgradeEvent } from './film-1/upgrade.ts';
import { upgradeRun } from './save-1-run.ts';
import type { RunRecordV1, SavedRunV1, SaveV1 } from './save-1-types.ts';

/** From format version 1 to 2. records/saves/migrations.ts holds the result to today's types. */
export function upgradeSave({ savedAt, profile, run }: SaveV1) {
  const marked = (records: RunRecordV1[] = []) => records.map((record) => ({ ...record, rulesVersion: 1 }));

  return {
    savedAt,
    profile: {
      ...profile,
      bestRuns: marked(profile.bestRuns),
      bestDailies: marked(profile.bestDailies),
      history: marked(profile.history),
    },
    run: run && upgradeSavedRun(run),
  };
}

/** It keeps its `rulesVersion`, by which the player is told that the rules have changed. */
function upgradeSavedRun({ playthrough, ...saved }: SavedRunV1) {
  const run = upgradeRun(playthrough.run);
  const log = playthrough.log.map((entry) => ({ ...entry, event: upgradeEvent(entry.event) }));

  return { ...saved, playthrough: { run, start: run.start, metrics: playthrough.metrics, log } };
}
