import { expect, it } from 'vitest';
import base from '../src/content/compat/base.json' with { type: 'json' };
import firstRelease from '../src/content/compat/first-release.json' with { type: 'json' };
import { FORMAT_VERSION } from '../src/content/format-version.ts';
import { shipped, shippedSources } from '../test/support/content.ts';
import { baseOf } from './base-pack.ts';
import { firstReleaseOf } from './first-release.ts';
import { COMING_RELEASE, idsIn, lostIds, readLedger, updated } from './ledger.ts';

it('has every shipped id', () => {
  expect(readLedger(), 'Run "npm run ledger".').toEqual(updated(readLedger(), idsIn(shipped)));
});

it('has the present copy of the base', async () => {
  expect(base, 'Run "npm run ledger".').toEqual(await baseOf(shippedSources));
});

it('has the present digests of the first release', () => {
  expect(firstRelease, 'Run "npm run ledger".').toEqual(firstReleaseOf(readLedger()));
});

it('has no released id that is gone from the packs', () => {
  expect(lostIds(readLedger(), idsIn(shipped))).toEqual([]);
});

it('lets only unreleased ids come and go', () => {
  const ledger = { '0.1.0': { items: ['kept', 'lost'] }, [COMING_RELEASE]: { items: ['draft'] } };
  const now = { items: ['new', 'kept'], sprites: ['kept'] };

  expect(updated(ledger, now)).toEqual({
    ...ledger,
    [COMING_RELEASE]: { items: ['new'], sprites: ['kept'] },
  });
  expect(lostIds(ledger, now)).toEqual(['items/lost']);
});

it('finds the present format stated in every shipped file', async () => {
  for (const { name, paths, read } of shippedSources) {
    for (const path of paths.filter((each) => /^[^/]+\.json$/.test(each))) {
      const { version, formatVersion } = JSON.parse(new TextDecoder().decode(await read(path)));
      expect(path === 'pack.json' ? formatVersion : version, `${name}/${path}`).toBe(FORMAT_VERSION);
    }
  }
});
