import { BLOCKS, type Block, MASKS, SHEET_COLUMNS, SHEET_ROWS, tileIndex } from '../../src/formats/dtef.ts';
import type { Artwork } from '../kit/artwork.ts';
import { Picture } from '../kit/picture.ts';
import { earth, flags, lozenges, sand, slate } from './floors.ts';
import { thicket } from './foliage.ts';
import { CRYPT, ELECTRIC, FOREST, type Palette, SEA, VOID } from './palettes.ts';
import { chargedPlate, pool, starCurrent, tallGrass } from './secondaries.ts';
import { type Painter, TILE, Tile } from './tile.ts';
import { brick, crystal, obsidian, rock } from './walls.ts';

type Tileset = Record<Block, Painter> & { palette: Palette };

const VARIANTS = [0, 1, 2];

const TILESETS: Record<string, Tileset> = {
  'mystery/tilesets/BeachCave': { palette: SEA, wall: rock, floor: sand, secondary: pool },
  'mystery/tilesets/TinyWoods': { palette: FOREST, wall: thicket, floor: earth, secondary: tallGrass },
  'mystery/tilesets/ThunderwaveCave': {
    palette: ELECTRIC,
    wall: crystal,
    floor: slate,
    secondary: chargedPlate,
  },
  'core/tilesets/OldCrypt': { palette: CRYPT, wall: brick, floor: flags, secondary: pool },
  'core/tilesets/HollowStar': { palette: VOID, wall: obsidian, floor: lozenges, secondary: starCurrent },
};

/** Straight runs and open ground are where a repeat would show. Other tiles fall back to the first variant. */
const RUNS = [68, 17, 124, 199, 31, 241, 255];

function hasVariants(block: Block, mask: number): boolean {
  return block === 'wall' || RUNS.includes(mask);
}

function paintSheet(tileset: Tileset, variant: number): Picture {
  const sheet = new Picture(SHEET_COLUMNS * TILE, SHEET_ROWS * TILE);

  for (const block of BLOCKS) {
    for (const mask of MASKS.filter((each) => variant === 0 || hasVariants(block, each))) {
      paintTile(sheet, tileset, block, new Tile(mask, variant));
    }
  }
  return sheet;
}

function paintTile(sheet: Picture, tileset: Tileset, block: Block, tile: Tile): void {
  const index = tileIndex(block, tile.mask);
  const left = (index % SHEET_COLUMNS) * TILE;
  const top = Math.floor(index / SHEET_COLUMNS) * TILE;
  const terrain = tileset[block](tile, tileset.palette);
  const floor = tileset.floor(tile, tileset.palette);

  for (let y = 0; y < TILE; y++) {
    for (let x = 0; x < TILE; x++) {
      const colour = terrain(x, y) ?? floor(x, y);
      if (colour) sheet.set(left + x, top + y, colour);
    }
  }
}

export function tilesetArt(): Artwork[] {
  return Object.entries(TILESETS).flatMap(([folder, tileset]) =>
    VARIANTS.map((variant) => ({
      path: `packs/${folder}/tileset_${variant}.png`,
      picture: paintSheet(tileset, variant),
    })),
  );
}
