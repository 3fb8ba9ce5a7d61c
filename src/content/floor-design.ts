import type { Catalogue } from './catalogue.ts';
import type { Catalogues } from './content.ts';
import { DEFAULT_ID } from './kinds.ts';
import type { Biome } from './schemas/biomes.ts';
import type { Dungeon } from './schemas/dungeons.ts';
import type { EncounterTable } from './schemas/encounters.ts';
import type { DrawList } from './schemas/fields.ts';
import type { MazeConfig } from './schemas/mazes.ts';
import type { Rules } from './schemas/rules.ts';
import type { StatusKind } from './schemas/statuses.ts';
import type { Tile } from './schemas/tiles.ts';
import { statusesUnder, tilesIn } from './tuning.ts';

export interface Draw {
  id: string;
  weight: number;
}

/** All that the packs say about one floor of one dungeon, with every fallback followed. */
export interface FloorDesign extends Pick<EncounterTable, 'budget' | 'loot'> {
  rules: Rules;
  maze: MazeConfig;
  /** For the rooms, and whatever they name. */
  content: Catalogues;
  biome: Biome;
  tileset: string;
  statuses: Catalogue<StatusKind>;
  tiles: Catalogue<Tile>;
  /** Multiplies enemies' health and attack. */
  scale: number;
  boss: string | undefined;
  hunter: string | undefined;
  drawnToLight: string | undefined;
  enemies: Draw[];
  guards: Draw[];
  items: Draw[];
  traps: Draw[];
  events: Draw[];
}

/** An endless dungeon's floors reach their last size at this depth. */
const ENDLESS_GROWTH_FLOORS = 41;

export function designFloor(content: Catalogues, dungeon: Dungeon, floor: number): FloorDesign {
  const { source, depth } = dungeon.endless
    ? borrowFloor(content, dungeon, floor)
    : { source: dungeon, depth: floor };
  const rules = content.rules.get(dungeon.rules ?? DEFAULT_ID);
  const table = content.encounters.get(source.encounters ?? DEFAULT_ID);
  const biome = biomeOf(content, source);
  const boss = depth === source.floors ? source.boss : undefined;

  return {
    rules,
    maze: mazeOf(content, dungeon, floor),
    content,
    biome,
    tileset: source.tileset ?? biome.tileset,
    statuses: statusesUnder(content, rules),
    tiles: tilesIn(content, biome),
    scale: dungeon.difficulty * (1 + rules.growth.floorScaling * (floor - 1)),
    boss,
    drawnToLight: source.drawnToLight,
    hunter: boss ? undefined : source.hunter,
    enemies: drawsOn(source.enemies ?? table.enemies, depth),
    guards: drawsOn(source.guards ?? source.enemies ?? table.enemies, depth),
    items: drawsOn(source.items ?? table.items, depth),
    traps: drawsOn(table.traps, depth),
    events: drawsOn(table.events, depth),
    budget: table.budget,
    loot: table.loot,
  };
}

/** The dungeons as the hub lists them. */
export function dungeonsInOrder(content: Catalogues): Dungeon[] {
  return content.dungeons.all.toSorted((a, b) => a.order - b.order);
}

/** An endless dungeon takes a few floors from each real one in turn, ending on that one's last. */
function borrowFloor(
  content: Catalogues,
  endless: Dungeon,
  floor: number,
): { source: Dungeon; depth: number } {
  const sources = dungeonsInOrder(content).filter((other) => !other.endless && other.countsAsClear);
  const stretch = Math.floor((floor - 1) / endless.floors);
  const source = sources[stretch % sources.length] ?? endless;
  const progress = ((floor - 1) % endless.floors) + 1;

  return { source, depth: Math.ceil((progress * source.floors) / endless.floors) };
}

function biomeOf(content: Catalogues, dungeon: Dungeon): Biome {
  if (dungeon.biome) return content.biomes.get(dungeon.biome);

  const tileset = dungeon.tileset?.toLowerCase();
  const matching = content.biomes.all.find((biome) => biome.tileset.toLowerCase() === tileset);
  return matching ?? content.biomes.get(DEFAULT_ID);
}

function mazeOf(content: Catalogues, dungeon: Dungeon, floor: number): MazeConfig {
  const maze = content.maze_configs.get(dungeon.mazes[floor - 1] ?? dungeon.mazes.at(-1) ?? DEFAULT_ID);
  if (!dungeon.size) return maze;

  const floors = dungeon.endless ? ENDLESS_GROWTH_FLOORS : dungeon.floors;
  const grown = Math.min(1, (floor - 1) / Math.max(1, floors - 1));
  const { first, last } = dungeon.size;
  const side = first + 2 * Math.round(((last - first) * grown) / 2);
  return { ...maze, width: side, height: side };
}

function drawsOn(list: DrawList, floor: number): Draw[] {
  return list.flatMap((entry) => {
    if (typeof entry === 'string') return [{ id: entry, weight: 1 }];

    const [first, last] = entry.floors ?? [floor, floor];
    return floor >= first && floor <= last ? [{ id: entry.id, weight: entry.weight }] : [];
  });
}
