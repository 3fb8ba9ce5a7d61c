import { describe, expect, it } from 'vitest';
import { shipped } from '../../test/support/content.ts';
import { stage } from '../../test/support/stage.ts';
import { layTile } from '../game/tiles/changes.ts';
import { routeTo } from './routes.ts';
import { Travel } from './travel.ts';

/** Travels until it stops, and gives the reason. */
function go(scene, destination, travel = new Travel(shipped)) {
  travel.begin(destination, scene.seen);

  for (let turn = 0; turn < 500; turn++) {
    const next = travel.next(scene.seen);
    if (next === null || next.type === 'stop') return next?.reason;
    scene.do(next);
  }
  throw new Error('The journey never ended.');
}

/** The hero has the floor's map, and knows its traps. */
function known(picture, options?) {
  const scene = stage(picture, options).useItem('floor_map');
  const { floor } = scene.run;
  floor.things = [...floor.things, ...floor.hiddenTraps];
  floor.hiddenTraps = [];
  scene.events = [];
  return scene;
}

describe('travel to a cell', () => {
  it('arrives, and then has nothing more to say', () => {
    const scene = stage('######\n#@...#\n######');
    const travel = new Travel(shipped);

    expect(go(scene, { x: 4, y: 1 }, travel)).toBe('arrived');
    expect(scene.row()).toBe('#...@#');
    expect(travel.underWay).toBe(false);
    expect(travel.next(scene.seen)).toBeNull();
  });

  it('knows no way to a wall, off the map, or through what is unexplored', () => {
    const scene = stage(`
      #######
      #@....#
      #####.#
      #.....#
      #######`);
    for (const cell of [
      { x: 0, y: 0 },
      { x: -3, y: 99 },
      { x: 1, y: 3 },
    ])
      expect(go(scene, cell)).toBe('noWay');
  });

  it('goes the long way round a known trap', () => {
    const scene = known(`
      #######
      #@.^..#
      #.###.#
      #.....#
      #######`);
    expect(routeTo(scene.seen, { x: 5, y: 1 })).toHaveLength(8);
    expect(go(scene, { x: 5, y: 1 })).toBe('arrived');
    expect(scene.all('moved').map(({ kind }) => kind)).toEqual(Array(8).fill('step'));
  });

  it('vaults traps when there is no other way, waiting for the vault between them', () => {
    const scene = known('########\n#@^.^..#\n########');

    expect(go(scene, { x: 6, y: 1 })).toBe('arrived');
    expect(scene.all('triggerActivated')).toEqual([]);
    expect(scene.all('refused')).toEqual([]);
  });

  it('goes round a current that flows the wrong way, and rides one that does not', () => {
    const scene = known('#######\n#@←←..#\n#.###.#\n#.....#\n#######', { biome: 'void' });

    expect(routeTo(scene.seen, { x: 5, y: 1 })).toHaveLength(8);
    go(scene, { x: 5, y: 1 });
    expect(routeTo(scene.seen, { x: 1, y: 1 })).toHaveLength(4);
    expect(go(scene, { x: 1, y: 1 })).toBe('arrived');
  });

  it('ends when the cell lies in a current, instead of going round and round', () => {
    const scene = known('#######\n#@.→→.#\n#.###.#\n#.....#\n#######', { biome: 'void' });

    go(scene, { x: 3, y: 1 });
    expect(scene.row()).toBe('#....@#');
  });

  it('keeps out of a pool when dry floor is nearly as short', () => {
    const scene = known('#######\n#@~~~.#\n#.....#\n#######', { biome: 'sea' });
    expect(routeTo(scene.seen, { x: 5, y: 1 }).filter(({ y }) => y === 2)).toHaveLength(5);
  });

  it.each([0, 0.5, 1, 1.5, 1.75, 2, 2.25, 2.5, 2.75])(
    'crosses charged floor between sparks, from %s s',
    (delay) => {
      const scene = known('##########\n#@=====..#\n##########', { biome: 'electric' }).wait(delay);

      expect(go(scene, { x: 8, y: 1 })).toBe('arrived');
      expect(scene.lost('@')).toBe(0);
    },
  );

  it('stops short of an enemy in the way, and does not strike it', () => {
    const scene = stage('#######\n#@..a.#\n#######');

    expect(go(scene, { x: 5, y: 1 })).toBe('blocked');
    expect(scene.row()).toBe('#..@a.#');
    expect(scene.hurt()).toEqual([]);
  });

  it('does not keep vaulting at a landing where an enemy hides', () => {
    const scene = known('#######\n#@^a..#\n#######', { biome: 'forest', a: { on: '"', alert: false } });

    expect(scene.seen.enemies).toEqual([]);
    expect(go(scene, { x: 5, y: 1 })).toBe('blocked');
  });

  it('stops when hurt, but not for poison that it set off with', () => {
    const scene = stage('##########\n#@.......#\n##########');
    const travel = new Travel(shipped);
    travel.begin({ x: 8, y: 1 }, scene.seen);
    scene.hero.health--;
    expect(travel.next(scene.seen)).toEqual({ type: 'stop', reason: 'hurt' });

    scene.hero.statuses = [{ name: 'poison', strength: 1, endsAt: 600 }];
    expect(go(scene, { x: 8, y: 1 }, travel)).toBe('arrived');
    expect(scene.lost('@')).toBeGreaterThan(1);
  });
});

