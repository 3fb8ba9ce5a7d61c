/** @module-tag slow */
import { describe, expect, it } from 'vitest';
import { packOf, shipped, shippedSources } from '../../test/support/content.ts';
import { load, loadSources, MOD, pngOf, said, zipOf } from '../../test/support/readers.ts';
import { loadContent, loadWhatWorks } from './load.ts';
import { formatProblem } from './problem.ts';

const monsters = (...entries) => ({ 'monsters.json': { version: '1.0', monsters: entries } });
const goblin = shipped.monsters.get('goblin_scout');
const health = (maxHealth) => monsters({ id: 'goblin_scout', stats: { maxHealth } });

describe('the shipped packs', () => {
  it('load with no problem, and core does so alone', async () => {
    expect((await loadContent(shippedSources)).problems.map(formatProblem)).toEqual([]);
    expect((await loadContent(shippedSources.slice(0, 1))).problems.map(formatProblem)).toEqual([]);
  });

  it('report rising progress, and have no picture read', async () => {
    const [read, shares] = [[], []];
    const watched = shippedSources.map((pack) => ({
      ...pack,
      read: (path) => read.push(path) && pack.read(path),
    }));
    await loadContent(watched, { onProgress: (share) => shares.push(share) });

    expect(read).toContain('monsters.json');
    expect(read.filter((path) => path.endsWith('.png'))).toEqual([]);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBe(1);
  });
});

describe('patching', () => {
  it('merges objects and replaces lists, in any letter case', async () => {
    const { content } = await load(
      monsters({ id: ' Goblin_Scout ', Stats: { MAXHEALTH: 99 }, loot: { itemPool: [' RUSTY_SWORD'] } }),
    );

    expect(content.monsters.get('goblin_scout')).toEqual({
      ...goblin,
      stats: { ...goblin.stats, maxHealth: 99 },
      loot: { ...goblin.loot, itemPool: ['rusty_sword'] },
    });
  });

  it('takes null as left out, and false as taken away', async () => {
    const armed = monsters({ id: 'goblin_scout', description: 'Small.', traits: { shield: { health: 5 } } });
    const { content } = await load(
      armed,
      monsters({ id: 'goblin_scout', description: null, traits: { shield: false } }),
    );

    expect(content.monsters.get('goblin_scout')).toEqual({ ...goblin, description: 'Small.' });
  });

  it('starts a variant afresh only when its tag changes', async () => {
    const biome = (terrain) => ({ 'biomes.json': [{ id: 'bog', terrain }] });
    const pools = biome({ rule: 'pools', speed: 0.5 });
    const terrainOf = async (patch) => (await load(pools, biome(patch))).written.biomes.at(-1).terrain;

    expect(await terrainOf({ coverage: 0.3 })).toEqual({ rule: 'pools', speed: 0.5, coverage: 0.3 });
    expect(await terrainOf({ rule: 'Currents' })).toEqual({ rule: 'currents' });
  });

  it('blames the pack that wrote the value', async () => {
    const { problems } = await load(health(-1), monsters({ id: 'goblin_scout', loot: { goldMax: 1 } }));

    expect(problems).toMatchObject([
      { pack: 'a', line: 7, path: 'monsters[0].stats.maxHealth' },
      { pack: 'b', line: 7, path: 'monsters[0].loot.goldMax' },
    ]);
  });

  it('suggests the id that an incomplete entry was meant to patch', async () => {
    expect(await said(monsters({ id: 'goblin_scuot', stats: { maxHealth: 9 } }))).toContainEqual(
      expect.stringMatching(/needs every field. Did you mean "goblin_scout"/),
    );
  });
});

