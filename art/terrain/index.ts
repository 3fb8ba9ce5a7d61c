import { type Artwork, spritesOf } from '../kit/artwork.ts';
import { cryptDecals, voidDecals } from './core-decals.ts';
import { electricDecals, forestDecals, seaDecals } from './mystery-decals.ts';
import { tilesetArt } from './tilesets.ts';

export function terrainArt(): Artwork[] {
  return [
    ...spritesOf('core', { ...cryptDecals(), ...voidDecals() }),
    ...spritesOf('mystery', { ...seaDecals(), ...forestDecals(), ...electricDecals() }),
    ...tilesetArt(),
  ];
}
