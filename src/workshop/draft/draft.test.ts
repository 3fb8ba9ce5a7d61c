/** @module-tag slow */
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { contentWith, packOf, shipped, shippedSources } from '../../../test/support/content.ts';
import { paintPng } from '../../../test/support/users-art.ts';
import { entriesOf } from '../../content/content.ts';
import { listsOf } from '../../content/editing/entry-lists.ts';
import { Library } from '../../content/editing/library.ts';
import { KINDS } from '../../content/kinds.ts';
import { zipped } from '../../content/publishing/site-files.ts';
import { SCHEMAS } from '../../content/schemas/index.ts';
import { readEntry } from '../entries/entry-json.ts';
import { checkDraft } from './check.ts';
import { emptyDraft, filesOf, unusedId, withEntry } from './draft.ts';
import { copiedFields, freshFields, named, renamed, withField, withFields } from './edits.ts';
import { History } from './history.ts';
import { openInto } from './open-pack.ts';
import { atPackPaths, isLooseArt } from './pictures.ts';

const lists = await Promise.all(shippedSources.map(listsOf));
const EMPTY = emptyDraft(['core', 'mystery']);
const GOBLIN = { kind: 'monsters', id: 'goblin_scout' };
const HEIR = { kind: 'monsters', id: 'heir' };
const PICTURE = paintPng(4, 4, () => [200, 0, 0]);

const cardOf = (draft, address) => new Library(lists, draft).find(address);
const check = (draft) => checkDraft(shippedSources, draft);

function edited(draft, address, ...changes) {
  return changes.reduce((last, [path, value]) => withField(last, cardOf(last, address), path, value), draft);
}

describe('a patch', () => {
  it('holds only what changed, and loads', async () => {
    const draft = edited(EMPTY, GOBLIN, [['stats', 'maxHealth'], 44]);
    const { stats } = (await check(draft)).content.monsters.get(GOBLIN.id);

    expect(draft.lists).toEqual({ monsters: [{ id: 'goblin_scout', stats: { maxHealth: 44 } }] });
    expect(stats).toEqual({ ...shipped.monsters.get(GOBLIN.id).stats, maxHealth: 44 });
  });

  it.each([undefined, shipped.monsters.get(GOBLIN.id).stats.maxHealth])(
    'is gone when set back to %s',
    (value) => {
      const path = ['stats', 'maxHealth'];
      expect([...filesOf(edited(EMPTY, GOBLIN, [path, 44], [path, value])).keys()]).toEqual(['pack.json']);
    },
  );

  it('copies a list whole to change one item, and to take one out', () => {
    const crypt = { kind: 'dungeons', id: 'old_crypt' };
    const [first, , ...rest] = cardOf(EMPTY, crypt).fields.enemies;
    const draft = edited(EMPTY, crypt, [['enemies', 0, 'weight'], 9], [['enemies', 1], undefined]);

    expect(draft.lists.dungeons).toEqual([{ id: 'old_crypt', enemies: [{ ...first, weight: 9 }, ...rest] }]);
  });

  it('keeps a trait that has only defaults, and takes a shipped field away', async () => {
    const draft = edited(
      EMPTY,
      GOBLIN,
      [['traits', 'splitter', 'splitCount'], 1],
      [['traits', 'splitter', 'splitCount'], undefined],
      [['loot', 'itemPool'], false],
    );
    const goblin = (await check(draft)).content.monsters.get(GOBLIN.id);

    expect(goblin).toMatchObject({ traits: { splitter: { splitCount: 2 } }, loot: { itemPool: [] } });
  });

  it("inherits nothing from another terrain rule, even a value that is the same as that rule's", async () => {
    const [parent, child] = ['meadow', 'marsh'].map((id) => ({ kind: 'biomes', id }));
    const start = withEntry(withEntry(EMPTY, parent, { terrain: { rule: 'grass', coverage: 0.5 } }), child, {
      extends: 'meadow',
    });
    const draft = edited(start, child, [['terrain'], { rule: 'pools' }], [['terrain', 'coverage'], 0.5]);

    expect((await check(draft)).content.biomes.get('marsh').terrain).toMatchObject({
      rule: 'pools',
      coverage: 0.5,
    });
  });

  it('sets several fields at once', () => {
    const draft = withFields(EMPTY, cardOf(EMPTY, { kind: 'maze_configs', id: 'caves' }), {
      width: 21,
      height: 23,
    });
    expect(draft.lists.maze_configs).toEqual([{ id: 'caves', width: 21, height: 23 }]);
  });
});

