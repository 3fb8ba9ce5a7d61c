import { readFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { ANIM_DATA, inFolder, SPRITE_FOLDER, TILESET_FOLDER } from '../../../test/support/users-art.ts';
import { LOCAL_ONLY } from '../../formats/site-index.ts';
import { packInMemory } from '../pack-source.ts';
import { gameFiles } from './game-files.ts';
import { checkItchLimits } from './itch-limits.ts';
import { zipOf } from './site-files.ts';

const PAGE = readFileSync('index.html', 'utf8');
const SITE = {
  'site.json': '{"files": ["index.html", "app.webmanifest"]}',
  'index.html': PAGE.replace('</head>', `<script ${LOCAL_ONLY}>\nreload()</script></head>`),
  'app.webmanifest': '{"name": "Mazelight", "display": "fullscreen"}',
};

const inBytes = (files) =>
  Object.entries(files).map(([path, value]) => [path, typeof value === 'string' ? strToU8(value) : value]);
const pack = (name, files) => packInMemory(name, new Map(inBytes(files)));

async function publish(packs, title?) {
  const files = unzipSync(
    await zipOf(await gameFiles({ readSite: async (path) => strToU8(SITE[path]), packs, title })),
  );
  const text = (path) => strFromU8(files[path]);
  return { files, text, index: JSON.parse(text('packs/index.json')).packs };
}

it('gives folders, zips and lone files a folder each, with only what the game reads and its terms', async () => {
  const zip = zipSync(Object.fromEntries(inBytes({ 'wrap/items.json': '[]', 'wrap/sprites/a.png': 'a' })));
  const { files, index } = await publish([
    pack('mods/Bats', {
      'monsters.json': '[]',
      LICENSE: 'MIT',
      'ideas.txt': '',
      'art/bat.psd': '',
      '.env': '',
    }),
    pack('C:\\mods\\bats.zip', { 'bats.zip': zip }),
    pack('_what?.txt', { '_what?.txt': '[]' }),
  ]);

  expect(index).toEqual([
    { folder: 'Bats', files: ['LICENSE', 'monsters.json'] },
    { folder: 'bats-2', files: ['items.json', 'sprites/a.png'] },
    { folder: 'what', files: ['_what?.txt'] },
  ]);

  const loose = Object.entries(files).filter(([path]) => path.startsWith('packs/'));
  expect(loose).toHaveLength(6);
  expect(unzipSync(files['packs.zip'])).toEqual(
    Object.fromEntries(loose.map(([path, bytes]) => [path.slice('packs/'.length), bytes])),
  );
});

it('publishes only the pictures that the game reads, and their terms', async () => {
  const picture = SPRITE_FOLDER['Attack-Anim.png'];
  const read = {
    ...inFolder('sprites/0025', { ...SPRITE_FOLDER, 'credits.txt': 'Mina' }),
    'sprites/Rat/AnimData.xml': ANIM_DATA.replace('<Name>Strike', '<Name>Hurt').replace(
      /<Name>Hurt(?=<.Name><Index)/,
      '<Name>Gone',
    ),
    'sprites/Rat/Attack-Anim.png': picture,
    'sprites/coin/Idle-Anim.png': picture,
    ...inFolder('tilesets/Cave', TILESET_FOLDER),
  };
  const unread = [
    '0025/Walk-Shadow.png',
    '0025/Dance-Anim.png',
    '0025/0001/Walk-Anim.png',
    '0025/0001/credits.txt',
    'Rat/Hurt-Anim.png',
    '0026/Walk-Anim.png',
    '0026/credits.txt',
  ];

  const { index } = await publish([
    pack('base', {
      'monsters.json': '[{"id": "a", "spriteFolder": "0025"}, {"id": "b", "prefabPath": "Enemies/rat"}]',
      'dungeons.csv': 'id,tileset\nd,cave',
      'sprites/coin.png': picture,
    }),
    pack('art', {
      ...read,
      ...Object.fromEntries(unread.map((path) => [`sprites/${path}`, picture])),
      'tilesets/Cave/preview.png': picture,
      'tilesets/Unused/tileset_0.png': TILESET_FOLDER['tileset_0.png'],
    }),
  ]);

  expect(index[0].files).toContain('sprites/coin.png');
  expect(index[1].files).toEqual(Object.keys(read).sort());
});

it.each([
  [Array.from({ length: 1000 }, (_, index) => [String(index).padEnd(240), 500_000]), []],
  [Array.from({ length: 1001 }, (_, index) => [String(index), 1]), [/1,001 files.*at most 1,000/]],
  [[['a'.repeat(241), 1]], [/241 characters/]],
  [[['big', 501e6]], [/unzips to 501 MB/, /"big" is 501 MB.*at most 200/]],
])("warns of what is past itch.io's limits: %#", (sizes, warnings) => {
  const problems = checkItchLimits(new Map(sizes.map(([path, length]) => [path, { length }])));
  expect(problems.map(({ message }) => message)).toEqual(warnings.map((each) => expect.stringMatching(each)));
});

it('leaves out a pack whose place another takes', async () => {
  const claiming = (name, id) => pack(name, { 'pack.json': JSON.stringify({ id }) });
  const { index } = await publish([claiming('old', 'a'), claiming('other', 'b'), claiming('fork', 'A')]);

  expect(index.map(({ folder }) => folder)).toEqual(['fork', 'other']);
});

it("keeps an untitled game's page as it was, less a local server's script", async () => {
  expect((await publish([])).text('index.html')).toBe(PAGE);
});

it('names the page, the saves and the app after the title, as plain text', async () => {
  const titled = pack('mine', { 'pack.json': '{"title": "Salt"}' });
  expect((await publish([titled])).text('index.html')).toContain('<title>Salt</title>');

  const title = `<img src="x"> $'`;
  const { text, index } = await publish([titled], title);
  expect(text('index.html')).toContain('<title>&lt;img src=&quot;x&quot;&gt; $&#39;</title>');
  expect(text('index.html')).toContain(
    '"mazelight-site" content="game/&lt;img src=&quot;x&quot;&gt; $&#39;"',
  );
  expect(JSON.parse(text('app.webmanifest'))).toEqual({
    name: title,
    short_name: title,
    display: 'fullscreen',
  });
  expect(JSON.parse(text(`packs/${index.at(-1).folder}/pack.json`)).title).toBe(title);
});

it('names a pack that cannot be opened', async () => {
  await expect(publish([pack('bad', { '../a.json': '[]' })])).rejects.toThrow(/^bad: .* leads out/);
});
