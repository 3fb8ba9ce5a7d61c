import { readFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { LOCAL_ONLY } from '../../formats/site-index.ts';
import { packInMemory } from '../pack-source.ts';
import { gameFiles } from './game-files.ts';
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
