import { type Artwork, spritesOf } from '../kit/artwork.ts';
import { sprite } from '../kit/text-grid.ts';

export function spriteArt(): Artwork[] {
  return spritesOf('core', {
    icon_heart: sprite({ abcd: 'red 1' }, '.cc.cc. cdcccbb cccccbb .cccba. ..cba.. ...a...'),
  });
}
