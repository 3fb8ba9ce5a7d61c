import { type Branch, type Loan, loanFor } from './borrowing.ts';
import type { Catalogue } from './catalogue.ts';
import type { Catalogues } from './content.ts';
import { DEFAULT_ID } from './kinds.ts';
import type { Biome } from './schemas/biomes.ts';
import type { Twist } from './schemas/branching.ts';
import type { Dungeon } from './schemas/dungeons.ts';
import type { EncounterTable } from './schemas/encounters.ts';
import type { DrawList } from './schemas/fields.ts';
import type { MazeConfig } from './schemas/mazes.ts';
import type { Room } from './schemas/rooms.ts';
import type { Rules } from './schemas/rules.ts';
import type { StatusKind } from './schemas/statuses.ts';
import type { Tile } from './schemas/tiles.ts';
import { statusesUnder, tilesIn } from './tuning.ts';
import { drawRoster, twistedRules, twistsOfTier } from './twisting.ts';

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
  /** Its guarded rooms, in order, if they are not dealt. */
  namedRooms: Room[];
  /** Those of its tier, and then its own. */
  twists: Twist[];
  /** How many of its guards are elite. */
  elites: number;
  /** Whether its monsters are a roster drawn for the run, so that a room may bring no others. */
  hasRoster: boolean;
  enemies: Draw[];
  guards: Draw[];
  items: Draw[];
  traps: Draw[];
  events: Draw[];
}

/** What one run makes of a dungeon that branches. Without a seed, a floor has every monster that it could have. */
export interface Course {
  seed?: string;
  tier?: number;
  branch?: Branch | null;
}

/** An endless dungeon's floors reach their last size at this depth. */
const ENDLESS_GROWTH_FLOORS = 41;

export function designFloor(
  content: Catalogues,
  dungeon: Dungeon,
  floor: number,
  { seed, tier = 0, branch }: Course = {},
): FloorDesign {
  const loan = loanFor(content, dungeon, floor, branch);
  const { source, depth } = loan;
  const twists = twistsOfTier(content, dungeon, tier).concat(content.twists.find(branch?.twist ?? '') ?? []);
  const rules = twistedRules(content, content.rules.get(dungeon.rules ?? DEFAULT_ID), twists);
  const table = content.encounters.get(source.encounters ?? DEFAULT_ID);
  const biome = biomeOf(content, source);
  const boss = loan.hasBoss ? source.boss : undefined;
  const { enemies, guards } = monstersOf(dungeon, loan, table, seed);
  const guests = drawsOn(twists.flatMap((twist) => twist.guests.filter((id) => content.monsters.find(id))));
  // A monster's numbers suit its own dungeon's difficulty. An endless one evens that out over its rounds.
  const difficulty = dungeon.difficulty * (dungeon.endless || source === dungeon ? 1 : source.difficulty);

  return {
    rules,
    maze: mazeOf(content, dungeon, floor),
    content,
    biome,
    tileset: source.tileset ?? biome.tileset,
    statuses: statusesUnder(content, rules),
    tiles: tilesIn(content, biome),
    scale: difficulty * (1 + rules.growth.floorScaling * (floor - 1)),
    boss,
    // A run's first floor may be a player's first too, before they have learnt to go dark.
    drawnToLight: floor === 1 && dungeon.branching ? undefined : source.drawnToLight,
    hunter: boss ? undefined : source.hunter,
    namedRooms: floor === 1 ? (dungeon.firstRooms ?? []).flatMap((id) => content.rooms.find(id) ?? []) : [],
    twists,
    elites: twists.reduce(
      (sum, { elites }) => sum + elites,
      Math.floor(floor * (dungeon.branching?.elitesPerFloor ?? 0)),
    ),
    hasRoster: dungeon.branching !== undefined && seed !== undefined,
    enemies: [...enemies, ...guests],
    guards: [...guards, ...guests],
    items: drawsOn(source.items ?? table.items, depth),
    traps: drawsOn(table.traps, depth),
    events: drawsOn(table.events, depth),
    budget: table.budget,
    loot: table.loot,
  };
}

/** A dungeon that branches meets a borrowed one's monsters at any depth, but only some of them in a run. */
function monstersOf(dungeon: Dungeon, { source, depth }: Loan, table: EncounterTable, seed?: string) {
  const floor = dungeon.branching ? undefined : depth;
  const all = {
    enemies: drawsOn(source.enemies ?? table.enemies, floor),
    guards: drawsOn(source.guards ?? source.enemies ?? table.enemies, floor),
  };

  return dungeon.branching && seed !== undefined ? drawRoster(all, dungeon.branching.rosterShare, seed) : all;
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

/** Without a floor, those of every floor. */
function drawsOn(list: DrawList, floor?: number): Draw[] {
  return list.flatMap((entry) => {
    if (typeof entry === 'string') return [{ id: entry, weight: 1 }];

    const { id, weight, floors } = entry;
    const isThere = !floors || floor === undefined || (floor >= floors[0] && floor <= floors[1]);
    return isThere ? [{ id, weight }] : [];
  });
}