describe('the library', () => {
  it('shows every shipped entry as the loader has it', () => {
    const library = new Library(lists, EMPTY);

    for (const kind of KINDS) {
      const shown = library.all(kind).map(({ id, fields }) => SCHEMAS[kind].parse({ ...fields, id }));
      expect(shown).toEqual(shipped[kind].all);
    }
  });

  it('has a linked copy follow its original, and a loose one not', () => {
    const healthOfCopy = (isLinked) => {
      const copied = withEntry(EMPTY, HEIR, copiedFields(cardOf(EMPTY, GOBLIN), isLinked));
      return cardOf(edited(copied, GOBLIN, [['stats', 'maxHealth'], 77]), HEIR).fields.stats.maxHealth;
    };
    expect([true, false].map(healthOfCopy)).toEqual([77, shipped.monsters.get(GOBLIN.id).stats.maxHealth]);
  });

  it('still shows an entry that extends itself', () => {
    expect(
      cardOf(withEntry(EMPTY, HEIR, { extends: 'heir', displayName: 'Loop' }), HEIR).fields.displayName,
    ).toBe('Loop');
  });

  it('starts a new entry of every kind without a problem', async () => {
    const library = new Library(lists, EMPTY);
    const add = (draft, kind) =>
      withEntry(draft, { kind, id: 'fresh' }, named(kind, freshFields(library, kind), 'Fresh'));

    expect((await check(KINDS.reduce(add, EMPTY))).findings).toEqual([]);
  });
});

describe('ids', () => {
  it('follow a name, and step aside', () => {
    expect(unusedId(' Salt  Mine! ', (id) => id === 'salt_mine')).toBe('salt_mine_2');
    expect(unusedId('소금 광산', () => false)).toBe('소금_광산');
  });

  it('differ from one new draft to the next', () => {
    expect(emptyDraft(['core']).manifest.id).not.toBe(emptyDraft(['core']).manifest.id);
  });

  it('are changed wherever they are referred to, and nowhere else', () => {
    const listsWith = (id) => ({
      monsters: [
        { id, displayName: 'heir' },
        { id: 'child', extends: id },
      ],
      dungeons: [{ id: 'heir', boss: id, enemies: [id, { id, weight: 2 }], items: ['heir'] }],
    });
    expect(renamed({ ...EMPTY, lists: listsWith('heir') }, HEIR, 'scion').lists).toEqual(listsWith('scion'));
  });
});

describe('a finding', () => {
  it('names the entry and the field where the fault was written', async () => {
    const copied = withEntry(EMPTY, HEIR, { extends: GOBLIN.id, skills: ['tackle', 'tickle'] });
    const { content, findings } = await check(edited(copied, GOBLIN, [['stats', 'maxHealth'], 0]));

    expect(content).toBeNull();
    expect(findings).toMatchObject([
      { entry: HEIR, field: ['skills', 1] },
      { entry: GOBLIN, field: ['stats', 'maxHealth'] },
    ]);
  });

  it('leads to a shipped entry that the draft has broken', async () => {
    const { findings } = await check(edited(EMPTY, GOBLIN, [['disabled'], true]));
    expect(findings.map(({ entry }) => entry)).toContainEqual({ kind: 'dungeons', id: 'old_crypt' });
  });
});

describe('undo', () => {
  it('takes one gesture as one step, and forgets what was undone once something else is done', () => {
    const history = new History('');
    for (const [text, gesture] of [
      ['a', 'name'],
      ['ab', 'name'],
      ['ab1', 'health'],
    ])
      history.change(text, gesture);

    const seen = ['undo', 'undo', 'undo', 'redo'].map((act) => {
      history[act]();
      return history.present.value;
    });
    expect(seen).toEqual(['ab', '', '', 'ab']);

    history.change('abc', 'name');
    expect(history.canRedo.value).toBe(false);
    history.undo();
    expect(history.present.value).toBe('ab');
  });
});

