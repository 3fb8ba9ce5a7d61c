import { appIcons } from './app-icons.ts';
import type { Artwork } from './kit/artwork.ts';
import { spriteArt } from './sprites/index.ts';
import { terrainArt } from './terrain/index.ts';

/** Every picture that ships, in the order of the contact sheets. */
export function catalogue(): Artwork[] {
  return [...spriteArt(), ...terrainArt(), ...appIcons()];
}
