import { dungeonsInOrder } from '../../content/borrowing.ts';
import type { Catalogue } from '../../content/catalogue.ts';
import type { Catalogues } from '../../content/content.ts';
import { DEFAULT_ID } from '../../content/kinds.ts';
import type { Dungeon } from '../../content/schemas/dungeons.ts';
import { Random } from '../../core/random.ts';

/** Those that the rules list, so that adding one changes no date's run. Failing those, the real ones, or any at all. */
export function dailyDungeons(content: Catalogues): Dungeon[] {
  const all = dungeonsInOrder(content);
  const real = all.filter(({ endless, countsAsClear }) => !endless && countsAsClear);

  return listed(content.dungeons, listsIn(content)?.dungeons) ?? (real.length > 0 ? real : all);
}

function dailyHeroes(content: Catalogues) {
  return listed(content.heroes, listsIn(content)?.heroes) ?? content.heroes.all;
}

function listsIn(content: Catalogues) {
  return content.rules.find(DEFAULT_ID)?.daily;
}

/** A later pack may have disabled any of them. */
function listed<Entry extends { id: string }>(catalogue: Catalogue<Entry>, ids: string[] = []) {
  const entries = ids.flatMap((id) => catalogue.find(id) ?? []);
  return entries.length > 0 ? entries : undefined;
}

/** The UTC day of a time in milliseconds since 1970. */
export function dayOf(time: number): string {
  return new Date(time).toISOString().replace(/T.*/, '');
}

/** Whether the text is a day as `dayOf` writes it, and one that has begun by `now`. */
export function hasDawned(day: string, now: number): boolean {
  const dawn = Date.parse(day);
  return dawn <= now && dayOf(dawn) === day;
}

/** Where everyone goes on a UTC day, written as `2026-01-31`, and as whom. `site` is the site's own packs. */
export function dailyPlan(site: Catalogues, day: string): { dungeon: string; hero: string; seed: string } {
  const seed = `daily-${day}`;
  const random = Random.stream(seed, 'daily');
  const [dungeon, hero] = [random.pick(dailyDungeons(site)), random.pick(dailyHeroes(site))];
  if (!dungeon || !hero) throw new Error('A daily run needs a dungeon and a hero.');

  return { dungeon: dungeon.id, hero: hero.id, seed };
}
