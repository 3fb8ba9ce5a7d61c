/** @module-tag slow */
// A later release is made up here: it has the kind "omens", a field "ransom", a lower bound on "accuracy", and more entries.
import { describe, expect, it, vi } from 'vitest';
import { oldCore } from '../../../test/compatibility/released-packs.ts';
import { bytesOf, packOf, shippedSources } from '../../../test/support/content.ts';
import { loadAssembly, loadContent } from '../load.ts';
import { formatProblem } from '../problem.ts';
import { readPack } from '../reading/read-pack.ts';
import { Report } from '../report.ts';

vi.mock('../kinds.ts', async (original) => {
  const kinds = await original();
  return { ...kinds, KINDS: [...kinds.KINDS, 'omens'] };
});
vi.mock('../format-version.ts', async (original) => {
  const versions = await original();
  return { ...versions, BASE_KINDS: [...versions.BASE_KINDS, 'omens'] };
});
vi.mock('../schemas/index.ts', async (original) => {
  const { SCHEMAS } = await original();
  const z = await import('zod/mini');
  const { id, list, number, orElse, reference, whole } = await import('../schemas/fields.ts');

  const omens = z.object({
    id: id(),
    dread: whole(1, 9, ''),
    sprite: z.optional(reference('sprites', '')),
    haunts: list(reference('monsters', ''), ''),
  });
  const items = z.extend(SCHEMAS.items, { ransom: orElse(1, whole(0, 99, '')) });
  const skills = z.extend(SCHEMAS.skills, { accuracy: orElse(100, number(20, 100, '')) });
  return { SCHEMAS: { ...SCHEMAS, omens, items, skills } };
});
vi.mock('./base.json', async (original) => {
  const { entries, locales, pictures } = (await original()).default;
  return {
    default: {
      entries: {
        ...entries,
        omens: [{ id: 'comet', dread: 3, sprite: 'comet', haunts: ['goblin_scout', 'lurker'] }],
      },
      locales: { ...locales, ko: 'omens-comet = 혜성\n' },
      pictures: { ...pictures, 'sprites/comet.png': '00ff' },
    },
  };
});

const [core] = shippedSources;
const RAT = { extends: 'skeleton_warrior', displayName: 'Rat' };

const LATER = {
  omens: [{ id: 'comet', dread: 3, haunts: ['crypt_troll', 'lurker'] }],
  monsters: [
    {
      id: 'lurker',
      extends: 'goblin_scout',
      displayName: 'Lurker',
      skills: ['tackle'],
      stats: { maxHealth: 77 },
    },
    { id: 'troll_cub', extends: 'crypt_troll', displayName: 'Cub' },
  ],
  dungeons: [
    {
      id: 'depths',
      extends: 'classic_maze',
      name: 'Depths',
      enemies: ['lurker', 'crypt_troll', 'troll_cub', 'goblin_scout'],
    },
  ],
};

/** Today's core with `LATER` in it, and with each entry that `edits` names changed. */
function laterCore(edits = {}) {
  const added = {
    'later.json': bytesOf({ version: '1.1', ...LATER }),
    'locales/ko.later.ftl': bytesOf(
      'monsters-lurker = 잠복자\n    .description = 숨는다\nmonsters-troll_cub = 새끼\n',
    ),
  };
  const read = async (path) => {
    if (path in added) return added[path];
    if (!path.endsWith('.json')) return core.read(path);

    const kind = path.replace('.json', '');
    const file = JSON.parse(new TextDecoder().decode(await core.read(path)));
    for (const entry of file[kind] ?? []) edits[`${kind}/${entry.id}`]?.(entry);
    return bytesOf(file);
  };
  return { name: 'core', paths: [...core.paths, ...Object.keys(added)], read };
}

async function load(...sources) {
  const { content, problems } = await loadContent(sources);
  return {
    content,
    said: problems.map(formatProblem).map((line) => line.replace(/^.*?(?=error:|warning:|notice:)/, '')),
  };
}

