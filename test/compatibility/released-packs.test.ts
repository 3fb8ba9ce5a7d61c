/** @module-tag slow */
import { expect, it } from 'vitest';
import ledger from '../../scripts/released/ledger.json' with { type: 'json' };
import { BASE_KINDS, FIRST_KINDS } from '../../src/content/format-version.ts';
import { KINDS } from '../../src/content/kinds.ts';
import { loadAssembly } from '../../src/content/load.ts';
import { packOf, shipped, shippedSources } from '../support/content.ts';
import {
  asPatch,
  DISABLINGS,
  expectToPlay,
  loadDisabling,
  loadWithoutErrors,
  oldCore,
  oldMystery,
} from './released-packs.ts';

const RELEASED = ledger['0.1.0'];
const TICKS = 900;

const idsOf = ({ all }) => all.map(({ id }) => id);

it.each([
  ['on top of today’s', [...shippedSources, asPatch(oldCore), asPatch(oldMystery)]],
  ['in place of today’s', [...shippedSources, oldCore, oldMystery]],
  ['with the old core under today’s mystery', [...shippedSources, oldCore]],
  ['with the old mystery over today’s core', [...shippedSources, oldMystery]],
  ['alone', [oldCore, oldMystery]],
])('loads and plays the packs of 0.1.0 %s', async (_, sources) => {
  const content = await loadWithoutErrors(sources);

  for (const kind of FIRST_KINDS)
    expect(idsOf(content[kind])).toEqual(expect.arrayContaining(RELEASED[kind]));
  for (const kind of KINDS.filter((each) => BASE_KINDS.includes(each))) {
    const core = await loadWithoutErrors(shippedSources.slice(0, 1));
    expect(idsOf(content[kind])).toEqual(expect.arrayContaining(idsOf(core[kind])));
  }
  for (const dungeon of idsOf(content.dungeons)) expectToPlay(content, dungeon, TICKS);
});

it('loads a patch that reaches into every object of every released entry', async () => {
  const isObject = (value) => value?.constructor === Object;
  const hollow = (object) =>
    Object.fromEntries(
      Object.entries(object).flatMap(([key, value]) => (isObject(value) ? [[key, hollow(value)]] : [])),
    );
  const { written } = (await loadAssembly([oldCore, oldMystery])).assembly;
  const lists = FIRST_KINDS.map((kind) => [
    kind,
    written[kind].map((entry) => ({ ...hollow(entry), id: entry.id })),
  ]);

  const content = await loadWithoutErrors([
    ...shippedSources,
    packOf({ 'mod.json': Object.fromEntries(lists) }),
  ]);
  expect(idsOf(content.monsters)).toEqual(idsOf(shipped.monsters));
});

it('knows what disabling each released id did', () => {
  const keys = FIRST_KINDS.flatMap((kind) => RELEASED[kind].map((id) => `${kind}/${id}`));
  expect(DISABLINGS.map(({ key }) => key).sort()).toEqual(keys.sort());
});

// Each id by itself is in soak/released-packs.soak.ts. Here they go in batches that leave a hero and a dungeon.
const batches = [];
for (const { keys } of DISABLINGS.filter(({ outcome }) => outcome === 'loads')) {
  const leavesAGame = (batch) =>
    ['heroes', 'dungeons'].every((kind) =>
      RELEASED[kind].some((id) => !batch.has(`${kind}/${id}`) && !keys.includes(`${kind}/${id}`)),
    );
  const [kind] = keys[0].split('/');
  let batch = batches.find((each) => each.kind === kind && leavesAGame(each.keys));
  if (!batch) {
    batch = { kind, keys: new Set() };
    batches.push(batch);
  }
  for (const key of keys) batch.keys.add(key);
}

it.each(batches)('loads and plays a 1.0 pack that disables $kind (batch %#)', async ({ keys }) => {
  const content = await loadDisabling([...keys]);
  const left = FIRST_KINDS.flatMap((kind) => idsOf(content[kind]).map((id) => `${kind}/${id}`));

  expect(DISABLINGS.map(({ key }) => key).filter((key) => left.includes(key) === keys.has(key))).toEqual([]);
  expectToPlay(content, content.dungeons.all.at(-1).id, TICKS / 3);
});
