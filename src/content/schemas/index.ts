import type * as z from 'zod/mini';
import type { Kind } from '../kinds.ts';
import { behaviorSchema } from './behaviors.ts';
import { biomeSchema } from './biomes.ts';
import { eliteSchema, prizeSchema, twistSchema } from './branching.ts';
import { dungeonSchema } from './dungeons.ts';
import { encounterTableSchema, textEventSchema, trapSchema } from './encounters.ts';
import { heroSchema } from './heroes.ts';
import { itemSchema } from './items.ts';
import { mazeConfigSchema } from './mazes.ts';
import { monsterSchema } from './monsters.ts';
import { achievementSchema, upgradeSchema } from './progress.ts';
import { familySchema, relicSchema } from './relics.ts';
import { roomSchema } from './rooms.ts';
import { rulesSchema } from './rules.ts';
import { skillSchema } from './skills.ts';
import { statusSchema } from './statuses.ts';
import { tileSchema } from './tiles.ts';
import { typeSchema } from './types.ts';

export const SCHEMAS = {
  types: typeSchema,
  statuses: statusSchema,
  tiles: tileSchema,
  skills: skillSchema,
  items: itemSchema,
  relics: relicSchema,
  families: familySchema,
  heroes: heroSchema,
  behaviors: behaviorSchema,
  monsters: monsterSchema,
  traps: trapSchema,
  events: textEventSchema,
  encounters: encounterTableSchema,
  maze_configs: mazeConfigSchema,
  biomes: biomeSchema,
  rooms: roomSchema,
  rules: rulesSchema,
  twists: twistSchema,
  prizes: prizeSchema,
  elites: eliteSchema,
  dungeons: dungeonSchema,
  upgrades: upgradeSchema,
  achievements: achievementSchema,
} as const satisfies Record<Kind, z.ZodMiniType>;

export type Entry<K extends Kind> = z.output<(typeof SCHEMAS)[K]>;
