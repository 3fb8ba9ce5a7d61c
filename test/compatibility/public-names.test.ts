// Everything here is a promise. Add to these lists, and never take from them.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { mazelight, scratchFolder } from '../support/cli.ts';
import { writeFiles } from '../support/files.ts';

const EXPORTS = {
  index: {
    values: `Fog RULES_VERSION computeFov findPath formatProblem generateMaze gridFromRows hashRun loadContent
      packInMemory packsInBundle perceive startRun step`,
    types: `Cell Command Content Direction Fov GameEvent Grid Maze MazeOptions PackSource Perception Problem Rect
      Run RunOptions Seed`,
  },
  'cli/library': { values: 'packAt shippedPacks', types: '' },
};

const FLAGS = {
  build: '--out --pack --without --title',
  export: '--pack --format --out --encoding',
  import: '--kind --onto --out --encoding',
  maze: '--seed --size --dead-end-removal --format --out --tileset --pack',
  new: '',
  play: '--pack --port --host --no-open',
  replay: '--pack --encoding --strict --json',
  simulate:
    '--dungeon --bot --hero --tier --runs --seed --pack --encoding --jobs --shard --replays --report --json',
  validate: '--json --encoding',
};

const CELL = { x: 'number', y: 'number' };

const wordsOf = (text) => text.split(/\s+/).filter(Boolean).sort();

/** The type of each value, with a list's first item standing for them all. */
function shapeOf(value) {
  if (Array.isArray(value)) return value.slice(0, 1).map(shapeOf);
  if (typeof value !== 'object' || value === null) return typeof value;

  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, shapeOf(inner)]));
}

const shapePrintedBy = (...args) => shapeOf(JSON.parse(mazelight(...args).stdout));

describe('the library', () => {
  it('has these entry points', () => {
    expect(Object.keys(manifest.exports)).toEqual(['.', './node', './packs.zip', './package.json']);
  });

  it.each(Object.entries(EXPORTS))('exports these names from src/%s.ts', async (file, { values, types }) => {
    const lists = [...readFileSync(`src/${file}.ts`, 'utf8').matchAll(/\{(.*?)\}/gs)].map(
      ([, names]) => names,
    );

    expect(Object.keys(await import(/* @vite-ignore */ `../../src/${file}.ts`)).sort()).toEqual(
      wordsOf(values),
    );
    expect(wordsOf(lists.join(' ').replace(/\btype\b|,/g, ' '))).toEqual(wordsOf(`${values} ${types}`));
  });
});

describe('the command line', () => {
  it('has these commands', () => {
    const files = readdirSync('src/cli/commands').filter((name) => !name.includes('.test.'));
    expect(files.sort()).toEqual(Object.keys(FLAGS).map((name) => `${name}.ts`));
  });

  it.each(Object.entries(FLAGS))('has these flags for %s', async (name, flags) => {
    const command = (await import(`../../src/cli/commands/${name}.ts`))[`${name}Command`]();

    expect(command.name()).toBe(name);
    expect(command.options.map(({ long }) => long).sort()).toEqual(wordsOf(flags));
  });

  it('prints a maze in this shape', () => {
    expect(shapePrintedBy('maze', '--seed', 'abc', '--format', 'json')).toEqual({
      seed: 'string',
      width: 'number',
      height: 'number',
      rows: ['string'],
      start: CELL,
      exit: CELL,
      junctions: [CELL],
      corners: [CELL],
      deadEnds: [CELL],
      spawns: [{ ...CELL, patrol: [CELL] }],
      triggers: [{ ...CELL, kind: 'string' }],
    });
  });

  it('prints problems in this shape', () => {
    const pack = writeFiles(scratchFolder(), {
      'monsters.json': [{ id: 'goblin_scout', stats: { maxHealth: -1 } }],
    });

    expect(shapePrintedBy('validate', pack, '--json')).toEqual({
      ok: 'boolean',
      problems: [
        {
          severity: 'string',
          pack: 'string',
          file: 'string',
          line: 'number',
          column: 'number',
          path: 'string',
          id: 'string',
          message: 'string',
        },
      ],
    });
  });

  it('prints a simulation, and the verdict on its replay, in these shapes', () => {
    const folder = scratchFolder();
    const batch = ['--dungeon', 'classic_maze', '--runs', '1', '--replays', folder];
    const ending = { seed: 'string', outcome: 'string', ticks: 'number', hash: 'string' };
    const conditions = { dungeon: 'string', hero: 'string', rulesVersion: 'number' };

    expect(shapePrintedBy('simulate', ...batch, '--json')).toEqual({
      ...conditions,
      bot: 'string',
      tier: 'number',
      runs: 'number',
      winRate: 'number',
      gameSeconds: 'number',
      wallSeconds: 'number',
      measures: expect.objectContaining({ enemyInView: 'number', hazardKills: 'number' }),
      results: [{ ...ending, floor: 'number', explored: 'number', encounters: 'number' }],
    });
    expect(shapePrintedBy('replay', join(folder, readdirSync(folder)[0]), '--json')).toEqual({
      ...conditions,
      ...ending,
      status: 'string',
      tested: 'boolean',
    });
  });
});
