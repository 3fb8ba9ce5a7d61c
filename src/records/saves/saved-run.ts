import { type Content, entriesOf } from '../../content/content.ts';
import { perceive } from '../../game/perceive.ts';
import type { Start } from '../../game/run.ts';
import { RULES_VERSION } from '../../game/version.ts';
import type { PlayerRun } from '../player-run.ts';
import type { ResumePoint } from '../replays/recorder.ts';
import { TrackedRun, type TrackedRunSnapshot } from '../tracked-run.ts';
import { type StoredEntries, withRemovedEntries, withStoredEntries } from './stored-entries.ts';

export interface SavedRun {
  /** The rules that it was last played under. */
  rulesVersion: number;
  playthrough: TrackedRunSnapshot;
  practice: boolean;
  daily?: string;
  /** The run's own copy of the content, for whatever is taken out of the packs before it ends. */
  entries: StoredEntries;
  /** Where its replay goes on from. */
  replay?: ResumePoint;
}

/** Why a saved run cannot go on. */
export type Blocker = { why: 'missingPacks'; packs: string[] } | { why: 'broken'; message: string };

export function saveRun({ tracked, content, practice, daily }: PlayerRun, replay?: ResumePoint): SavedRun {
  return {
    rulesVersion: RULES_VERSION,
    playthrough: tracked.snapshot(),
    practice,
    daily,
    entries: entriesOf(content),
    replay,
  };
}

export function restoreRun(installed: Content, saved: SavedRun): PlayerRun | Blocker {
  try {
    const packs = packsAwaited(installed, saved.playthrough.start);
    if (packs.length > 0) return { why: 'missingPacks', packs };

    const content = contentFor(installed, saved);
    const tracked = TrackedRun.resume(content, saved.playthrough);
    // A run that cannot be looked at is better found out now than in the middle of a frame.
    perceive(tracked.game);

    return { tracked, content, practice: saved.practice, daily: saved.daily };
  } catch (error) {
    return { why: 'broken', message: String(error) };
  }
}

/** Without the pack of its dungeon or its hero, a run waits. The loss of any other is no worse than an edit. */
function packsAwaited({ packs, dungeons, heroes }: Content, start: Start): string[] {
  if (dungeons.find(start.dungeon) && heroes.find(start.hero)) return [];
  return start.packs.filter((id) => !packs.some((pack) => pack.id === id));
}

/** Whether the rules have changed since the run was saved, which the player is told. */
export function hasOlderRules({ rulesVersion }: SavedRun): boolean {
  return rulesVersion < RULES_VERSION;
}

/**
 * A daily run keeps to its own copy of every entry, or it would stop being the same for everyone. New rules have
 * ended that already, and need the entries that were made for them.
 */
function contentFor(installed: Content, saved: SavedRun): Content {
  const keepsToCopies = saved.daily && !hasOlderRules(saved);
  return (keepsToCopies ? withStoredEntries : withRemovedEntries)(installed, saved.entries);
}
