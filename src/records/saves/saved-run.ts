import { type Content, cataloguesOf, type Entries, entriesOf } from '../../content/content.ts';
import { KINDS, type Kind } from '../../content/kinds.ts';
import { SCHEMAS } from '../../content/schemas/index.ts';
import { perceive } from '../../game/perceive.ts';
import type { Start } from '../../game/run.ts';
import { RULES_VERSION } from '../../game/version.ts';
import type { PlayerRun } from '../player-run.ts';
import type { ResumePoint } from '../replays/recorder.ts';
import { TrackedRun, type TrackedRunSnapshot } from '../tracked-run.ts';

/** By kind, as the release that saved them had them. */
type StoredEntries = Partial<Record<Kind, readonly { id: string }[]>>;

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

    // A daily run keeps to its own copy of every entry, or it would stop being the same for everyone.
    const content = withRemovedEntries(saved.daily ? withNoEntries(installed) : installed, saved.entries);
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

function withNoEntries(content: Content): Content {
  return {
    ...content,
    ...cataloguesOf(Object.fromEntries(KINDS.map((kind) => [kind, [] as unknown])) as Entries),
  };
}

/** An edited entry takes effect at once; a removed one goes on from the save's copy. */
function withRemovedEntries(installed: Content, copies: StoredEntries): Content {
  const removed = (kind: Kind) =>
    (copies[kind] ?? [])
      .filter(({ id }) => !installed[kind].find(id))
      // The schema fills in any field that has been added since the copy was made.
      .map((copy) => SCHEMAS[kind].safeParse(copy).data ?? copy);
  if (KINDS.every((kind) => removed(kind).length === 0)) return installed;

  const entries = KINDS.map((kind) => [kind, [...installed[kind].all, ...removed(kind)]]);
  return { ...installed, ...cataloguesOf(Object.fromEntries(entries) as Entries) };
}
