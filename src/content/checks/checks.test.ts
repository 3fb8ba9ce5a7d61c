/** @module-tag slow */
import { describe, expect, it } from 'vitest';
import { packOf, shipped } from '../../../test/support/content.ts';
import { PAST_LIMITS } from '../../../test/support/past-limits.ts';
import { errorsIn, load, MOD, pngOf, said } from '../../../test/support/readers.ts';

const [rat] = MOD.monsters;
const monster = (changes) => ({ monsters: [{ ...rat, ...changes }] });
const stats = (changes) => monster({ stats: { ...rat.stats, ...changes } });
const dungeon = (changes) => ({ dungeons: [{ id: 'pit', name: 'Pit', floors: 2, ...changes }] });
const tree = (root) => ({ behaviors: [{ id: 'tree', root }] });
const skill = (changes) => ({ skills: [{ id: 'zap', extends: 'tackle', ...changes }] });
const choice = (cost) => ({ label: 'Pay', cost, outcomes: [{ text: 'Paid.' }] });
const allOff = (kind) => ({ [kind]: shipped[kind].all.map(({ id }) => ({ id, disabled: true })) });

describe('each fault gives exactly one problem', () => {
  it.each([
    [monster({ id: ' ' }), 'error: "id" must be text, but it is empty.'],
    [monster({ id: undefined }), 'error: "id" is missing.'],
    [monster({ id: '__proto__' }), 'error: "__proto__" is a reserved word'],
    [monster({ id: 'constructor' }), 'error: "constructor" is a reserved word'],
    [{ monsters: [7] }, 'error: Item 1 of "monsters" must be an object'],
    [{ monsters: {} }, 'error: "monsters" must be a list'],
    [{ monster: [] }, 'error: "monster" is not a kind of entry. Did you mean "monsters"?'],
    [{ version: 'new', monsters: [] }, 'error: "version" must be like "1.1"'],
    [{ version: '1.4', monsters: [] }, 'notice: This file is version 1.4'],
    [monster({ stats: undefined }), 'error: "stats" is missing'],
    [monster({ stats: null }), 'error: "stats" is missing'],
    [monster({ ai: 'Patrol' }), 'error: "ai" must be an object, but it is "Patrol".'],
    [monster({ prefabPath: undefined }), 'error: A monster needs a "sprite" or a "prefabPath".'],
    [monster({ prefabPath: '' }), 'error: A monster needs a "sprite" or a "prefabPath".'],
    [
      monster({ prefabPath: 'Enemies/Gobblin' }),
      'warning: There is no "gobblin" among the sprites, so a stand-in is drawn. Did you mean "goblin"?',
    ],
    [monster({ sprite: '../../secret' }), 'error: The path "../../secret" leads out of the pack.'],
    [monster({ prefabPath: '..\\Goblin' }), 'leads out of the pack.'],
    [monster({ spriteFolder: '../x' }), 'leads out of the pack.'],
    [monster({ skils: [] }), 'warning: "skils" is not a known key, and is ignored. Did you mean "skills"?'],
    [monster({ defense: 3 }), 'It belongs inside "stats".'],
    [monster({ skills: 'tackle' }), 'error: "skills" must be a list, but it is "tackle".'],
    [
      monster({ skills: [null] }),
      'error: Item 1 of "skills" must be a name from the skills, but it is null.',
    ],
    [monster({ loot: { goldMin: 5 } }), 'error: "goldMin" (5) must not be more than "goldMax" (0).'],
    [monster({ loot: { goldMax: 1.5 } }), 'must be a whole number'],
    [
      monster({ traits: { phases: { third: { at: 0.8 } } } }),
      'error: The third phase (at 0.8) must begin at less',
    ],
    [monster({ traits: { blackhole: { escorts: ['cave_rat'] } } }), 'escort each other in a cycle'],
    [stats({ moveSpeed: -1 }), 'error: "moveSpeed" must be a number from 0 to 60, but it is -1.'],
    [stats({ moveSpeed: '' }), 'but it is empty.'],
    [stats({ moveSpeed: '0x10' }), 'but it is "0x10".'],
    [stats({ maxHealth: '1,500' }), 'That can be read two ways: write 1500 or 1.5.'],
    [stats({ maxHealth: '30%' }), 'but it is "30%".'],
    [
      dungeon({ enemies: [{ id: 'goblin_scout', floors: [3, 2] }] }),
      'The first floor (3) must not be after the last (2).',
    ],
    [
      dungeon({ enemies: [{ id: 'goblin_scout', floors: [3] }] }),
      '"floors" must be a list of 2, but it is a list of 1.',
    ],
    [dungeon({ enemies: [{ id: 'goblin' }] }), 'There is no "goblin" among the monsters.'],
    [dungeon({ unlock: { dungeon: 'PIT' } }), 'unlock each other in a cycle: "pit" → "pit".'],
    [dungeon({ tileset: 'Nowhere' }), 'warning: There is no "Nowhere" among the tilesets'],
    [dungeon({ size: { first: 20, last: 31 } }), 'notice: The size 20 becomes 21'],
    [{ maze_configs: [{ id: 'm', width: 3 }] }, 'notice: The size 3 becomes 11'],
    [
      { maze_configs: [{ id: 'm', minEventPoints: 9, maxEventPoints: 2 }] },
      '"minEventPoints" (9) must not be more',
    ],
    [{ rules: [{ id: 'r', sight: { range: 13 } }] }, 'warning: Sight above 12'],
    [
      { rules: [{ id: 'default', disabled: true }] },
      'error: A game needs an entry "default" among the rules.',
    ],
    [allOff('heroes'), 'error: A game needs at least one entry among the heroes.'],
    [
      tree({ first: [{ do: 'chase', use: 'patrol_melee' }] }),
      'exactly one of "do", "first" and "use", but has "do" and "use".',
    ],
    [tree({ name: 'idle' }), 'but has none.'],
    [tree({ do: 'chse' }), 'Did you mean "chase"?'],
    [tree(5), '"root" must be an object'],
    [tree({ first: [{ use: 'tree' }] }), 'use each other in a cycle'],
    [skill({ effects: [{ effect: 'skill', skill: 'zap' }] }), 'cast each other in a cycle'],
    [skill({ effects: [{ effect: 'posion', damage: 2 }] }), 'Did you mean "poison"?'],
    [skill({ effects: [{ efect: 'poison' }] }), '"effect" is missing, and "efect"'],
    [
      { types: [{ id: 't', name: 'T', colour: 'red' }] },
      'must be a colour such as "#ffcc66", but it is "red".',
    ],
    [
      { events: [{ id: 'e', name: 'E', text: 'Toll.', choices: [choice(1), choice(2)] }] },
      'One choice must be free',
    ],
  ])('%#: $1', async (file, expected) => {
    expect(await said({ 'mod.json': file })).toEqual([expect.stringContaining(expected)]);
  });
});

