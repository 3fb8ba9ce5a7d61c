import { type Artwork, spritesOf } from '../kit/artwork.ts';
import { CRYPT_DEAD } from './crypt-dead.ts';
import { HEROES } from './heroes.ts';
import { MAZE_DWELLERS } from './maze-dwellers.ts';
import { SEA_CREATURES } from './sea-creatures.ts';
import { STORM_CREATURES } from './storm-creatures.ts';
import { VOID_CREATURES } from './void-creatures.ts';
import { WOOD_CREATURES } from './wood-creatures.ts';

export function spriteArt(): Artwork[] {
  return [
    ...spritesOf('core', { ...HEROES, ...MAZE_DWELLERS, ...CRYPT_DEAD, ...VOID_CREATURES }),
    ...spritesOf('mystery', { ...WOOD_CREATURES, ...SEA_CREATURES, ...STORM_CREATURES }),
  ];
}
