import type { Catalogues } from '../../content/content.ts';
import type { Dungeon } from '../../content/schemas/dungeons.ts';
import type { HeroClass } from '../../content/schemas/heroes.ts';
import type { Achievement } from '../../content/schemas/progress.ts';
import { typeFactor } from '../../content/type-chart.ts';
import { dailyDungeons } from './daily.ts';
import { habitatOf, monstersIn } from './habitats.ts';

/** Where a player can go, and as whom. */
export interface Reach {
  dungeons: readonly Dungeon[];
  heroes: readonly HeroClass[];
}

/** An achievement, and the dungeons in which it can be worked on. */
interface Quest {
  content: Catalogues;
  goal: Achievement;
  dungeons: readonly Dungeon[];
}

const WHOLE_FLOOR_PERCENT = 100;

/** What the packs must hold for a count to get far enough. A count that is not here needs only somewhere to play. */
const NEEDS: Partial<Record<Achievement['count'], (quest: Quest) => boolean>> = {
  encounters: hasQuarry,
  kills: hasQuarry,
  ambushes: hasQuarry,
  alarms: hasQuarry,
  baitedKills: hasQuarry,
  damageDealt: hasQuarry,
  ailments: (quest) => hasQuarry(quest) && hasAilment(quest),
  ailmentKills: (quest) => hasQuarry(quest) && hasAilment(quest),
  weaknessHits: hasWeakness,
  dodges: ({ content, dungeons }) =>
    [...monstersIn(content, dungeons)].some((id) => content.monsters.get(id).skills.length > 0),
  events: ({ content, dungeons }) => dungeons.some((dungeon) => habitatOf(content, dungeon).hasEvents),
  trapsSprung: ({ content, dungeons }) => dungeons.some((dungeon) => habitatOf(content, dungeon).hasTraps),
  bosses: ({ content, goal, dungeons }) =>
    dungeons.some(
      (dungeon) => habitatOf(content, dungeon).hasBoss && fits(goal, dungeon.endless ? goal.atLeast : 1),
    ),
  relics: ({ content, goal }) => fits(goal, content.relics.all.filter(isFreeBoon).length),
  explored: ({ goal }) => goal.atLeast <= WHOLE_FLOOR_PERCENT,
  floors: ({ goal, dungeons }) =>
    dungeons.some(({ endless, floors }) => fits(goal, endless ? goal.atLeast : floors)),
  depth: ({ goal, dungeons }) => dungeons.some(({ endless, floors }) => endless || floors >= goal.atLeast),
  clears: ({ goal, dungeons }) => fits(goal, 1) && dungeons.some((dungeon) => isClearFor(goal, dungeon)),
  dungeonsCleared: ({ goal, dungeons }) =>
    dungeons.filter((dungeon) => isClearFor(goal, dungeon)).length >= goal.atLeast,
  monstersMet: ({ content, goal, dungeons }) => monstersIn(content, dungeons).size >= goal.atLeast,
};

/** Whether the packs hold what an achievement asks for. How hard it would be is not judged. */
export function isWithinReach(content: Catalogues, goal: Achievement, reach: Reach): boolean {
  const named = (wanted: string | undefined) => (entry: { id: string }) => !wanted || entry.id === wanted;
  const offered = goal.daily ? dailyDungeons(content) : reach.dungeons;
  const dungeons = reach.dungeons.filter(named(goal.dungeon)).filter((dungeon) => offered.includes(dungeon));
  if (dungeons.length === 0 || !reach.heroes.some(named(goal.hero))) return false;

  return NEEDS[goal.count]?.({ content, goal, dungeons }) ?? true;
}

/** A dungeon that is no clear for unlocks is none for an achievement either, unless that names it. */
export function isClearFor(goal: Achievement, dungeon: Dungeon): boolean {
  return !dungeon.endless && (dungeon.countsAsClear || goal.dungeon === dungeon.id);
}

/** Whether a count that gets to `most` in one run is enough. Over all runs, any is. */
function fits({ within, atLeast }: Achievement, most: number): boolean {
  return most >= (within === 'all' ? 1 : atLeast);
}

function hasQuarry({ content, goal, dungeons }: Quest): boolean {
  const monsters = monstersIn(content, dungeons);
  return goal.monster ? monsters.has(goal.monster) : monsters.size > 0;
}

/** A locked boon could be waiting on this very achievement, so only the others are counted on. */
function isFreeBoon({ boon, unlock }: { boon: boolean; unlock: object }): boolean {
  return boon && Object.keys(unlock).length === 0;
}

function hasAilment({ content }: Quest): boolean {
  const effects = content.skills.all.filter(isFreeBoon).flatMap((skill) => skill.effects);
  return effects.some(({ effect }) => effect === 'poison' || effect === 'burn');
}

function hasWeakness({ content, dungeons }: Quest): boolean {
  const attacks = content.skills.all.filter((skill) => isFreeBoon(skill) && skill.power > 0);

  return [...monstersIn(content, dungeons)].some((id) =>
    attacks.some(({ type }) => typeFactor(content, type, content.monsters.get(id).types) > 1),
  );
}
