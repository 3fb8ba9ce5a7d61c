import { type Artwork, spritesOf } from '../kit/artwork.ts';
import { village } from '../village/index.ts';
import { AFFLICTION_RELICS } from './affliction-relics.ts';
import { CORE_ARENAS, MYSTERY_ARENAS } from './arenas.ts';
import { bellCrab, candleKing, dynamo, hollowStar, thornback } from './bosses.ts';
import { BUILD_RELICS } from './build-relics.ts';
import { CORE_EVENTS } from './core-events.ts';
import { CRYPT_DEAD } from './crypt-dead.ts';
import { DOORS } from './doors.ts';
import { FAMILY_ICONS } from './family-icons.ts';
import { FIXTURES } from './fixtures.ts';
import { GEAR } from './gear.ts';
import { HAZARDS } from './hazards.ts';
import { HEROES } from './heroes.ts';
import { HUD_ICONS } from './hud-icons.ts';
import { LIGHT_CREATURES } from './light-creatures.ts';
import { MAZE_DWELLERS } from './maze-dwellers.ts';
import { MENU_ICONS } from './menu-icons.ts';
import { MOOD_ICONS } from './mood-icons.ts';
import { MYSTERY_EVENTS } from './mystery-events.ts';
import { ROOM_GUARDS } from './room-guards.ts';
import { SEA_CREATURES } from './sea-creatures.ts';
import { STATUS_ICONS } from './status-icons.ts';
import { STORM_CREATURES } from './storm-creatures.ts';
import { SUPPLIES } from './supplies.ts';
import { TACTIC_RELICS } from './tactic-relics.ts';
import { TRAPS } from './traps.ts';
import { TYPE_ICONS } from './type-icons.ts';
import { VOID_CREATURES } from './void-creatures.ts';
import { WOOD_CREATURES } from './wood-creatures.ts';

export function spriteArt(): Artwork[] {
  return [
    ...spritesOf('core', { ...HEROES, ...MAZE_DWELLERS, ...CRYPT_DEAD, ...VOID_CREATURES }),
    ...spritesOf('core', { ...LIGHT_CREATURES, ...ROOM_GUARDS }),
    ...spritesOf('mystery', { ...WOOD_CREATURES, ...SEA_CREATURES, ...STORM_CREATURES }),
    ...spritesOf('mystery', { thornback: thornback(), bell_crab: bellCrab(), dynamo: dynamo() }),
    ...spritesOf('mystery', MYSTERY_ARENAS),
    ...spritesOf('core', CORE_ARENAS),
    ...spritesOf('core', { candle_king: candleKing(), hollow_star: hollowStar() }),
    ...spritesOf('core', { ...FIXTURES, ...DOORS, ...HAZARDS, ...TRAPS, ...SUPPLIES, ...GEAR }),
    ...spritesOf('core', CORE_EVENTS),
    ...spritesOf('mystery', MYSTERY_EVENTS),
    ...spritesOf('core', { ...HUD_ICONS, ...MOOD_ICONS, ...STATUS_ICONS, ...TYPE_ICONS }),
    ...spritesOf('core', { ...TACTIC_RELICS, ...AFFLICTION_RELICS, ...MENU_ICONS }),
    ...spritesOf('core', { ...BUILD_RELICS, ...FAMILY_ICONS }),
    ...spritesOf('core', { village: village() }),
  ];
}