describe('extends', () => {
  it('inherits from a later entry, with later patches applied', async () => {
    const family = monsters(
      { id: 'child', extends: 'PARENT' },
      { id: 'parent', extends: 'goblin_scout', displayName: 'P' },
    );
    const { content } = await load(family, health(7));

    expect(content.monsters.all.slice(-2).map(({ id }) => id)).toEqual(['child', 'parent']);
    expect(content.monsters.get('child')).toMatchObject({ displayName: 'P', stats: { maxHealth: 7 } });
  });

  it('falls back on the default entry', async () => {
    const { content } = await load({ 'maze_configs.json': [{ id: 'small', width: 13 }] });
    expect(content.maze_configs.get('small')).toEqual({
      ...shipped.maze_configs.get('default'),
      id: 'small',
      width: 13,
    });
  });

  it('follows a chain thousands long', async () => {
    const chain = Array.from({ length: 8000 }, (_, i) => ({
      id: `t${i}`,
      extends: i === 7999 ? 'normal' : `t${i + 1}`,
    }));
    expect((await load({ 'types.json': chain })).content.types.get('t0').name).toBe(
      shipped.types.get('normal').name,
    );
  });

  it.each([
    [
      'a cycle',
      [
        { id: 'a', extends: 'b' },
        { id: 'b', extends: 'a' },
        { id: 'c', extends: 'a' },
      ],
      /"a" → "b" → "a"/,
    ],
    [
      'a missing parent',
      [
        { id: 'a', extends: 'goblin_scot' },
        { id: 'b', extends: 'a' },
      ],
      /Did you mean "goblin_scout"/,
    ],
    [
      'an inherited fault',
      [
        { ...MOD.monsters[0], archetype: 'Mele' },
        { id: 'b', extends: 'cave_rat' },
      ],
      /Did you mean "Melee"/,
    ],
    [
      'an inherited gap',
      [
        { ...MOD.monsters[0], ai: undefined },
        { id: 'b', extends: 'cave_rat' },
      ],
      /"ai" is missing/,
    ],
  ])('reports %s once', async (_, entries, message) => {
    expect(await said(monsters(...entries))).toEqual([expect.stringMatching(message)]);
  });
});

describe('disabled', () => {
  const off = monsters({ id: 'cave_rat', disabled: true });

  it('removes an entry until a later pack asks for it back', async () => {
    const ratOf = async (...packs) =>
      (await load({ 'mod.json': MOD }, ...packs)).content.monsters.find('cave_rat');

    expect(await ratOf(off)).toBeUndefined();
    expect(await ratOf(off, monsters({ id: 'cave_rat', disabled: false }))).toMatchObject(MOD.monsters[0]);
    expect(await said({ 'mod.json': MOD }, off, { 'mod.json': MOD })).toEqual([
      expect.stringMatching(/^warning: This is disabled/),
    ]);
  });

  it('locates both ends when another entry needs it', async () => {
    const dungeon = { 'dungeons.json': [{ id: 'sewer', name: 'Sewer', floors: 1, enemies: ['cave_rat'] }] };
    const { problems } = await load({ 'mod.json': MOD, ...dungeon }, off);

    expect(problems.map(formatProblem)).toEqual([
      'a/dungeons.json:7:7: error: sewer: This needs "cave_rat", which is disabled on line 6 of b/monsters.json.',
    ]);
  });

  it('warns when there is nothing to remove', async () => {
    expect(await said(off)).toEqual(['warning: There is no "cave_rat" to disable.']);
  });
});

describe('packs together', () => {
  const manifest = (id, ...needs) => ({ 'pack.json': { id, needs } });

  it('loads a pack after those that it needs', async () => {
    const { content } = await load(
      { ...manifest('late', 'Early'), ...health(1) },
      { ...manifest('early'), ...health(2) },
    );

    expect(content.packs.map(({ id }) => id)).toEqual(['core', 'mystery', 'early', 'late']);
    expect(content.monsters.get('goblin_scout').stats.maxHealth).toBe(1);
  });

  it('reports a missing pack, and not all that it would have held', async () => {
    expect(await said({ ...manifest('x', 'mistery'), ...monsters({ id: 'a', extends: 'theirs' }) })).toEqual([
      'error: This needs the pack "mistery", which is not loaded. Did you mean "mystery"?',
    ]);
  });

  it('reports packs that need each other', async () => {
    expect(await said(manifest('x', 'y'), manifest('y', 'x'))).toEqual([
      expect.stringMatching(/"x" → "y" → "x"/),
    ]);
  });

  it('lets a pack replace one with the same id, but not one that only shares a file name', async () => {
    const versions = await load({ ...manifest('x'), 'mod.json': MOD }, manifest('x'));
    const namesakes = await loadSources([packOf({ 'core.json': MOD }, 'core.json')]);

    expect(versions.content.monsters.find('cave_rat')).toBeUndefined();
    expect(namesakes.content.packs.map(({ id }) => id)).toEqual(['core', 'mystery', 'core-2']);
  });

  it("replaces an earlier pack's pictures, and keeps locales in order", async () => {
    const files = {
      'Sprites/GOBLIN.PNG': pngOf(8, 8),
      'sprites/skeleton/AnimData.xml': '',
      'locales/KO.ftl': 'a = 가',
    };
    const { content } = await load(files);

    expect(await content.sprites.get('goblin').read()).toEqual(pngOf(8, 8));
    expect(content.sprites.has('skeleton')).toBe(false);
    expect(content.spriteFolders.get('skeleton')).toMatchObject([{ path: 'sprites/skeleton/AnimData.xml' }]);
    expect(content.locales.at(-1)).toEqual({ pack: 'a', language: 'ko', source: 'a = 가' });
  });

  it('leaves out broken packs and their dependants, and plays the rest', async () => {
    const { content, leftOut, problems } = await loadWhatWorks([
      ...shippedSources,
      packOf(monsters({ id: 'heir', extends: 'cave_rat' }), 'leans-on-later'),
      packOf({ ...manifest('broken'), ...health(0) }, 'broken'),
      packOf(manifest('dependant', 'broken'), 'dependant'),
      packOf(monsters({ id: 'goblin_scout', disabled: true }), 'breaks-core'),
      packOf({ 'mod.json': MOD }, 'good'),
    ]);

    expect(leftOut).toEqual(['broken', 'dependant', 'breaks-core']);
    expect(content.monsters.get('heir').stats.maxHealth).toBe(17);
    expect(problems).toContainEqual(
      expect.objectContaining({ pack: 'broken', path: 'monsters[0].stats.maxHealth' }),
    );
  });

  it('has nothing to salvage without a game', async () => {
    expect((await loadWhatWorks([packOf({ 'mod.json': MOD })])).content).toBeNull();
  });
});

