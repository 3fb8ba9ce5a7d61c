import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { ROOT } from '../support/cli.ts';

// A later Biome override silently replaces an earlier one, and a pattern that matches nothing passes.
// So each ban is tried here on a file that breaks it, in a scratch project with the real configuration.

const HEADLESS = ['core', 'formats', 'content', 'world', 'game', 'pilot', 'records', 'balance', 'text'];
const LAYERS = [...HEADLESS, 'view', 'ui', 'app', 'workshop', 'cli'];
const DETERMINISTIC = ['core', 'content', 'world', 'game', 'pilot'];
const CONFIGURATION = ['biome.json', 'package.json', 'tsconfig.json', 'tsconfig.headless.json', 'scripts'];

const files = new Map<string, string>();
const lintFaults = new Map<string, string>();
const typeFaults = new Map<string, string>();

/** Adds a file to the scratch project, and returns its path. */
function fixture(folder: string, source: string, suffix = '.ts'): string {
  const path = `src/${folder}/case-${files.size}${suffix}`;
  files.set(path, `${source}\n`);
  return path;
}

function lintOf(folder: string, source: string, suffix?: string) {
  const path = fixture(folder, source, suffix);
  return () => lintFaults.get(path) ?? '';
}

const importing = (path: string) => `import { thing } from '${path}';\nexport const copy = thing;`;

function mayImport(from: string, to: string): boolean {
  if (from === 'cli') return HEADLESS.includes(to);
  if (from === 'pilot' && to === 'game') return false;
  return LAYERS.indexOf(to) < LAYERS.indexOf(from);
}

describe('layers', () => {
  for (const from of LAYERS) {
    const others = LAYERS.filter((layer) => layer !== from);
    const cases = others.map((to) => ({
      to,
      direct: lintOf(from, importing(`../${to}/thing.ts`)),
      nested: lintOf(`${from}/deep`, importing(`../../${to}/deep/thing.ts`)),
    }));

    it(`${from}/ imports only from the layers that it may`, () => {
      for (const { to, direct, nested } of cases) {
        const expected = mayImport(from, to) ? /^$/ : /noRestrictedImports/;
        expect(direct(), to).toMatch(expected);
        expect(nested(), to).toMatch(expected);
      }
    });
  }

  const otherForms = [
    "import type { Thing } from '../view/thing.ts';\nexport type Copy = Thing;",
    "export { thing } from '../view/thing.ts';",
    "export const later = import('../view/thing.ts');",
  ].map((source) => lintOf('game', source));
  it('counts types, re-exports and dynamic imports', () => {
    for (const faults of otherForms) expect(faults()).toMatch(/noRestrictedImports/);
  });

  const pilotsView = ['commands', 'perception', 'events'].map((name) =>
    lintOf('pilot', importing(`../game/${name}.ts`)),
  );
  it('lets a pilot use commands, perception and events', () => {
    expect(pilotsView.map((faults) => faults())).toEqual(['', '', '']);
  });

  const aTest = lintOf(
    'core',
    `${importing('../game/thing.ts')}\nexport const n = Math.random() ** 2;`,
    '.test.ts',
  );
  it('exempts tests', () => expect(aTest()).toBe(''));

  const cycle = lintOf('game', importing('./back.ts').replace('copy', 'there'));
  files.set(
    'src/game/back.ts',
    `import { there } from './case-${files.size - 1}.ts';\nexport const thing = there;\n`,
  );
  it('refuses a cycle', () => expect(cycle()).toMatch(/noImportCycles/));
});

describe.each(DETERMINISTIC)('%s/ is the same in every engine', (layer) => {
  const banned = {
    'Math.random()': /of Math/,
    'Math.sin(1)': /of Math/,
    'Math.hypot(3, 4)': /of Math/,
    'Math.floor(Math.log(9))': /of Math/,
    '[Math]': /of Math/,
    '(n: number) => n ** 3': /a power/,
    '(box: { n: number }) => { box.n **= 3; }': /a power/,
    'new Date(0)': /neither the date/,
    'new Intl.Collator()': /neither the date/,
    'globalThis.Math': /neither the date/,
    "'a'.localeCompare('b')": /locale differs/,
    "'I'.toLocaleLowerCase()": /locale differs/,
  };
  for (const [expression, message] of Object.entries(banned)) {
    const faults = lintOf(layer, `export const value = ${expression};`);
    it(`refuses ${expression}`, () => expect(faults()).toMatch(message));
  }

  const exact = lintOf(layer, 'export const value = Math.floor(Math.sqrt(Math.imul(3, 4) * 2));');
  it('allows exact arithmetic', () => expect(exact()).toBe(''));
});