describe('auto-explore', () => {
  it('sees the whole floor and picks up its loot, stopping once for each new thing', () => {
    const scene = stage(`
      ###########
      #@....#..$#
      #.###.#.###
      #$#...#...#
      ###.#####.#
      #>....^...#
      ###########`);
    const travel = new Travel(shipped);
    const reasons = Array.from({ length: 3 }, () => go(scene, 'explore', travel));

    expect(reasons.toSorted()).toEqual(['nothingLeft', 'stairsFound', 'trapFound']);
    expect(scene.seen.explored).toBe(1);
    expect(scene.hero.gold).toBe(10);
    expect(scene.lost('@')).toBe(0);

    expect(go(scene, 'stairs', travel)).toBe('arrived');
    expect(scene.hero).toMatchObject({ x: 1, y: 5 });
  });

  it('stops for a ripple only when it is close, goes on, and stops again on seeing who made it', () => {
    const scene = stage(`
      #########
      #@......#
      #######.#
      #####a..#
      #########`);
    const travel = new Travel(shipped);

    expect([go(scene, 'explore', travel), scene.hero.x >= 6]).toEqual(['ripple', true]);
    expect(go(scene, 'explore', travel)).toBe('enemySeen');
  });

  it('does not set off along a mark, though travel to a cell does', () => {
    const scene = known('########\n#@$...a#\n########', { a: 'pikachu' });
    scene.until(() => scene.seen.marks.length > 0);

    expect([go(scene, 'explore'), scene.hero.x]).toEqual(['marked', 1]);
    expect([go(scene, { x: 2, y: 1 }), scene.hero.x]).toEqual(['arrived', 2]);
  });

  it('leaves loot that lies on a trap', () => {
    const scene = known('#######\n#@.^..#\n#######');
    scene.run.floor.things.push({ x: 3, y: 1, kind: 'coins', amount: 1 });

    expect(go(scene, 'explore')).toBe('nothingLeft');
  });
});

it('cannot go to stairs that have not been found', () => {
  expect(go(stage('#####\n#@..#\n###.#\n#>..#\n#####'), 'stairs')).toBe('stairsUnknown');
});

describe('among hazards', () => {
  const tiles = { O: 'pit', B: 'barrel', F: 'fire', S: 'spikes', W: 'web', D: 'door', L: 'locked_door' };
  const corridor = (cells) =>
    known(`${'#'.repeat(cells.length + 2)}\n#${cells}#\n${'#'.repeat(cells.length + 2)}`, { tiles });

  it.each(['@.O..', '@O.O.', '@.B..', '@.D..', '@.W..', '@SSS.'])(
    'gets through %s unhurt, whenever it sets off',
    (cells) => {
      for (const seconds of [0, 0.5, 1, 1.5]) {
        const scene = corridor(cells).wait(seconds);
        expect([go(scene, { x: 5, y: 1 }), scene.lost('@'), scene.statuses('@')]).toEqual(['arrived', 0, []]);
      }
    },
  );

  it('gets off spikes before it stops for what it has seen from them', () => {
    const scene = corridor('@SS..');
    const travel = new Travel(shipped);
    travel.begin({ x: 5, y: 1 }, scene.seen);
    while (scene.hero.x < 2) scene.do(travel.next(scene.seen));
    scene.run.floor.things = [{ x: 1, y: 1, kind: 'trap', trap: 'darts' }];

    let next = travel.next(scene.tick().seen);
    for (; next.type !== 'stop'; next = travel.next(scene.seen)) scene.do(next);
    expect([next.reason, scene.hero.x, scene.lost('@')]).toEqual(['trapFound', 4, 0]);
  });

  it('waits for a fire to burn out', () => {
    const scene = corridor('@....');
    layTile(scene.game, { x: 3, y: 1 }, 'fire');
    expect([go(scene, { x: 5, y: 1 }), scene.lost('@')]).toEqual(['arrived', 0]);
  });

  it('stops short of grass that is about to catch fire', () => {
    const scene = corridor('@."""".');
    layTile(scene.game, { x: 6, y: 1 }, 'fire');

    expect([go(scene, { x: 7, y: 1 }), scene.lost('@')]).toEqual(['fire', 0]);
  });

  it('knows no way over two pits, nor through a locked door without its key', () => {
    const locked = corridor('@.L..');
    expect([go(corridor('@OO..'), { x: 5, y: 1 }), go(locked, { x: 5, y: 1 })]).toEqual(['noWay', 'noWay']);

    locked.run.floor.keys = 1;
    expect([go(locked, { x: 5, y: 1 }), locked.run.floor.keys]).toEqual(['arrived', 0]);
  });

  it('explores round a ware, and steps on it only when sent there', () => {
    const scene = known('#####\n#@.$#\n#...#\n#####');
    scene.run.floor.things.push({ x: 2, y: 1, kind: 'item', item: 'antidote', price: 5 });

    expect([go(scene, 'explore'), scene.hero.gold]).toEqual(['nothingLeft', 5]);
    expect(go(scene, { x: 2, y: 1 })).toBe('prompt');
  });
});
