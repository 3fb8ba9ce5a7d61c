// A film's state is a perception in the form that patches best. A field that is plain data needs no line here.
import type { Catalogues } from '../../content/content.ts';
import type { Cell } from '../../core/cell.ts';
import type { Fields } from '../../formats/patch.ts';
import type { Perception } from '../../game/perception.ts';

/** The share explored is kept as a whole number of these parts. */
const EXPLORED_PARTS = 10_000;

export type FilmState = ReturnType<typeof stateOf>;

/**
 * It has ids for entries, and a copy of whatever the rules change in place. It has no prompt, which takes no game time,
 * and only the size of the map.
 */
export function stateOf({ tick: _tick, prompt: _prompt, map, hero, ...seen }: Perception) {
  return {
    ...seen,
    width: map.width,
    height: map.height,
    explored: Math.round(seen.explored * EXPLORED_PARTS),
    hero: {
      ...hero,
      skills: hero.skills.map(({ skill, pp }) => [skill.id, pp] as const),
      bag: hero.bag.map(({ item, count }) => [item.id, count] as const),
      relics: [...hero.relics],
    },
    enemies: byId(
      seen.enemies.map((enemy) => ({
        ...enemy,
        monster: enemy.monster.id,
        watching: enemy.watching.map(({ x, y }) => [x - enemy.x, y - enemy.y] as const),
      })),
    ),
    ripples: byId(seen.ripples),
    marks: seen.marks.map((mark) => ({ ...mark, skill: mark.skill?.id ?? null })),
    things: seen.things.map((thing) => ({ ...thing })),
  };
}

/** Undoes `stateOf`. A file can hold anything, so this may throw, and what it gives has yet to be checked. */
export function uncheckedPerception(state: Fields, { skills, items, monsters }: Catalogues): Fields {
  const { hero, enemies, ripples, marks, explored } = state as FilmState;
  const from = (origin: Cell, [x, y]: readonly [number, number]) => ({ x: origin.x + x, y: origin.y + y });

  return {
    ...state,
    explored: explored / EXPLORED_PARTS,
    hero: {
      ...hero,
      skills: hero.skills.map(([id, pp]) => ({ skill: skills.get(id), pp })),
      bag: hero.bag.map(([id, count]) => ({ item: items.get(id), count })),
    },
    enemies: Object.values(enemies).map((enemy) => ({
      ...enemy,
      monster: monsters.get(enemy.monster),
      watching: enemy.watching.map((offset) => from(enemy, offset)),
    })),
    ripples: Object.values(ripples),
    marks: marks.map((mark) => ({ ...mark, skill: mark.skill === null ? null : skills.get(mark.skill) })),
  };
}

/** A list is replaced whole, but a record is patched. */
function byId<Each extends { id: number }>(list: readonly Each[]): Record<string, Each> {
  return Object.fromEntries(list.map((each) => [each.id, each]));
}
