/** Every kind of entry that a pack can hold, by the key of its list. */
export const KINDS = [
  'types',
  'statuses',
  'tiles',
  'skills',
  'items',
  'relics',
  'families',
  'heroes',
  'behaviors',
  'monsters',
  'traps',
  'events',
  'encounters',
  'maze_configs',
  'biomes',
  'rooms',
  'rules',
  'twists',
  'prizes',
  'elites',
  'dungeons',
  'upgrades',
  'achievements',
] as const;

export type Kind = (typeof KINDS)[number];

export const CORE_PACK = 'core';

/** The id of the rules, encounter table, maze and biome that a dungeon gets when it names none. */
export const DEFAULT_ID = 'default';