describe.each(HEADLESS)('%s/ knows no host', (layer) => {
  const banned = {
    "export { readFileSync } from 'node:fs';": /noNodejsModules/,
    "export { Sprite } from 'pixi.js';": /needs a browser/,
    "import { useState } from 'preact/hooks';\nexport const copy = useState;": /needs a browser/,
    'export const now = Date.now();': /wall clock/,
    'export const now = new Date();': /wall clock/,
  };
  for (const [source, message] of Object.entries(banned)) {
    const faults = lintOf(layer, source);
    it(`refuses ${source}`, () => expect(faults()).toMatch(message));
  }

  for (const global of ['document', 'process', 'performance', 'setTimeout']) {
    // These types ask for Node's, and must not get them.
    const path = fixture(
      `${layer}/typed`,
      `export type { ParseResult } from 'papaparse';\nexport const host = ${global};`,
    );
    it(`cannot name ${global}`, () => expect(typeFaults.get(path)).toContain(`Cannot find name '${global}'`));
  }
});

const drawing = lintOf('view', 'export const value = Math.sin(Date.now()) ** 2;');
it('leaves the view free to use the clock and any arithmetic', () => expect(drawing()).toBe(''));

let project: string;

function run(program: string, ...args: string[]): string {
  const options = { cwd: project, encoding: 'utf8', maxBuffer: Number.POSITIVE_INFINITY } as const;
  return spawnSync(process.execPath, [join(ROOT, 'node_modules', program), ...args], options).stdout;
}

function note(faults: Map<string, string>, path: string, fault: string): void {
  const key = path.replaceAll('\\', '/');
  faults.set(key, `${faults.get(key) ?? ''}${fault}\n`);
}

function write(path: string, source: string): void {
  mkdirSync(dirname(join(project, path)), { recursive: true });
  writeFileSync(join(project, path), source);
}

describe('global signals', () => {
  const banned = [
    'export const open = signal(false);',
    'export const run = signal<string | null>(null);',
    'export const twice = computed(() => 2);',
    'const hidden = signal(0);\nexport const read = () => hidden.value;',
    'export const state = { open: signal(false) };',
    'export const app = new AppState();',
    'effect(() => {});',
  ];
  const allowed = [
    'export class State {\n  readonly open = signal(false);\n}',
    'export function create() {\n  return signal<number>(0);\n}',
    'export const create = () => signal(0);',
  ];

  for (const layer of ['view', 'ui', 'app', 'workshop']) {
    const refused = banned.map((source) => ({ source, faults: lintOf(`${layer}/deep`, source) }));
    const accepted = allowed.map((source) => ({ source, faults: lintOf(layer, source, '.tsx') }));

    it(`are refused in ${layer}/, where an object or a function may hold one`, () => {
      for (const { source, faults } of refused) expect(faults(), source).toMatch(/No global signals/);
      for (const { source, faults } of accepted) expect(faults(), source).toBe('');
    });
  }
});

beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), 'mazelight-bans-'));
  for (const name of CONFIGURATION) cpSync(join(ROOT, name), join(project, name), { recursive: true });
  for (const [path, source] of files) write(path, source);

  const lint = run(
    '@biomejs/biome/bin/biome',
    'lint',
    'src',
    '--vcs-enabled=false',
    '--reporter=json',
    '--max-diagnostics=none',
  );
  for (const { location, category, message } of JSON.parse(lint).diagnostics) {
    note(lintFaults, location.path, `${category}: ${message}`);
  }

  symlinkSync(join(ROOT, 'node_modules'), join(project, 'node_modules'), 'junction');
  // The libraries that the linter refuses would bring the DOM's types in with them.
  for (const [path, source] of files) if (/pixi|preact/.test(source)) rmSync(join(project, path));

  const types = run('typescript/bin/tsc', '--project', 'tsconfig.headless.json', '--pretty', 'false');
  for (const line of types.split('\n')) note(typeFaults, line.slice(0, line.indexOf('(')), line);
});

afterAll(() => rmSync(project, { recursive: true, force: true }));