const withMod = (mod, edits) => load(laterCore(edits), packOf({ 'mod.json': mod }));
const korean = ({ locales }) => locales.map(({ source }) => source).join('\n');

describe('a released entry that is disabled', () => {
  const noTroll = {
    monsters: [{ id: 'crypt_troll', disabled: true }],
    dungeons: ['old_crypt', 'hollow_star'].map((id) => ({ id, enemies: ['goblin_scout'] })),
  };

  it('loses its later references, and takes its later heirs with it', async () => {
    const { content, said } = await withMod(noTroll);

    expect(said).toEqual([expect.stringMatching(/^notice: These are left out.*monsters\/troll_cub/)]);
    expect(content.dungeons.get('depths').enemies).toEqual(['lurker', 'goblin_scout']);
    expect(content.omens.get('comet').haunts).toEqual(['lurker']);
  });

  it('is an error in a pack of today’s format', async () => {
    const { content, said } = await withMod({ version: '1.1', ...noTroll });
    expect([content, said]).toEqual([
      null,
      expect.arrayContaining([expect.stringContaining('needs "crypt_troll"')]),
    ]);
  });

  it('is still an error where the release named it', async () => {
    const { content, said } = await withMod({ monsters: [{ id: 'goblin_scout', disabled: true }] });
    expect([content, said]).toEqual([
      null,
      expect.arrayContaining([expect.stringContaining('classic_maze: This needs')]),
    ]);
  });
});

describe('an entry with the id of a later one', () => {
  it('stays wholly its own, and out of the later content', async () => {
    const { content, said } = await withMod({ monsters: [{ id: 'Lurker', ...RAT }] });

    expect(said).toEqual([expect.stringContaining('notice: Lurker: This takes the place of the shipped')]);
    expect(content.monsters.get('Lurker')).toEqual({
      ...content.monsters.get('skeleton_warrior'),
      id: 'Lurker',
      displayName: 'Rat',
    });
    expect(content.dungeons.get('depths').enemies).toEqual(['crypt_troll', 'troll_cub', 'goblin_scout']);
    expect(korean(content)).not.toMatch(/잠복자|숨는다/);
    expect(korean(content)).toContain('새끼');
  });

  it('stays its own as a dungeon too', async () => {
    const { content } = await withMod({ dungeons: [{ id: 'depths', extends: 'old_crypt' }] });
    expect(content.dungeons.get('depths')).toEqual({ ...content.dungeons.get('old_crypt'), id: 'depths' });
  });

  it.each([
    ['it is of today’s format', { version: '1.1', monsters: [{ id: 'lurker', ...RAT }] }],
    ['it could not load by itself', { monsters: [{ id: 'lurker', displayName: 'Rat' }] }],
  ])('patches ours when %s', async (_, mod) => {
    const { content } = await withMod(mod);
    expect(content.monsters.get('lurker')).toMatchObject({ displayName: 'Rat', stats: { maxHealth: 77 } });
  });

  it('patches ours when it is an edited export of it', async () => {
    const exported = (await loadAssembly([laterCore()])).assembly.written.monsters.find(
      ({ id }) => id === 'lurker',
    );
    const { content, said } = await withMod({ monsters: [{ ...exported, displayName: 'Rat' }] });

    expect([said, content.monsters.get('lurker').displayName]).toEqual([[], 'Rat']);
    expect(content.dungeons.get('depths').enemies).toContain('lurker');
  });
});

describe('a game with an old core', () => {
  it.each([
    ['in place of today’s', () => [laterCore(), oldCore]],
    ['alone', () => [oldCore]],
    ['under another id', () => [{ ...oldCore, paths: oldCore.paths.filter((path) => path !== 'pack.json') }]],
  ])('has the base, with its words and pictures, %s', async (_, sources) => {
    const { content, said } = await load(...sources());

    expect(said.filter((line) => !line.includes('takes the place of the pack'))).toEqual([]);
    expect(content.omens.all).toEqual([{ id: 'comet', dread: 3, sprite: 'comet', haunts: ['goblin_scout'] }]);
    expect([content.packs.length, content.items.get('rusty_sword').ransom]).toEqual([1, 1]);
    expect([content.sprites.has('comet'), content.monsters.find('lurker')]).toEqual([true, undefined]);
    expect(korean(content)).toContain('혜성');
  });

  it('lets a pack patch the base', async () => {
    const { content } = await load(
      oldCore,
      packOf({ 'mod.json': { version: '1.1', omens: [{ id: 'comet', dread: 8 }] } }),
    );
    expect(content.omens.get('comet')).toMatchObject({ dread: 8, sprite: 'comet' });
  });
});