describe('opening a file', () => {
  const inputs = ['monsters', 'sheets'].flatMap((folder) =>
    readdirSync(`test/inputs/${folder}`).map((name) => [name, folder]),
  );

  it.each(inputs)('gives the game that loading %s gives', async (name, folder) => {
    const files = { [name]: new Uint8Array(readFileSync(`test/inputs/${folder}/${name}`)) };
    const { draft } = await openInto(EMPTY, packOf(files));

    expect(entriesOf((await check(draft)).content).monsters).toEqual(
      entriesOf(await contentWith(files)).monsters,
    );
  });

  it.each(['1.0', '1.1'])('keeps the format of a file of %s', async (version) => {
    const mod = { version, monsters: [{ id: 'goblin_scout', displayName: 'Gob' }] };

    for (const files of [{ 'mod.json': mod }, { 'mod.json': mod, 'pack.json': { id: 'mod' } }]) {
      const { draft } = await openInto(EMPTY, packOf(files));
      expect(JSON.parse(new TextDecoder().decode(filesOf(draft).get('monsters.json')))).toEqual(mod);
    }
  });

  it('takes back a downloaded pack unchanged', async () => {
    const manifest = {
      id: 'salt',
      name: 'Salt',
      version: '2',
      title: 'Salt!',
      description: 'Salty.',
      needs: ['core'],
    };
    const draft = {
      ...edited(EMPTY, GOBLIN, [['stats', 'maxHealth'], 44]),
      manifest,
      assets: new Map([['sprites/rat.png', PICTURE]]),
    };
    const opened = await openInto(EMPTY, packOf({ 'salt.zip': zipped(filesOf(draft)) }));

    expect(opened.draft.lists).toEqual(draft.lists);
    expect(opened.draft.manifest).toEqual(manifest);
    expect([...opened.draft.assets.get('sprites/rat.png')]).toEqual([...PICTURE]);
  });

  it("patches the draft's entries, and keeps their other fields", async () => {
    const before = edited(EMPTY, GOBLIN, [['displayName'], 'Gob'], [['stats', 'defense'], 9]);
    const patch = [{ id: GOBLIN.id, stats: { maxHealth: 44 } }];

    expect((await openInto(before, packOf({ 'monsters.json': patch }))).draft.lists.monsters).toEqual([
      { id: GOBLIN.id, displayName: 'Gob', stats: { defense: 9, maxHealth: 44 } },
    ]);
  });

  it('keeps wrong values and unknown keys, to be mended', async () => {
    const { draft } = await openInto(
      EMPTY,
      packOf({ 'monsters.json': [{ ID: 'a', Stats: { max_health: 'lots', luck: 3 } }] }),
    );
    expect(draft.lists.monsters).toEqual([{ id: 'a', stats: { maxHealth: 'lots', luck: 3 } }]);
  });

  it.each([
    [{ 'monsters.json': '[{ "id": ' }, /the text ends/],
    [{ 'monsters.json': [{ id: 'a' }, { id: 'A' }] }, /Duplicate id/],
    [{ 'sprites/rat.png': 'a JPEG' }, /not a PNG/],
    [{ 'sprites/../../rat.png': PICTURE }, /leads out/],
  ])('refuses what it cannot take whole: %#', async (files, message) => {
    const { draft, problems } = await openInto(EMPTY, packOf(files));

    expect(draft).toBeNull();
    expect(problems[0].message).toMatch(message);
  });

  it.each([
    ['rat.png', ['rat.png'], ['sprites/rat.png']],
    ['Cave', ['tileset_0.png'], ['tilesets/Cave/tileset_0.png']],
    [
      'art',
      ['rat.png', '0041/Walk-Anim.png', '0041/AnimData.xml'],
      ['sprites/rat.png', 'sprites/0041/Walk-Anim.png', 'sprites/0041/AnimData.xml'],
    ],
  ])('shelves the loose art of %s', (name, paths, homes) => {
    expect(isLooseArt(paths)).toBe(true);
    expect(isLooseArt([...paths, 'pack.json'])).toBe(false);
    expect([
      ...atPackPaths(name, new Map(paths.map((path) => [path, PICTURE])), EMPTY, () => false).keys(),
    ]).toEqual(homes);
  });
});

describe('typed JSON', () => {
  it('is read as the loader reads it', async () => {
    const { own } = await readEntry(
      GOBLIN,
      '{ "id": "goblin_scout", /* tough */ "Stats": { "MaxHealth": "40" }, }',
    );
    expect(own).toEqual({ stats: { maxHealth: 40 } });
  });

  it.each(['{ "id": "goblin_scout",\n "stats": }', '{\n "id": "other" }'])(
    'is held back while it is %j',
    async (text) => {
      expect(await readEntry(GOBLIN, text)).toEqual({ faults: [expect.objectContaining({ line: 2 })] });
    },
  );
});

it('keeps the licence and credits of a pack that is opened', async () => {
  const files = { 'mod/LICENSE': 'CC0', 'mod/credits.txt': 'Mina', 'mod/sprites/rat.png': PICTURE };
  const { draft } = await openInto(EMPTY, packOf(files));

  expect([...filesOf(draft).keys()]).toEqual(['pack.json', 'sprites/rat.png', 'LICENSE', 'credits.txt']);
  expect((await check(draft)).findings).toEqual([]);
});

describe('a second pack', () => {
  const FIRST = { 'locales/ko.ftl': 'monsters-rat = 쥐\nmonsters-bat = 박쥐\n', LICENSE: 'Mine.' };
  const SECOND = { 'locales/ko.ftl': 'monsters-bat = 큰박쥐\n', LICENSE: 'Theirs.' };

  async function textsAfter(...packs) {
    let draft = EMPTY;
    for (const files of packs) ({ draft } = await openInto(draft, packOf(files)));
    return Object.fromEntries(
      [...draft.assets].map(([path, bytes]) => [path, Buffer.from(bytes).toString()]),
    );
  }

  it("adds to the first one's translations and terms", async () => {
    expect(await textsAfter(FIRST, SECOND)).toEqual({
      'locales/ko.ftl': 'monsters-rat = 쥐\nmonsters-bat = 박쥐\nmonsters-bat = 큰박쥐\n',
      LICENSE: 'Mine.',
      'LICENSE-2': 'Theirs.',
    });
  });

  it('doubles nothing if it has been opened before', async () => {
    expect(await textsAfter(FIRST, FIRST)).toEqual(FIRST);
    expect(await textsAfter(FIRST, SECOND, SECOND)).toEqual(await textsAfter(FIRST, SECOND));
  });
});
