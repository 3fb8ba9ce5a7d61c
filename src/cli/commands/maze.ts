import { randomBytes } from 'node:crypto';
import { Command, InvalidArgumentError, Option } from 'commander';
import type { Size } from '../../core/grid.ts';
import { DEFAULT_PLAN, planFloor } from '../../world/floor-plan.ts';
import { generateMaze, type Maze, type MazeOptions } from '../../world/maze.ts';
import { DEFAULT_DEAD_END_REMOVAL_RATE, DEFAULT_SIDE } from '../../world/maze-options.ts';
import { UsageError } from '../failure.ts';
import { MAZE_FORMATS, TEXT_LEGEND } from '../maze-formats.ts';
import { notice, writeResult } from '../output.ts';

interface Flags {
  seed?: string;
  size: Size;
  deadEndRemoval: number;
  format: keyof typeof MAZE_FORMATS;
  out?: string;
}

const FRESH_SEED_BYTES = 4;

const HELP = `
The text format:
  ${TEXT_LEGEND}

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
      new Option('--format <name>', 'how to write it').choices(Object.keys(MAZE_FORMATS)).default('text'),
    )
    .option('--out <file>', 'write to a file instead of standard output')
    .addHelpText('after', HELP)
    .action(printMaze);
}

async function printMaze(flags: Flags): Promise<void> {
  const seed = flags.seed ?? randomBytes(FRESH_SEED_BYTES).toString('hex');
  const maze = generateOrRefuse({ seed, ...flags.size, deadEndRemovalRate: flags.deadEndRemoval });

  if (flags.seed === undefined) notice(`The seed is ${seed}.`);
  for (const message of maze.notices) notice(message);

  await writeResult(MAZE_FORMATS[flags.format](maze, planFloor(maze, DEFAULT_PLAN)), flags.out);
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