describe('what only a later format forbids', () => {
  const sword = (ransom) => ({ items: [{ id: 'rusty_sword', ransom }] });
  const tackle = (accuracy) => ({ skills: [{ id: 'tackle', accuracy }] });
  const ransom = ({ items }) => items.get('rusty_sword').ransom;

  it.each([
    ['a key that has become a field', sword('a lot'), /"ransom" is ignored/, ransom, 1],
    [
      'a number outside a new bound',
      tackle(5),
      /It counts as 20/,
      ({ skills }) => skills.get('tackle').accuracy,
      20,
    ],
    [
      'a key that has become a kind',
      { omens: [{ id: 'x', dread: 'much' }] },
      /entry is ignored/,
      ({ omens }) => omens.all.length,
      1,
    ],
  ])('is a warning at 1.0 and an error at 1.1: %s', async (_, mod, outcome, read, value) => {
    const { content, said } = await withMod(mod);
    expect(said).toEqual([expect.stringMatching(new RegExp(`^warning: .*${outcome.source}`))]);
    expect(read(content)).toBe(value);

    expect((await withMod({ version: '1.1', ...mod })).said).toEqual([expect.stringMatching(/^error: /)]);
  });

  it('takes a value that fits', async () => {
    const { content, said } = await withMod(sword(40));
    expect([said, ransom(content)]).toEqual([[], 40]);
  });

  it('keeps the errors of 1.0', async () => {
    expect((await withMod(tackle(-1))).said).toEqual([expect.stringMatching(/^error: tackle: "accuracy"/)]);
  });

  it.each([
    ['1.0', 'warning'],
    ['1.1', 'error'],
  ])('reports a newly detected fault in a file of %s as: %s', async (version, severity) => {
    const report = new Report();
    const [entry] = (await readPack(packOf({ 'mod.json': { version, ...tackle(50) } }), report, {})).lists[0]
      .entries;
    report.errorSince('1.1', entry, entry, 'Too slow.');
    expect(report.problems()).toMatchObject([{ severity }]);
  });
});

describe('a patch of a shipped entry that has changed', () => {
  const richer = {
    'monsters/crypt_troll': (troll) => Object.assign(troll.loot, { goldMin: 50, goldMax: 60 }),
  };

  it.each([
    ['crypt_troll', {}],
    ['own_troll', { extends: 'crypt_troll' }],
  ])('has a Max brought up to the new Min: %s', async (id, rest) => {
    const { content, said } = await withMod({ monsters: [{ id, ...rest, loot: { goldMax: 20 } }] }, richer);

    expect(said).toEqual([expect.stringMatching(/^warning: .*"goldMax" counts as 50/)]);
    expect(content.monsters.get(id).loot).toMatchObject({ goldMin: 50, goldMax: 50 });
  });

  it('is still an error if the Max was below the old Min too', async () => {
    const { said } = await withMod({ monsters: [{ id: 'crypt_troll', loot: { goldMax: 2 } }] }, richer);
    expect(said[0]).toMatch(/^error: crypt_troll: "goldMin" \(50\) must not be more/);
  });

  it('is ignored where the object that it patched is gone', async () => {
    const unsized = { 'dungeons/old_crypt': (crypt) => delete crypt.size };
    const { content, said } = await withMod({ dungeons: [{ id: 'old_crypt', size: { last: 21 } }] }, unsized);

    expect(said).toEqual([expect.stringMatching(/^warning: .*"size" is ignored/)]);
    expect(content.dungeons.get('old_crypt').size).toBeUndefined();
  });
});
