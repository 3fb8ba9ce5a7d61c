import { afterEach, describe, expect, it, vi } from 'vitest';
import { shipped, shippedSources } from '../../test/support/content.ts';
import { openWorkshop, pngOf } from '../../test/support/workshop.ts';
import { designFloor } from '../content/floor-design.ts';
import { SCHEMAS } from '../content/schemas/index.ts';
import { shapeOf } from '../content/shape.ts';
import { Comparison } from './balance/comparison.ts';
import { withAssets, withEntry } from './draft/draft.ts';
import { freshFields, renamed } from './draft/edits.ts';
import { unreadOf, withUnfinished } from './draft/unfinished.ts';
import { readEntry, underlinesOf } from './entries/entry-json.ts';
import { typedNumber } from './form/typed-number.ts';
import { planAmong } from './mazes/plan.ts';
import { checkChosen } from './publish/chosen-packs.ts';

const GOBLIN = { kind: 'monsters', id: 'goblin_scout' };
const MINE = { kind: 'dungeons', id: 'mine' };
const WIDE = { kind: 'maze_configs', id: 'wide' };

function withMine(fields = {}) {
  const workshop = openWorkshop();
  const mine = {
    ...freshFields(workshop.library.value, 'dungeons'),
    name: 'Mine',
    mazes: ['wide'],
    ...fields,
  };

  workshop.history.change(withEntry(withEntry(workshop.draft, WIDE, { width: 61, height: 21 }), MINE, mine));
  return workshop;
}

afterEach(() => vi.unstubAllGlobals());

describe('JSON that cannot be read', () => {
  const BROKEN = '{ "id": "goblin_scout", "displayName": "Gob" "stats": { "attack": 3 } }';

  it('is listed as a warning, and once mended keeps what was changed meanwhile', async () => {
    const workshop = openWorkshop();
    await workshop.typeJson(GOBLIN, BROKEN);
    expect((await workshop.check()).findings).toMatchObject([{ severity: 'warning', entry: GOBLIN }]);

    workshop.setField(GOBLIN, ['stats', 'maxHealth'], 7);
    await workshop.typeJson(GOBLIN, BROKEN.replace('"Gob"', '"Gob",'));

    expect(workshop.draft.lists.monsters).toEqual([
      { id: GOBLIN.id, displayName: 'Gob', stats: { attack: 3, maxHealth: 7 } },
    ]);
    expect(unreadOf(workshop.draft, GOBLIN)).toBeUndefined();
  });

  it('follows its entry to a new id', async () => {
    const workshop = withMine();
    await workshop.typeJson(MINE, '{ oops');

    expect(unreadOf(renamed(workshop.draft, MINE, 'pit'), { ...MINE, id: 'pit' }).text).toBe('{ oops');
  });
});

it('reports a misspelt key where it was typed, and names no line of a file that nobody sees', async () => {
  const workshop = withMine();
  const text = '{\n"id": "mine", "name": "Mine",\n\n\n"flors":\n2\n}';
  await workshop.typeJson(MINE, text);

  expect(underlinesOf(MINE, await readEntry(MINE, text), (await workshop.check()).findings)).toContainEqual({
    line: 5,
    column: 1,
    severity: 'error',
    message: '"floors" is missing, and "flors" in the draft is probably meant for it.',
  });
});

it('undoes the keys of one edit together, and two edits of one field apart', () => {
  const workshop = openWorkshop();
  const type = (...names) => names.map((name) => workshop.setField(GOBLIN, ['displayName'], name, 'typing'));

  type('G', 'Go', 'Gob');
  workshop.history.endGesture();
  type('H', 'Hob');
  workshop.history.undo();

  expect(workshop.draft.lists.monsters).toEqual([{ id: GOBLIN.id, displayName: 'Gob' }]);
});

it.each([
  ['1,5', 1.5],
  ['1.5', 1.5],
  ['１２', 12],
  ['1,500', '1,500'],
  ['1e999', '1e999'],
  ['fast', 'fast'],
])('reads %s in a number box as %j', (text, value) => {
  expect(typedNumber(text, shapeOf(SCHEMAS.dungeons.shape.difficulty))).toBe(value);
});

describe('a maze plan', () => {
  it('gives a new dungeon its size', async () => {
    const { content, findings } = await withMine().check();

    expect(findings).toEqual([]);
    expect(designFloor(content, content.dungeons.get('mine'), 1).maze).toMatchObject({
      width: 61,
      height: 21,
    });
  });

  it("is not overruled by a dungeon's size without a warning", async () => {
    const { findings } = await withMine({ size: { first: 15, last: 19 } }).check();
    expect(findings).toMatchObject([{ severity: 'warning', entry: MINE, field: ['size'] }]);
  });

  it('is laid out as written while the draft has errors, unless they are its own', () => {
    const workshop = withMine({ floors: -1 });
    const plan = () => planAmong(shipped, workshop.library.value.find(WIDE));

    workshop.setField(WIDE, ['guardHint'], 'a_tile_of_the_draft');
    expect(plan()).toMatchObject({ id: 'wide', width: 61, height: 21, guardHint: undefined });

    workshop.setField(WIDE, ['width'], -1);
    expect(plan()).toBeUndefined();
  });
});

it('names a tileset that leaves the game with its pack', async () => {
  const [tileset] = [...shipped.tilesets].find(([, [file]]) => file.pack === 'mystery');
  const workshop = withMine({ tileset });
  workshop.history.change(withUnfinished(workshop.draft, { leftOut: ['mystery'] }));

  expect((await checkChosen(shippedSources, await workshop.check())).findings).toMatchObject([
    { entry: MINE, field: ['tileset'], message: expect.stringMatching(/a stand-in is drawn/) },
  ]);
});

it('warns of a cut-off picture that a draft already has, and still plays it', async () => {
  const workshop = openWorkshop();
  workshop.history.change(withAssets(workshop.draft, [['sprites/rat.png', pngOf(1).subarray(0, 40)]]));
  const { content, findings } = await workshop.check();

  expect(content).not.toBeNull();
  expect(findings).toMatchObject([{ severity: 'warning', message: expect.stringMatching(/cut short/) }]);
});

it('compares a new dungeon with itself as the bots last played it', async () => {
  vi.stubGlobal('navigator', { hardwareConcurrency: 2 });
  vi.stubGlobal(
    'Worker',
    class {
      postMessage() {}
      terminate() {}
    },
  );
  const first = await withMine().playable();
  const second = await withMine({ difficulty: 2 }).playable();
  const comparison = new Comparison();

  function before(draft, dungeon = 'mine') {
    comparison.start({ dungeon, bot: 'careful', runs: 1, seed: 's' }, shipped, draft);
    const { sides, games } = comparison.tally.value;
    return sides.includes('before') ? games.before : null;
  }

  expect(before(first)).toBeNull();
  expect(before(second)).toBe(first);
  expect(before(second)).toBe(first);
  expect(before(second, 'tiny_woods')).toBe(shipped);
});
