// From what release 0.1.0 perceived to what the game perceives today. The compiler points here when those drift apart.
import type * as z from 'zod/mini';
import type { Catalogues } from '../../content/content.ts';
import type { GameEvent } from '../../game/events.ts';
import type { KnownMap, MapLayers, perceptionSchema } from '../../game/perception.ts';
import { TILES_OF } from '../save-1-run.ts';
import type { LoggedEventV1, TerrainV1 } from '../save-1-types.ts';
import type { StateV1 } from './state-schema.ts';

/** The share explored was kept as a whole number of these parts. */
const EXPLORED_PARTS = 10_000;

/** What a cell of this terrain has in each layer of the map. */
export function tilesOf(terrain: TerrainV1): { [Layer in keyof MapLayers]: MapLayers[Layer][number] } {
  const { ground, cover } = TILES_OF[terrain];
  return { terrain, ground, cover, air: undefined, felt: undefined };
}

/** For a film's events, and those in a saved run's log. */
export function upgradeEvent(event: LoggedEventV1): GameEvent {
  return event;
}

/** A field that has a default in today's schema needs no line here. */
export function upgradeState(
  { width: _width, height: _height, hero, enemies, ripples, marks, explored, ...rest }: StateV1,
  map: KnownMap,
  { monsters, skills, items }: Catalogues,
): Omit<z.input<typeof perceptionSchema>, 'tick'> {
  return {
    ...rest,
    map,
    prompt: null,
    explored: explored / EXPLORED_PARTS,
    hero: {
      ...hero,
      lantern: hero.shuttered ? 0 : hero.sight,
      skills: hero.skills.map(([id, pp]) => ({ skill: skills.get(id), pp })),
      bag: hero.bag.map(([id, count]) => ({ item: items.get(id), count })),
    },
    enemies: Object.values(enemies).map((enemy) => ({
      ...enemy,
      monster: monsters.get(enemy.monster),
      watching: enemy.watching.map(([x, y]) => ({ x: enemy.x + x, y: enemy.y + y })),
    })),
    ripples: Object.values(ripples),
    marks: marks.map((mark) => ({ ...mark, skill: mark.skill === null ? null : skills.get(mark.skill) })),
  };
}
