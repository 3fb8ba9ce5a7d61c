import type { Catalogues } from '../content/content.ts';
import { dungeonsInOrder } from '../content/floor-design.ts';
import type { Dungeon } from '../content/schemas/dungeons.ts';
import type { Unlock } from '../content/schemas/unlock.ts';
import { leastBy } from '../core/numbers.ts';
import type { Profile } from './profile.ts';

/** Something that has still to be done. */
export type Lock =
  { kind: 'clears'; needed: number; done: number } | { kind: 'dungeon' | 'achievement'; id: string };

/** What keeps a dungeon, hero or boon shut. A condition that the installed packs cannot satisfy counts as met. */
export function locksOn(content: Catalogues, profile: Profile, entry: { unlock: Unlock }): Lock[] {
  const { clears = 0, dungeon, achievement } = entry.unlock;
  const done = profile.cleared.filter((id) => content.dungeons.find(id)?.countsAsClear ?? true).length;
  const locks: Lock[] = [];

  if (done < clears && canReachClears(content, entry)) locks.push({ kind: 'clears', needed: clears, done });
  if (dungeon && canBeCleared(content, dungeon) && !profile.cleared.includes(dungeon)) {
    locks.push({ kind: 'dungeon', id: dungeon });
  }
  if (achievement && content.achievements.find(achievement) && !profile.achievements.includes(achievement)) {
    locks.push({ kind: 'achievement', id: achievement });
  }
  return locks;
}

export function isOpen(content: Catalogues, profile: Profile, entry: { unlock: Unlock }): boolean {
  return locksOn(content, profile, entry).length === 0;
}

export function openDungeons(content: Catalogues, profile: Profile): Dungeon[] {
  return dungeonsInOrder(content).filter((dungeon) => isOpen(content, profile, dungeon));
}

function canBeCleared(content: Catalogues, id: string): boolean {
  return content.dungeons.find(id)?.endless === false;
}

/**
 * Clears the dungeons in imagination, each as soon as it opens. Whenever none is open, the one that asks for
 * least is let off, since nothing that the player could do would open it.
 */
function canReachClears(content: Catalogues, entry: { unlock: Unlock }): boolean {
  const waiting = new Set(dungeonsInOrder(content).filter((dungeon) => !dungeon.endless));
  const asked = ({ unlock }: { unlock: Unlock }) => unlock.clears ?? 0;
  let clears = 0;

  while (clears < asked(entry)) {
    const waitingIds = new Set<string | undefined>([...waiting].map(({ id }) => id));
    const ready = [...waiting].filter(({ unlock }) => !waitingIds.has(unlock.dungeon));
    const next =
      ready.find((dungeon) => asked(dungeon) <= clears) ??
      leastBy(ready, (dungeon) => (dungeon.countsAsClear ? asked(dungeon) : Number.MAX_SAFE_INTEGER));
    if (!next || next === entry) return false;

    waiting.delete(next);
    if (next.countsAsClear) clears++;
  }
  return true;
}
