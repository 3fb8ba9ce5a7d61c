import { dungeonsInOrder } from '../../content/borrowing.ts';
import type { Catalogues } from '../../content/content.ts';
import type { Dungeon } from '../../content/schemas/dungeons.ts';
import type { HeroClass } from '../../content/schemas/heroes.ts';
import type { Unlock } from '../../content/schemas/unlock.ts';
import { highestTier } from '../../content/twisting.ts';
import { leastBy } from '../../core/numbers.ts';
import type { Boon } from '../../game/perception.ts';
import type { Profile } from './profile.ts';
import { isWithinReach, type Reach } from './reach.ts';

/** Something that has still to be done. */
export type Lock =
  { kind: 'clears'; needed: number; done: number } | { kind: 'dungeon' | 'achievement'; id: string };

/** What keeps a dungeon, hero or boon shut. A condition that the installed packs cannot satisfy counts as met. */
export function locksOn(content: Catalogues, profile: Profile, entry: { unlock: Unlock }): Lock[] {
  const { clears = 0, dungeon, achievement } = entry.unlock;
  const done = clearsOf(content, profile);
  const locks: Lock[] = [];

  if (done < clears && canReachClears(content, entry)) locks.push({ kind: 'clears', needed: clears, done });
  if (dungeon && canBeCleared(content, dungeon) && !profile.cleared.includes(dungeon)) {
    locks.push({ kind: 'dungeon', id: dungeon });
  }
  if (
    achievement &&
    !profile.achievements.includes(achievement) &&
    canBeEarned(content, achievement, entry)
  ) {
    locks.push({ kind: 'achievement', id: achievement });
  }
  return locks;
}

/** How many different dungeons have been cleared, of those that count. */
export function clearsOf(content: Catalogues, profile: Profile): number {
  return profile.cleared.filter((id) => content.dungeons.find(id)?.countsAsClear ?? true).length;
}

export function isOpen(content: Catalogues, profile: Profile, entry: { unlock: Unlock }): boolean {
  return locksOn(content, profile, entry).length === 0;
}

export function openDungeons(content: Catalogues, profile: Profile): Dungeon[] {
  return dungeonsInOrder(content).filter((dungeon) => isOpen(content, profile, dungeon));
}

/** The highest tier that can be entered: the one above the highest that has been cleared. */
export function openTier({ tiers }: Profile, dungeon: Dungeon): number {
  return Math.min(highestTier(dungeon), (tiers[dungeon.id] ?? -1) + 1);
}

/** The hero who was picked in the hub, or else the first that is open. */
export function chosenHero(content: Catalogues, profile: Profile): HeroClass | undefined {
  const open = content.heroes.all.filter((hero) => isOpen(content, profile, hero));
  return open.find(({ id }) => id === profile.hero) ?? open[0];
}

/** Something that an `unlock` can keep shut. */
export interface Lockable {
  kind: 'dungeons' | 'heroes' | `${Boon['kind']}s`;
  id: string;
  unlock: Unlock;
}

export function lockables(content: Catalogues): Lockable[] {
  const listed = (kind: Lockable['kind'], entries: readonly Omit<Lockable, 'kind'>[]) =>
    entries.map(({ id, unlock }) => ({ kind, id, unlock }));

  return [
    ...listed('dungeons', dungeonsInOrder(content)),
    ...listed('heroes', content.heroes.all),
    ...listed(
      'relics',
      content.relics.all.filter(({ boon }) => boon),
    ),
    ...listed(
      'skills',
      content.skills.all.filter(({ boon }) => boon),
    ),
  ];
}

/** What is open to `after` that was shut to `before`. */
export function openedBetween(content: Catalogues, before: Profile, after: Profile): Lockable[] {
  return lockables(content).filter(
    (entry) => !isOpen(content, before, entry) && isOpen(content, after, entry),
  );
}

/** Whether a player could earn it before they had `entry`, so that nothing waits on itself. */
function canBeEarned(content: Catalogues, id: string, entry: { unlock: Unlock }): boolean {
  const achievement = content.achievements.find(id);
  return achievement !== undefined && isWithinReach(content, achievement, reachWithout(content, entry));
}

/** Opens dungeons and heroes in imagination, all but `entry`, until no more will open. */
function reachWithout(content: Catalogues, entry: { unlock: Unlock }): Reach {
  const everything = { dungeons: content.dungeons.all, heroes: content.heroes.all };
  let reach: Reach = { dungeons: [], heroes: [] };

  const opens = (other: { unlock: Unlock }) => {
    const { clears = 0, dungeon, achievement = '' } = other.unlock;
    const goal = content.achievements.find(achievement);
    const cleared = reach.dungeons.filter(({ endless }) => !endless);

    return (
      other.unlock !== entry.unlock &&
      (cleared.filter(({ countsAsClear }) => countsAsClear).length >= clears ||
        !canReachClears(content, other)) &&
      (!dungeon || !canBeCleared(content, dungeon) || cleared.some(({ id }) => id === dungeon)) &&
      (!goal || isWithinReach(content, goal, reach) || !isWithinReach(content, goal, everything))
    );
  };
  const size = () => reach.dungeons.length + reach.heroes.length;

  for (let before = -1; size() > before; ) {
    before = size();
    reach = { dungeons: everything.dungeons.filter(opens), heroes: everything.heroes.filter(opens) };
  }
  return reach;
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
    if (!next || next.unlock === entry.unlock) return false;

    waiting.delete(next);
    if (next.countsAsClear) clears++;
  }
  return true;
}