describe('the files of a pack', () => {
  it('opens a zip with a wrapping folder and litter', async () => {
    const zip = zipOf({
      'My Mod/MONSTERS.JSON': MOD,
      'My Mod/.DS_Store': '\0',
      '__MACOSX/My Mod/._MONSTERS.JSON': '\0',
      'My Mod/~$monsters.xlsx': '\0',
      'README.txt': '',
    });
    const { content, problems } = await load({ 'mod.zip': zip });

    expect(problems).toEqual([]);
    expect(content.monsters.get('cave_rat')).toMatchObject(MOD.monsters[0]);
  });

  it.each(['../monsters.json', 'sprites/../../x.png', '/etc/x.json', 'a\\..\\..\\x.json', 'C:/x.json'])(
    'refuses a zip with %s',
    async (path) => {
      expect(await said({ 'mod.zip': zipOf({ [path]: MOD }) })).toEqual([
        expect.stringMatching(/^error: .*leads out of the zip/),
      ]);
    },
  );

  it('tells the kind of a bare list by its keys', async () => {
    const { content } = await load({ 'mine.txt': [{ id: 'pit', name: 'Pit', floors: 2 }] });
    expect(content.dungeons.get('pit').floors).toBe(2);
  });

  it('says which files it ignores', async () => {
    const { problems } = await load({
      'mod.json': MOD,
      'data/skills.json': [],
      'items.json.txt': '',
      'sprites/rat.jpg': '',
      'tsconfig.json': {},
      'schemas/skills.schema.json': {},
    });

    expect(problems.map(({ severity, file }) => `${severity} ${file}`).sort()).toEqual([
      'warning data/skills.json',
      'warning items.json.txt',
      'warning sprites/rat.jpg',
      'warning tsconfig.json',
    ]);
  });

  it('reports a file that cannot be fetched', async () => {
    const gone = {
      name: 'gone',
      paths: ['items.json', 'skills.json'],
      read: () => Promise.reject(new Error('404')),
    };
    expect((await loadSources([gone])).problems.map(({ message }) => message)).toEqual(
      Array(2).fill('This cannot be read: 404'),
    );
  });

  it('does not report what an unreadable file would have held, but goes on with the rest', async () => {
    const user = { id: 'x', extends: 'goblin_scout', skills: ['bite', 'tackel'] };

    expect(await said({ 'skills.json': '[{ "id": "bite", name: 1 }]', ...monsters(user) })).toEqual([
      expect.stringMatching(/Expected a key in double quotes/),
      expect.stringMatching(/Did you mean "tackle"/),
    ]);
  });

  it('lets other work run while it loads a large pack', async () => {
    const many = monsters(...Array.from({ length: 2000 }, (_, i) => ({ ...MOD.monsters[0], id: `m${i}` })));
    const sources = await Promise.all(
      shippedSources.map(async ({ name, paths, read }) =>
        packOf(
          Object.fromEntries(
            await Promise.all(paths.map(async (path) => [path, new Uint8Array(await read(path))])),
          ),
          name,
        ),
      ),
    );

    let turns = 0;
    let timer = setTimeout(function count() {
      turns += 1;
      timer = setTimeout(count);
    });
    await loadContent([...sources, packOf(many)]);
    clearTimeout(timer);

    expect(turns).toBeGreaterThan(5);
  });
});
