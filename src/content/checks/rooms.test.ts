import { expect, it } from 'vitest';
import { load, said } from '../../../test/support/readers.ts';

const LEGEND = [
  { letter: 'a', role: 'brute' },
  { letter: '$', find: 'prize' },
  { letter: 'O', tile: 'pit' },
  { letter: 'K', tile: 'locked_door' },
  { letter: '>', tile: 'current_east' },
  { letter: '<', tile: 'current_west' },
];
const PLAIN = '#.### #...# #...# #...# ###.#';

const pack = (picture, more = []) => ({
  'rooms.json': {
    version: '1.1',
    rooms: [{ id: 'r', rows: picture.split(' '), legend: [...LEGEND, ...more] }],
  },
});

it.each([PLAIN, '#.##### #..##$# #...K.# #..#### #.#####', '#.### #...# #>>.# #a.$# ###.#'])(
  'accepts %s',
  async (picture) => {
    expect(await said(pack(picture))).toEqual([]);
  },
);

it.each([
  ['#.### #...# #..# #...# ###.#', 'Row 3 has 4 cells, but the first row has 5.'],
  ['#.### #...# #.q.# #...# ###.#', 'The letter "q" in row 3, column 3 is not in the legend.'],
  ['#.#### #....# #....# #....# ###.##', 'It is 6 cells wide.'],
  ['#.### #...# #...# #...# #...# ###.#', 'It is 6 cells tall.'],
  ['#.### #...# ###.#', '"rows" must be a list'],
  ['#.### #...# #...# #...# #####', 'two ways in or more, as gaps in its outer wall, but it has 1.'],
  ['#.### #...# #...# #...# ##.##', 'in row 5, column 3 leads nowhere: corridors meet a wall only at'],
  ['#.### #...# #...# #..O# ###.#', 'in row 5, column 4 leads nowhere: the cell inside it'],
  ['#.### #...# #...# #...# ###K#', '"K" in row 5, column 4 cannot be walked through'],
  ['#.### #...# #...# #...# ###a#', 'may be walled up'],
  ['#.### #...# #OKO# #...# ###.#', 'cannot be reached on foot from the one in row 1, column 2.'],
  ['#.### #.O$# #..O# #...# ###.#', 'The find "$" in row 2, column 4 is out of reach.'],
  ['#.### #..># #...# #...# ###.#', 'The current ">" in row 2, column 4 carries the hero to no way out.'],
  ['#.### #aaa# #aaa# #aaa# ###.#', 'It has 9 guards, but a room can have 8 at the most.'],
])('refuses %s', async (picture, expected) => {
  expect(await said(pack(picture))).toEqual([expect.stringContaining(expected)]);
});

it('refuses currents that feed each other', async () => {
  expect(await said(pack('#.### #.><# #...# #...# ###.#'))).toHaveLength(2);
});

it.each([
  [{ letter: 'ab' }, '"ab" must be a single letter.'],
  [{ letter: '#' }, '"#" is always rock.'],
  [{ letter: 'a' }, '"a" is in the legend twice.'],
  [{ letter: 'b', tile: 'pitt' }, 'Did you mean "pit"?'],
  [{ letter: 'b', monster: 'goblin_scuot' }, 'Did you mean "goblin_scout"?'],
  [{ letter: 'b', find: 'chest', price: 5 }, '"price" needs the find "item"'],
])('refuses %o in a legend', async (entry, expected) => {
  expect(await said(pack(PLAIN, [entry]))).toEqual([expect.stringContaining(expected)]);
});

it('refuses a guard in a pit, at the line of its row', async () => {
  const files = pack('#.### #...# #.b.# #...# ###.#', [{ letter: 'b', role: 'brute', tile: 'pit' }]);
  const line =
    JSON.stringify(files['rooms.json'], null, 2)
      .split('\n')
      .findIndex((each) => each.includes('#.b.#')) + 1;

  expect((await load(files)).problems).toMatchObject([
    { severity: 'error', id: 'r', line, message: 'The guard "b" in row 3, column 3 cannot stand on "pit".' },
  ]);
});
