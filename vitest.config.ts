import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { defineConfig } from 'vitest/config';

const MINUTE = 60_000;
const BUNDLE_CLI = 'test/support/bundle-cli.ts';

const TEST_FILES = ['src', 'art', 'bench', 'scripts', 'test'].flatMap((folder) =>
  readdirSync(join(import.meta.dirname, folder), { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.test\.tsx?$/.test(path))
    .map((path) => `${folder}/${path.replaceAll(sep, '/')}`),
);

/** A file's own text decides, so that a new test cannot be left off a list. */
function projectOf(path: string) {
  const source = readFileSync(join(import.meta.dirname, path), 'utf8');

  if (source.includes('support/cli.ts')) return 'programs';
  // A mock, a fake or a signal that one file sets would reach the next file in its worker.
  if (/\bvi\.|fake-indexeddb|\.value = /.test(source)) return 'isolated';
  return 'shared';
}

function project(name: ReturnType<typeof projectOf>, options: { isolate?: boolean; globalSetup?: string }) {
  const include = TEST_FILES.filter((path) => projectOf(path) === name);
  return { extends: true as const, test: { name, include, ...options } };
}

// The timeouts guard against hangs only: no test measures time.
const SOAK = {
  include: ['soak/**/*.soak.ts'],
  globalSetup: BUNDLE_CLI,
  maxWorkers: '100%',
  // The random input is one test, and takes most of an hour when it shares two cores.
  testTimeout: 180 * MINUTE,
  hookTimeout: 60 * MINUTE,
};
const BROWSERS = {
  include: ['test/browsers/*.browser.ts'],
  globalSetup: 'test/browsers/build-site.ts',
  maxWorkers: '100%',
  testTimeout: 20 * MINUTE,
  hookTimeout: 10 * MINUTE,
  expect: { poll: { timeout: 2 * MINUTE } },
};
const UNIT = {
  projects: [
    // Importing the game and loading its content take longer than most files' tests, so a worker does it once.
    project('shared', { isolate: false }),
    project('isolated', { isolate: true }),
    project('programs', { globalSetup: BUNDLE_CLI }),
  ],
  tags: [{ name: 'slow', description: 'Takes seconds, so `npm run test:quick` leaves it to `npm test`.' }],
  // Vitest would leave a core idle, which on two cores is half of them.
  maxWorkers: '100%',
  testTimeout: 5 * MINUTE,
  hookTimeout: 5 * MINUTE,
};

export default defineConfig(({ mode }) => ({ test: { soak: SOAK, browsers: BROWSERS }[mode] ?? UNIT }));
