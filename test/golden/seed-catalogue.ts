import { hashOf } from '../../src/core/hash.ts';
import { plainStart, startRun } from '../../src/game/start.ts';
import { step } from '../../src/game/step.ts';
import { inRows } from '../../src/records/metrics.ts';

const SEEDS = ['0', 'abc', '4294967297'];
const SIGNS = {
  wall: '#',
  plain: '.',
  grass: '"',
  pool: '~',
  charged: '%',
  north: '↑',
  east: '→',
  south: '↓',
  west: '←',
};
const THING_SIGNS = { coins: '$', item: '!', chest: '=', event: '?', trap: '^' };
const KEY =
  '@ start  > stairs  e spawn point  $ coins  ! item  = chest  ? event  ^ trap  & brazier  " grass  ~ pool  % charged';

const place = ({ x, y }) => `${x},${y}`;

/** What each dungeon makes of a few seeds, as text in which a change can be read. */
export function seedCatalogueOf(content) {
  const pages = content.dungeons.all.flatMap(({ id, floors }) =>
    SEEDS.map((seed, order) => {
      const game = startRun(content, plainStart(content, { dungeon: id, seed }));
      const lines = [
        `== ${id}, seed ${seed}`,
        ...(order === 0 ? drawing(game.run.floor, game.cache.tiles) : []),
      ];

      for (let floor = 1; floor <= floors; floor++) {
        if (floor > 1) step(game, { type: 'test', action: 'floor', floor });
        lines.push(...description(game.run.floor, game.cache.tiles));
      }
      return lines.join('\n');
    }),
  );
  return `${[KEY, ...pages].join('\n\n')}\n`;
}

function description(
  { number, width, height, start, exit, points, things, hiddenTraps, enemies },
  { terrain },
) {
  const nameOf = (thing) =>
    thing.item ?? thing.event ?? thing.trap ?? [thing.amount, thing.kind].join(' ').trim();
  const finds = [...things, ...hiddenTraps].map((thing) => `${nameOf(thing)} at ${place(thing)}`);
  const bosses = enemies.filter(({ boss }) => boss).map((boss) => `${boss.monster} at ${place(boss)}`);

  return [
    `floor ${number}: ${width}x${height}, maze ${hashOf(terrain)}, from ${place(start)} to ${place(exit)}, ${points.length} spawn points`,
    `  ${[...bosses, ...finds].join('; ')}`.trimEnd(),
  ];
}

function drawing({ width, start, exit, points, things, hiddenTraps }, { terrain }) {
  const signs = terrain.map((each) => SIGNS[each] ?? '&');
  const draw = ({ x, y }, sign) => signs.splice(y * width + x, 1, sign);

  for (const point of points) draw(point, 'e');
  for (const thing of [...things, ...hiddenTraps]) draw(thing, THING_SIGNS[thing.kind]);
  draw(start, '@');
  draw(exit, '>');
  return inRows(signs.join(''), width);
}