describe('JSON that cannot be read', () => {
  it.each([
    ['', 1, 1, 'This file is empty.'],
    ["[{ 'id': 1 }]", 1, 4, 'only straight double quotes'],
    ['[{ "id": “a” }]', 1, 10, 'only straight double quotes'],
    ['[{ "id": True }]', 1, 10, 'in lower case'],
    ['[{ "id": 2,5 }]', 1, 12, 'Write numbers like 0.5'],
    ['[{ "id": .5 }]', 1, 10, 'Write numbers like 0.5'],
    ['[{ "id" "a" }]', 1, 9, 'a colon after "id"'],
    ['[{ "id": "a\n}]', 1, 10, 'no closing double quote'],
    ['[{ "id": "Prefabs\\Enemies" }]', 1, 10, 'backslash'],
    ['[\n{ "id": "a" }', 2, 14, 'a ] to close what was opened on line 1'],
    ['[] []', 1, 4, 'Expected the end of the file'],
    ['[{ "id": "zubat",\n"ID": "b" }]', 2, 1, 'The key "ID" is repeated: it is also on line 1.'],
  ])('%j', async (text, line, column, message) => {
    expect((await load({ 'monsters.json': text })).problems).toMatchObject([
      { severity: 'error', line, column, message: expect.stringContaining(message) },
    ]);
  });
});

it("reports a monster's missing tree", async () => {
  const off = { behaviors: [{ id: 'patrol_melee', disabled: true }] };
  expect(await said({ 'mod.json': off })).toContainEqual(
    expect.stringContaining('tree "patrol_melee" is disabled'),
  );
});

it('takes no harm from keys that mean something to JavaScript', async () => {
  const text =
    '[{ "id": "goblin_scout", "__proto__": { "polluted": 1 }, "stats": { "constructor": { "prototype": 1 } } }]';
  const { content, problems } = await load({ 'monsters.json': text });

  expect(problems.map(({ severity }) => severity)).toEqual(['warning', 'warning']);
  expect(content.monsters.get('goblin_scout')).toStrictEqual(shipped.monsters.get('goblin_scout'));
  expect({}.polluted).toBeUndefined();
});

it('lists only so many problems, and an error is never crowded out by warnings', async () => {
  const noisy = Array.from({ length: 2000 }, (_, i) => ({
    id: `t${i}`,
    name: i === 1999 ? [] : 'T',
    note: 1,
  }));
  const problems = await said({ 'types.json': noisy });

  expect(problems.length).toBeLessThanOrEqual(502);
  expect(problems.slice(-2)).toEqual([
    expect.stringMatching(/^error/),
    expect.stringMatching(/1,5\d\d more/),
  ]);
});

describe('limits', { tags: 'slow' }, () => {
  // The soak takes the rest, which are slow to make.
  const quick = PAST_LIMITS.filter(({ name }) => !/8 million|5 million|inherited|hides|columns/.test(name));

  it.each(quick)('refuses $name', async ({ files, refusal }) => {
    expect(await errorsIn(packOf(files()))).toEqual([expect.stringMatching(refusal)]);
  });

  it('allows 64 levels and 8192 pixels', async () => {
    const nested = (levels) => `{ "types": [], "x": ${'['.repeat(levels - 1)}${']'.repeat(levels - 1)} }`;

    expect(await errorsIn(packOf({ 'a.json': nested(64), 'sprites/a.png': pngOf(8192, 8192) }))).toEqual([]);
    expect(await errorsIn(packOf({ 'a.json': nested(65) }))).toHaveLength(1);
  });

  it('refuses a huge picture when the game comes to read it', async () => {
    const { content } = await load({ 'sprites/wide.png': pngOf(8193, 1) });
    await expect(content.sprites.get('wide').read()).rejects.toThrow('8193x1');
  });

  it('finds pictures that are not what they claim', async () => {
    expect(
      await errorsIn(packOf({ 'sprites/a.png': 'GIF89a', 'tilesets/T/tileset_0.png': pngOf(100, 100) })),
    ).toEqual([expect.stringContaining('not a PNG'), expect.stringContaining('432x192')]);
  });
});
