import type { Perception, SeenEnemy, SeenHero } from '../../game/perception.ts';
import { EXPLORED_PARTS } from './film.ts';
import type { Fields } from './patch.ts';

/** A perception without its map, with ids for entries, and with a copy of whatever the rules change in place. */
export function stateOf(seen: Perception): Fields {
  const { outcome, tested, dungeon, floor, floors, mazeNumber, scenery, biome, tileset, map } = seen;

  return {
    outcome,
    tested,
    dungeon,
    floor,
    floors,
    mazeNumber,
    scenery,
    biome,
    tileset,
    width: map.width,
    height: map.height,
    explored: Math.round(seen.explored * EXPLORED_PARTS),
    hero: heroState(seen.hero),
    enemies: byId(seen.enemies.map(enemyState)),
    ripples: byId(seen.ripples),
    marks: seen.marks.map((mark) => ({ ...mark, skill: mark.skill?.id ?? null })),
    things: seen.things.map((thing) => ({ ...thing })),
    stairs: seen.stairs,
    flame: seen.flame,
    beat: seen.beat,
  };
}

function heroState(hero: SeenHero): Fields {
  return {
    ...hero,
    skills: hero.skills.map(({ skill, pp }) => [skill.id, pp]),
    bag: hero.bag.map(({ item, count }) => [item.id, count]),
    relics: [...hero.relics],
  };
}

function enemyState(enemy: SeenEnemy) {
  return {
    ...enemy,
    monster: enemy.monster.id,
    watching: enemy.watching.map(({ x, y }) => [x - enemy.x, y - enemy.y]),
  };
}

/** A list is replaced whole, but a record is patched. */
function byId(list: readonly { id: number }[]): Fields {
  return Object.fromEntries(list.map((each) => [each.id, each]));
}
