import type { Biome } from '../../content/schemas/biomes.ts';
import type { Skill } from '../../content/schemas/skills.ts';
import type { TerrainRule, TerrainRuleName, TerrainRuleOf } from '../../content/schemas/terrain.ts';
import type { Cell } from '../../core/cell.ts';
import type { Random } from '../../core/random.ts';
import type { FloorPlan } from '../../world/floor-plan.ts';
import type { Maze } from '../../world/maze.ts';
import type { Game } from '../game.ts';
import type { Perception } from '../perception.ts';
import type { Actor, Floor } from '../run.ts';

/** A floor that is being built. */
export interface Site {
  floor: Floor;
  maze: Maze;
  plan: FloorPlan;
  random: Random;
}

/** The moments at which a biome's terrain can have its say. It needs only those that it uses. */
export interface TerrainHooks {
  lay?(site: Site): void;
  onTick?(game: Game): void;
  onHeroArrives?(game: Game): void;
  /** Multiplies the speed of a step into a cell. */
  speedInto?(game: Game, actor: Actor, cell: Cell): number;
  /** How many steps the hero's footfall on a cell carries, at the least. */
  footfall?(game: Game, cell: Cell): number;
  /** Whether someone at `place` is hidden from `viewer`. */
  conceals?(game: Game, place: Cell, viewer: Cell): boolean;
  sightLimit?(game: Game): number | undefined;
  /** The cells that an attack really reaches. */
  spreads?(game: Game, skill: Skill, cells: Cell[]): Cell[];
  beat?(game: Game): Perception['beat'];
}

export type TerrainTable = { [Name in TerrainRuleName]: (config: TerrainRuleOf<Name>) => TerrainHooks };

export function terrainOf({ mechanics, cache }: Game): TerrainHooks {
  cache.terrain ??= hooksFor(mechanics.terrain, cache.design.biome);
  return cache.terrain;
}

export function layTerrain(table: TerrainTable, biome: Biome, site: Site): void {
  hooksFor(table, biome).lay?.(site);
}

function hooksFor(table: TerrainTable, { terrain }: Biome): TerrainHooks {
  return terrain ? (table[terrain.rule] as (config: TerrainRule) => TerrainHooks)(terrain) : {};
}
