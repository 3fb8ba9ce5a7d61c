import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { readStoredPacks } from '../../src/app/packs/pack-store.ts';
import { Saver } from '../../src/app/saving/saver.ts';
import { Session } from '../../src/app/session.ts';
import { packAt } from '../../src/cli/disk-packs.ts';
import { checkPacks } from '../../src/content/check-packs.ts';
import { loadContent } from '../../src/content/load.ts';
import { packInMemory } from '../../src/content/pack-source.ts';
import { obstacleTo } from '../../src/records/replays/replay.ts';
import { firstBadTickOf } from '../../src/records/replays/rerun.ts';
import { readChoices, SETTING_NAMES } from '../../src/records/saves/settings.ts';
import { shippedSources } from '../support/content.ts';
import { playerRunAt, playUntil } from '../support/player-runs.ts';
import { projectorOf } from '../support/replays.ts';
import { FIXTURES, RELEASED_FIXTURES } from './fixtures.ts';
import { packFields } from './pack-fields.ts';
import { restoreDatabases } from './storage.ts';

vi.stubGlobal('navigator', {});

const [core] = shippedSources;

const fixturesIn = (folder) =>
  readdirSync(join(FIXTURES, folder)).map((name) => join(FIXTURES, folder, name));

// Only a release stores anything for good, so a version that has been raised since needs no fixture until the next one.
it('has a fixture of each format that the last release wrote', () => {
  const { version } = manifest;
  const names = RELEASED_FIXTURES[version];

  expect(
    names,
    `Run "npm run fixtures", and list what it names under ${version} in fixtures.ts.`,
  ).toBeDefined();
  expect(names.filter((name) => !existsSync(join(FIXTURES, name)))).toEqual([]);
});

it.each(fixturesIn('storage'))('goes on with the run in %s, and shows both replays', async (path) => {
  await restoreDatabases(readFileSync(path));
  const { content } = await loadContent([core]);
  const saver = new Saver('mazelight/saves', () => {});
  const session = new Session(content, saver, await saver.open(), false);
  const sending = vi.spyOn(session.replays, 'send');

  expect(saver.trouble.value).toBeNull();
  expect(session.notices.value.filter(({ kind }) => kind !== 'newRules')).toEqual([]);
  session.follow(session.playerRun.tracked.advance({ type: 'abandon' }));
  await sending.mock.results[0].value;

  const { history } = session.profile.value;
  expect(history.map(({ seed }) => seed)).toEqual(['in progress', 'finished']);

  for (const { endedAt, ticks } of history) {
    const replay = await session.replays.load(endedAt);
    const reader = projectorOf(content, replay);

    expect([reader.firstTick, reader.show(ticks).seen.outcome]).toEqual([0, 'abandoned']);
    if (!obstacleTo(replay, content)) expect(firstBadTickOf(content, replay)).toBeNull();
  }
});

it.each(fixturesIn('storage'))('loads the pack that is installed in %s', async (path) => {
  await restoreDatabases(readFileSync(path));
  const { installed, off } = await readStoredPacks('mazelight/packs');
  const { content } = await loadContent([
    core,
    ...installed.map(({ name, files }) => packInMemory(name, files)),
  ]);

  expect([off, content.monsters.get('goblin_scout').displayName]).toEqual([['mystery'], 'Gob']);
});

it.each(fixturesIn('packs'))('loads %s with no problem, and plays it', { tags: 'slow' }, async (path) => {
  const { content, problems } = await checkPacks([await packAt(path)]);
  expect(problems).toEqual([]);

  const playerRun = playerRunAt(content, 'old_crypt', (seen) => seen.enemies.length > 0);
  playUntil(playerRun);
  expect(playerRun.tracked.game.run.outcome).not.toBe('playing');
});

it.each(fixturesIn('pack-fields'))('still knows every field and choice of %s', (path) => {
  const known = new Set(packFields());
  const promised = readFileSync(path, 'utf8').trim().split('\n');

  expect(promised).toContain('monsters.stats.maxHealth: number');
  expect(promised.filter((field) => !known.has(field))).toEqual([]);
});

it.each(fixturesIn('settings'))('keeps every choice in %s', (path) => {
  const { version, ...choices } = JSON.parse(readFileSync(path, 'utf8'));
  expect(readChoices({ version, ...choices })).toEqual(choices);
});

it('has every setting in a fixture', () => {
  const stored = fixturesIn('settings').flatMap((path) =>
    Object.keys(JSON.parse(readFileSync(path, 'utf8'))),
  );
  expect(
    SETTING_NAMES.filter((name) => !stored.includes(name)),
    'Add a fixture that has these.',
  ).toEqual([]);
});
