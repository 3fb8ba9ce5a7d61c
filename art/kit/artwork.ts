import type { Picture } from './picture.ts';

export interface Artwork {
  /** Where the PNG goes, from the root of the repository: `packs/core/sprites/goblin.png`. */
  path: string;
  picture: Picture;
}

/** Pictures by name, as the sprites of a pack. */
export function spritesOf(pack: string, pictures: Record<string, Picture>): Artwork[] {
  return Object.entries(pictures).map(([name, picture]) => ({
    path: `packs/${pack}/sprites/${name}.png`,
    picture,
  }));
}
