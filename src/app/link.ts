import type { RunChoice } from '../records/player-run.ts';
import type { RunRecord } from '../records/progress/profile.ts';
import { randomSeed } from '../ui/hub/random-seed.ts';
import { dropParameters } from './address.ts';
import type { Settings } from './settings.ts';

/** What the page's address asks for. */
export interface Link {
  /** `day` asks for that day's daily run. */
  run: RunChoice | { day: string } | null;
  settings: Partial<Settings>;
  debug: boolean;
}

const RUN_PARAMETERS = ['dungeon', 'seed', 'hero', 'tier', 'daily'] as const;

export function readLink(search: string): Link {
  const parameters = new URLSearchParams(search);
  const read = (name: string) => parameters.get(name)?.trim() || undefined;
  const [dungeon, day, clock, language, tier] = ['dungeon', 'daily', 'clock', 'lang', 'tier'].map(read);
  const chosen = dungeon
    ? {
        dungeon,
        seed: read('seed') ?? randomSeed(),
        hero: read('hero'),
        tier: tier === undefined ? undefined : Number(tier),
      }
    : null;
  const settings: Partial<Settings> = {};

  if (clock === 'turns' || clock === 'realtime') settings.clock = clock;
  if (language) settings.language = language;

  return { run: day ? { day } : chosen, settings, debug: read('debug') === '1' };
}

/** The address that starts the same run for somebody else. */
export function linkTo(record: RunRecord, clock: Settings['clock']): string {
  const { dungeon, seed, hero, tier, daily } = record;
  const parameters = new URLSearchParams(daily ? { daily, clock } : { dungeon, seed, clock, hero });
  if (tier) parameters.set('tier', String(tier));
  return new URL(`?${parameters}`, location.href).href;
}

/** Once the player has moved on from a linked run, a reload must not offer it again. */
export function forgetLinkedRun(): void {
  if (readLink(location.search).run) dropParameters(RUN_PARAMETERS);
}

/** Nor must it undo a choice that the player has made since. */
export function forgetLinkedSettings(chosen: Partial<Settings>): void {
  dropParameters([...('clock' in chosen ? ['clock'] : []), ...('language' in chosen ? ['lang'] : [])]);
}
