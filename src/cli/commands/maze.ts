import { randomBytes } from 'node:crypto';
import { Command, InvalidArgumentError, Option } from 'commander';
import type { Size } from '../../core/grid.ts';
import { extensionOf } from '../../formats/paths.ts';
import { DEFAULT_PLAN, type FloorPlan, planFloor } from '../../world/floor-plan.ts';
import { generateMaze, type Maze, type MazeOptions } from '../../world/maze.ts';
import { DEFAULT_DEAD_END_REMOVAL_RATE, DEFAULT_SIDE } from '../../world/maze-options.ts';
import { UsageError } from '../errors.ts';
import { MAZE_FORMATS, TEXT_LEGEND } from '../maze-formats.ts';
import { writeMap } from '../maze-map.ts';
import { PICTURE_LEGEND } from '../maze-picture.ts';
import { notice, writeResult } from '../output.ts';
import { packOption } from '../pack-options.ts';

const FORMATS = ['text', 'json', 'png', 'tmj', 'tmx'] as const;

type Format = (typeof FORMATS)[number];

interface Flags {
  seed?: string;
  size: Size;
  deadEndRemoval: number;
  format?: Format;
  out?: string;
  tileset?: string;
  pack?: string[];
}

const FRESH_SEED_BYTES = 4;

const HELP = `
The text format:
  ${TEXT_LEGEND}

The png format:
  ${PICTURE_LEGEND}

The tmj and tmx formats are Tiled maps. They need --out, and their tileset is written beside them.

Example:
  mazelight maze --seed abc --size 31x21 --format json --out floor.json`;

export function mazeCommand(): Command {
  return new Command('maze')
    .description('print one planned floor: its maze, spawn points, patrols and triggers')
    .option('--seed <text>', 'the same seed gives the same floor (default: a fresh one)')
    .addOption(
      new Option('--size <WIDTHxHEIGHT>', 'odd sides, from 11 to 1001')
        .argParser(parseSize)
        .default({ width: DEFAULT_SIDE, height: DEFAULT_SIDE }, `${DEFAULT_SIDE}x${DEFAULT_SIDE}`),
    )
    .option(
      '--dead-end-removal <share>',
      'the share of dead ends opened into loops, from 0 to 1',
      parseShare,
      DEFAULT_DEAD_END_REMOVAL_RATE,
    )
    .addOption(
      new Option('--format <name>', 'how to write it (default: as --out ends, or else text)').choices(
        FORMATS,
      ),
    )
    .option('--out <file>', 'write to a file instead of standard output')
    .option('--tileset <name>', "for a Tiled map (default: the default biome's)")
    .addOption(packOption())
    .addHelpText('after', HELP)
    .action(printMaze);
}

async function printMaze(flags: Flags): Promise<void> {
  const write = writerFor(flags);
  const seed = flags.seed ?? randomBytes(FRESH_SEED_BYTES).toString('hex');
  const maze = generateOrRefuse({ seed, ...flags.size, deadEndRemovalRate: flags.deadEndRemoval });

  if (flags.seed === undefined) notice(`The seed is ${seed}.`);
  for (const message of maze.notices) notice(message);

  await write(maze, planFloor(maze, DEFAULT_PLAN));
}

function writerFor({ out, tileset, pack, ...flags }: Flags): (maze: Maze, plan: FloorPlan) => Promise<void> {
  const format = flags.format ?? FORMATS.find((name) => name === extensionOf(out ?? '')) ?? 'text';

  if (format === 'tmj' || format === 'tmx') {
    if (out === undefined)
      throw new UsageError(`A map is two files, so name it, as in --out floor.${format}.`);
    return (maze, plan) => writeMap(maze, plan, { format, out, tileset, pack });
  }

  if (tileset !== undefined || pack)
    throw new UsageError('--tileset and --pack are for the tmj and tmx formats.');
  if (format === 'png' && out === undefined && process.stdout.isTTY) {
    throw new UsageError('A terminal cannot show a picture. Name a file, as in --out floor.png.');
  }
  return (maze, plan) => writeResult(MAZE_FORMATS[format](maze, plan), out);
}

function generateOrRefuse(options: MazeOptions): Maze {
  try {
    return generateMaze(options);
  } catch (error) {
    throw error instanceof RangeError ? new UsageError(error.message) : error;
  }
}

function parseSize(text: string): Size {
  const [, width, height = width] = /^(\d+)(?:\s*[x×]\s*(\d+))?$/i.exec(text.trim()) ?? [];
  if (width === undefined) throw new InvalidArgumentError('Give a width and a height, as in 41x41.');

  return { width: Number(width), height: Number(height) };
}

function parseShare(text: string): number {
  const share = Number(text);
  if (text.trim() !== '' && share >= 0 && share <= 1) return share;

  throw new InvalidArgumentError('Give a number from 0 to 1, as in 0.3.');
}
