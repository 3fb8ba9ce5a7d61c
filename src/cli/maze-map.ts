import { basename, dirname, join } from 'node:path';
import type { PackFile } from '../content/content.ts';
import { foldId } from '../content/ids.ts';
import { DEFAULT_ID } from '../content/kinds.ts';
import { loadContent } from '../content/load.ts';
import { didYouMean } from '../content/near-miss.ts';
import { messageOf } from '../core/errors.ts';
import { tileSizeOf } from '../formats/dtef.ts';
import { stemOf } from '../formats/paths.ts';
import { pngSize } from '../formats/png-size.ts';
import { type MapObject, writeTmj, writeTmx } from '../formats/tiled.ts';
import type { FloorPlan } from '../world/floor-plan.ts';
import type { Maze } from '../world/maze.ts';
import { shippedPacksAnd } from './disk-packs.ts';
import { resultOrFail, UsageError } from './errors.ts';
import { notice, writeAtomically } from './output.ts';

const MAP_FORMATS = { tmj: writeTmj, tmx: writeTmx };

interface MapChoice {
  format: keyof typeof MAP_FORMATS;
  out: string;
  tileset?: string | undefined;
  pack?: string[] | undefined;
}

/** Writes a Tiled map, and beside it the picture of its tileset. */
export async function writeMap(maze: Maze, plan: FloorPlan, choice: MapChoice): Promise<void> {
  const { format, out } = choice;
  const { name, bytes, tileSize } = await readSheet(await findSheet(choice));
  const picture = join(dirname(out), `${stemOf(out)}-tiles.png`);

  const map = MAP_FORMATS[format]({
    grid: maze.grid,
    tileset: { name, tileSize, image: basename(picture) },
    objects: objectsOf(maze, plan),
    properties: { seed: maze.seed },
  });

  await writeAtomically(out, map);
  await writeAtomically(picture, bytes);
  notice(`Keep "${picture}" beside the map: it is the tileset.`);
}

async function findSheet({ tileset, pack }: MapChoice): Promise<PackFile> {
  const { content, problems } = await loadContent(await shippedPacksAnd(pack));
  const { tilesets, biomes } = resultOrFail(problems, content);
  const names = [...tilesets.keys()];

  const wanted = tileset ?? biomes.find(DEFAULT_ID)?.tileset ?? '';
  const files = tilesets.get(foldId(wanted));
  if (!files) {
    throw new UsageError(
      `There is no tileset "${wanted}". Give one of ${names.join(', ')}.${didYouMean(wanted, names)}`,
    );
  }

  const sheet = files.find(({ path }) => foldId(basename(path)) === 'tileset_0.png');
  if (!sheet) throw new Error(`The tileset "${wanted}" has no tileset_0.png.`);
  return sheet;
}

async function readSheet(file: PackFile) {
  try {
    const bytes = await file.read();
    const { width, height } = pngSize(bytes);
    return { name: basename(dirname(file.path)), bytes, tileSize: tileSizeOf(width, height) };
  } catch (cause) {
    throw new Error(`${file.pack}/${file.path}: ${messageOf(cause)}`, { cause });
  }
}

function objectsOf({ start, exit }: Maze, { spawns, triggers }: FloorPlan): MapObject[] {
  return [
    { type: 'start', name: 'start', at: start },
    { type: 'exit', name: 'exit', at: exit },
    ...spawns.flatMap((at, index) => [
      { type: 'spawn', name: `spawn ${index + 1}`, at },
      ...(at.patrol.length > 1
        ? [{ type: 'patrol', name: `patrol ${index + 1}`, at, route: at.patrol }]
        : []),
    ]),
    ...triggers.map((at) => ({ type: 'trigger', name: at.kind, at })),
  ];
}
