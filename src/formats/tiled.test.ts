import { expect, it } from 'vitest';
import { gridFromRows } from '../core/grid.ts';
import { writeTmj, writeTmx } from './tiled.ts';
import { visitXml } from './xml.ts';

const NAME = '<img src="x" onerror=\'a\'> & =1+1\n🕯';
const at = { x: 1, y: 1 };
const MAP = {
  grid: gridFromRows(['####', '#..#', '####']),
  tileset: { name: NAME, image: `${NAME}.png`, tileSize: 16 },
  objects: [
    { type: 'start', name: NAME, at },
    { type: 'patrol', name: 'patrol 1', at, route: [at, { x: 2, y: 1 }] },
  ],
  properties: { seed: `${NAME}\u0001` },
};

// 1 + row × 18 + block × 6 + column, for the masks that the cells have.
const GIDS = [91, 38, 38, 92, 21, 70, 72, 19, 109, 2, 2, 110];

function elementsOf(xml: string) {
  const elements = [];
  visitXml(xml, {
    open: (tag, attribute) => {
      const keys = ['name', 'value', 'source', 'x', 'y', 'width', 'points'];
      elements.push({ tag, ...Object.fromEntries(keys.map((key) => [key, attribute(key)])) });
    },
    text: (text) => Object.assign(elements.at(-1), text.trim() && { text }),
  });
  return (tag) => elements.filter((element) => element.tag === tag);
}

it('writes a .tmj whose layers show, with its tileset embedded', () => {
  const { layers, tilesets, infinite } = JSON.parse(writeTmj(MAP));
  const shown = { x: 0, y: 0, opacity: 1, visible: true };

  expect(infinite).toBe(false);
  expect(tilesets).toMatchObject([
    { firstgid: 1, name: NAME, imagewidth: 288, imageheight: 128, columns: 18 },
  ]);
  expect(layers).toMatchObject([{ ...shown, data: GIDS }, shown]);
  expect(layers[1].objects).toMatchObject([
    { type: 'start', x: 24, y: 24, point: true },
    {
      type: 'patrol',
      x: 24,
      y: 24,
      polyline: [
        { x: 0, y: 0 },
        { x: 16, y: 0 },
      ],
    },
  ]);
});

it('writes the same as a .tmx, in which any name is plain text', () => {
  const xml = writeTmx(MAP);
  const all = elementsOf(xml);

  expect(xml).not.toContain('<img');
  expect(all('data')[0].text.split(',').map(Number)).toEqual(GIDS);
  expect(all('tileset')).toMatchObject([{ name: NAME }]);
  expect(all('image')).toMatchObject([{ source: `${NAME}.png`, width: '288' }]);
  expect(all('property')).toMatchObject([{ name: 'seed', value: `${NAME}\uFFFD` }]);
  expect(all('object')).toMatchObject([{ name: NAME, x: '24', y: '24' }, { name: 'patrol 1' }]);
  expect(all('polyline')).toMatchObject([{ points: '0,0 16,0' }]);
});
