import { lenders } from '../../content/borrowing.ts';
import type { Catalogues } from '../../content/content.ts';
import { designFloor, type FloorDesign } from '../../content/floor-design.ts';
import type { Dungeon } from '../../content/schemas/dungeons.ts';
import type { Effect } from '../../content/schemas/effects.ts';
import type { Monster } from '../../content/schemas/monsters.ts';

/** What a dungeon holds, over all its floors. */
interface Habitat {
  /** The ids of everyone who can be met there, in order of depth. */
  monsters: ReadonlySet<string>;
  hasBoss: boolean;
  hasEvents: boolean;
  hasTraps: boolean;
}

const habitats = new WeakMap<Catalogues, Map<Dungeon, Habitat>>();

/** An endless dungeon is asked about its first round of floors, and one that branches about all that it may borrow. */
export function floorsOf(content: Catalogues, dungeon: Dungeon): FloorDesign[] {
  const lent = dungeon.branching && !dungeon.endless ? lenders(content) : [];
  if (lent.length > 0) return lent.flatMap((lender) => floorsOf(content, lender));

  const floors = dungeon.floors * (dungeon.endless ? content.dungeons.all.length : 1);
  return Array.from({ length: floors }, (_, above) => designFloor(content, dungeon, above + 1));
}

export function habitatOf(content: Catalogues, dungeon: Dungeon): Habitat {
  const known = habitats.get(content) ?? new Map<Dungeon, Habitat>();
  const habitat = known.get(dungeon) ?? survey(content, dungeon);

  habitats.set(content, known.set(dungeon, habitat));
  return habitat;
}

/** The ids of everyone who can be met in any of these dungeons. */
export function monstersIn(content: Catalogues, dungeons: readonly Dungeon[]): Set<string> {
  return new Set(dungeons.flatMap((dungeon) => [...habitatOf(content, dungeon).monsters]));
}

/** The ids of its skills, in any phase. */
export function skillsOf({ skills, traits: { phases } }: Monster): string[] {
  return [...new Set([...skills, ...(phases?.second.skills ?? []), ...(phases?.third.skills ?? [])])];
}

function survey(content: Catalogues, dungeon: Dungeon): Habitat {
  const floors = floorsOf(content, dungeon);
  const monsters = new Set(floors.flatMap((floor) => monstersOn(content, floor)));

  // A set's loop also visits what is added on the way, so followers of followers are found too.
  for (const id of monsters) {
    for (const follower of followersOf(content, content.monsters.get(id))) monsters.add(follower);
  }
  return {
    monsters,
    hasBoss: floors.some(({ boss }) => boss !== undefined),
    hasEvents: floors.some(({ events }) => events.length > 0),
    hasTraps: floors.some(({ traps }) => traps.length > 0),
  };
}

function monstersOn(
  content: Catalogues,
  { enemies, guards, hunter, drawnToLight, traps, events, boss }: FloorDesign,
): string[] {
  const outcomes = events
    .flatMap(({ id }) => content.events.get(id).choices)
    .flatMap(({ outcomes }) => outcomes);
  const triggers = [...traps.map(({ id }) => content.traps.get(id)), ...outcomes];

  const comers = [drawnToLight, hunter, boss].filter((id) => id !== undefined);

  return [...[...enemies, ...guards].map(({ id }) => id), ...summonedBy(triggers), ...comers];
}

function followersOf(content: Catalogues, monster: Monster): string[] {
  const skills = skillsOf(monster).map((id) => content.skills.get(id));
  return [...summonedBy(skills), ...(monster.traits.blackhole?.escorts ?? [])];
}

function summonedBy(causes: readonly { effects: readonly Effect[] }[]): string[] {
  return causes
    .flatMap(({ effects }) => effects)
    .flatMap((effect) => (effect.effect === 'summon' && effect.monster ? [effect.monster] : []));
}
