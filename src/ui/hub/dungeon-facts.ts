import type { Catalogues } from '../../content/content.ts';
import type { Dungeon } from '../../content/schemas/dungeons.ts';
import { type Monster, spriteOf } from '../../content/schemas/monsters.ts';
import { RULES_VERSION } from '../../game/version.ts';
import { floorsOf } from '../../records/progress/habitats.ts';
import type { RunRecord } from '../../records/progress/profile.ts';
import type { Lock } from '../../records/progress/unlocks.ts';
import type { Translator } from '../../text/translator.ts';
import { duration } from '../shell/format-time.ts';

/** Who can be met there, in order of depth. */
export function monstersOf(content: Catalogues, dungeon: Dungeon): Monster[] {
  const ids = floorsOf(content, dungeon)
    .flatMap(({ enemies }) => enemies)
    .map(({ id }) => id);

  return [...new Set(ids)].map((id) => content.monsters.get(id));
}

/** The picture of each dungeon, by its id: the first of its monsters that no earlier dungeon has taken. */
export function emblemsOf(content: Catalogues, dungeons: readonly Dungeon[]): Map<string, string> {
  const emblems = new Map<string, string>();

  for (const dungeon of dungeons) {
    const sprites = dungeon.endless
      ? []
      : dungeon.branching
        ? ['stairs']
        : monstersOf(content, dungeon).map(spriteOf);
    const emblem = sprites.find((sprite) => ![...emblems.values()].includes(sprite)) ?? sprites[0];
    if (emblem) emblems.set(dungeon.id, emblem);
  }
  return emblems;
}

export function describeLock(text: Translator, lock: Lock): string {
  if (lock.kind === 'clears') return text.say('lock-clears', { needed: lock.needed, done: lock.done });
  return text.say(`lock-${lock.kind}`, { name: text.name(`${lock.kind}s`, lock.id) });
}

export function describeBest(text: Translator, best: RunRecord | undefined): string {
  if (!best) return text.say('best-none');

  const feat =
    best.outcome === 'cleared'
      ? text.say('best-cleared', { time: duration(best.ticks) })
      : text.say('best-floor', { floor: best.floor });
  return markedWithRules(
    text,
    best.tier ? text.say('best-at-tier', { best: feat, tier: best.tier }) : feat,
    best,
  );
}

/** A best that was set under earlier rules says which. */
export function markedWithRules(text: Translator, best: string, { rulesVersion }: RunRecord): string {
  return rulesVersion === RULES_VERSION ? best : text.say('best-older', { best, version: rulesVersion });
}
