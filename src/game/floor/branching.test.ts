import { describe, expect, it } from 'vitest';
import { contentWith, shipped, shippedSources } from '../../../test/support/content.ts';
import { walkFrom } from '../../../test/support/floor-checks.ts';
import { branchesAfter, lenders, routeOf } from '../../content/borrowing.ts';
import { designFloor } from '../../content/floor-design.ts';
import { loadContent } from '../../content/load.ts';
import { copyOf } from '../../core/copy.ts';
import { hashOf } from '../../core/hash.ts';
import { planByPasses } from '../../world/passes/index.ts';
import { monsterOf } from '../actors/actor.ts';
import { perceive } from '../perceive.ts';
import { plainStart, resumeRun, startRun } from '../start.ts';
import { step } from '../step.ts';
import { goToFloor } from './enter.ts';
import { look } from './sight.ts';

const descent = shipped.dungeons.get('descent');
const SEEDS = Array.from({ length: 40 }, (_, index) => `branch-${index}`);

function begin(seed, { content = shipped, dungeon = 'descent', tier = 0 } = {}) {
  return startRun(content, plainStart(content, { dungeon, seed, tier }));
}

function takeStairs(game, stairs) {
  game.run.floor.enemies = [];
  Object.assign(game.run.hero, { x: stairs.x, y: stairs.y, busyUntil: 0, heldUntil: 0 });
  step(game, { type: 'descend' });
  if (game.run.prompt) step(game, { type: 'choose', option: game.run.prompt.boons.length });
}

function twisted(twist, dungeon = 'tiny_woods') {
  const branch = { dungeon, boss: false, twist, prize: null };
  return planByPasses((floor) => designFloor(shipped, descent, floor, { seed: 'twist', branch }), 'twist', 2);
}

const countOf = ({ layers }, tile) => [...layers.ground, ...layers.cover].filter((id) => id === tile).length;

describe('stairs', () => {
  it('differ in their biome, their prize and their twist', () => {
    for (const seed of SEEDS) {
      const [one, other] = branchesAfter(shipped, descent, seed, routeOf(shipped, descent, seed, [], 2));
      for (const key of ['dungeon', 'prize', 'twist']) expect(one[key]).not.toBe(other[key]);
    }
  });

  it('lead to two different bosses, on the fourth floor and the last', () => {
    for (const seed of SEEDS) {
      const route = routeOf(shipped, descent, seed, [], 99);

      expect(route.map(({ boss }) => boss)).toEqual([false, false, false, true, false, false, true]);
      expect(route[3].dungeon).not.toBe(route[6].dungeon);
    }
  });

  it.each([0, 1])('each give the floor that they showed (%i)', (index) => {
    const game = begin('two');
    const { x, y, ...shown } = game.run.floor.branches[index];
    takeStairs(game, { x, y });

    expect(perceive(game)).toMatchObject({
      floor: 2,
      branch: shown,
      biome: shipped.dungeons.get(shown.dungeon).biome,
    });
    expect(game.cache.design.twists.map(({ id }) => id)).toEqual([shown.twist]);
    expect(resumeRun(shipped, copyOf(game.run)).cache.design.guards).toEqual(game.cache.design.guards);
  });

  it('give their prize in place of the usual boons', () => {
    const game = begin('prize');
    const [stairs] = game.run.floor.branches;
    const { maxHealth } = game.run.hero;

    stairs.prize = 'vigour';
    Object.assign(game.run.hero, { x: stairs.x, y: stairs.y });
    step(game, { type: 'descend' });
    expect(game.run).toMatchObject({
      prompt: null,
      floor: { number: 2 },
      hero: { maxHealth: maxHealth + 20 },
    });
  });

  it('are both shown once either is found, and `stairs` is the nearer', () => {
    const game = begin('near');
    expect(perceive(game)).toMatchObject({ stairs: null, branches: [] });

    const { x, y } = game.run.floor.branches[1];
    Object.assign(game.run.hero, { x, y });
    look(game);
    expect(perceive(game).stairs).toEqual({ x, y, sealed: false });
    expect(perceive(game).branches).toHaveLength(2);
  });

  it('can both be reached on every floor but the last, which has one', { tags: 'slow' }, () => {
    for (const seed of SEEDS.slice(0, 6)) {
      const game = begin(seed);

      for (let number = 1; number <= descent.floors; number++) {
        if (number > 1) goToFloor(game, number);
        const { floor } = game.run;
        const reached = walkFrom(
          { layers: floor.layers, design: game.cache.design, maze: { grid: floor } },
          floor.start,
        );

        expect(floor.branches).toHaveLength(number < descent.floors ? 2 : 0);
        for (const { x, y } of floor.branches) expect(reached.has(y * floor.width + x)).toBe(true);
      }
    }
  });
});

describe('rosters', () => {
  const rosterOf = (dungeon, seed?) => {
    const { enemies, guards } = designFloor(shipped, descent, 1, {
      seed,
      branch: { dungeon, boss: false, twist: null, prize: null },
    });
    return { patrols: enemies.length, all: [...new Set([...enemies, ...guards].map(({ id }) => id))].sort() };
  };

  it.each(lenders(shipped).map(({ id }) => id))('take about half of the 8 or more monsters of %s', (id) => {
    const whole = rosterOf(id).all.length;
    const drawn = SEEDS.map((seed) => rosterOf(id, seed));

    expect(whole).toBeGreaterThanOrEqual(8);
    expect(drawn.every(({ all, patrols }) => Math.abs(all.length - whole / 2) <= 1 && patrols > 0)).toBe(
      true,
    );
    expect(new Set(drawn.map(({ all }) => all.join())).size).toBeGreaterThan(SEEDS.length / 2);
  });

  it('hold in the rooms too', () => {
    for (const seed of SEEDS.slice(0, 10)) {
      const branch = { dungeon: 'beach_cave', boss: false, twist: null, prize: null };
      const { guards } = planByPasses(() => designFloor(shipped, descent, 1, { seed, branch }), seed, 1);

      expect(rosterOf('beach_cave', seed).all).toEqual(
        expect.arrayContaining(guards.map(({ monster }) => monster)),
      );
    }
  });
});

describe('twists', () => {
  it('flood the rooms too', () => {
    expect(countOf(twisted('flooded'), 'shallows') - countOf(twisted(null), 'shallows')).toBeGreaterThan(30);
  });

  it('lay nothing that only one tileset can draw', () => {
    const laid = shipped.twists.all.flatMap(({ patches }) =>
      patches ? shipped.tiles.get(patches.tile) : [],
    );
    expect(laid.filter(({ sprite, look }) => !sprite && !look)).toEqual([]);
  });

  it('swap one tile for another', () => {
    const [usual, store] = [twisted(null), twisted('powder_store')];

    expect(countOf(usual, 'pit')).toBeGreaterThan(0);
    expect(countOf(store, 'pit')).toBe(0);
    expect(countOf(store, 'barrel')).toBe(countOf(usual, 'barrel') + countOf(usual, 'pit'));
  });

  it('bring guests', () => {
    expect(twisted('haunted').design.enemies.map(({ id }) => id)).toContain('shade');
  });

  it('never lay what would bar a way', async () => {
    const twist = {
      id: 'walls',
      name: 'Walls',
      description: '.',
      sprite: 'barrel',
      patches: { tile: 'barrel' },
      swaps: [{ tile: 'grass', becomes: 'pit' }],
    };
    const content = await contentWith({ 'twists.json': { version: '1.1', twists: [twist] } });
    const layersWith = (id) => {
      const branch = { dungeon: 'tiny_woods', boss: false, twist: id, prize: null };
      return planByPasses((floor) => designFloor(content, descent, floor, { branch }), 'bar', 2).layers;
    };

    expect(layersWith('walls')).toEqual(layersWith(null));
  });
});

describe('tiers', () => {
  it("keep the rules of those below and the dungeon's own, and add no health", () => {
    const [plain, fourth] = [0, 4].map((tier) => designFloor(shipped, descent, 2, { tier }));

    expect(fourth.rules).toMatchObject({
      growth: { stairsHealing: 0, floorScaling: plain.rules.growth.floorScaling },
      enemies: { markTime: 0.6 },
      lantern: { chargeTime: plain.rules.lantern.chargeTime },
    });
    expect(fourth.elites).toBe(plain.elites + 3);
    expect(fourth.scale).toBe(plain.scale);
  });

  it.each([6, -1, 1.5, Number.NaN])('refuse %d', (tier) => {
    expect(() => begin('tier', { tier })).toThrow('Give a whole number from 0 to 5.');
  });

  it('are refused where there are none', () => {
    expect(() => begin('tier', { dungeon: 'old_crypt', tier: 1 })).toThrow('"old_crypt" has no tiers');
  });
});

it('gives an elite a trait that its kind lacks', () => {
  const game = begin('elite', { tier: 1 });
  const elites = game.run.floor.enemies.filter(({ elite }) => elite);

  expect(elites).toHaveLength(3);
  for (const enemy of elites) {
    const added = Object.keys(shipped.elites.get(enemy.elite).traits);
    expect(Object.keys(monsterOf(game, enemy).traits)).toEqual([
      ...added,
      ...Object.keys(shipped.monsters.get(enemy.monster).traits),
    ]);
  }
});

describe('what it borrows', () => {
  const borrowed = (content, dungeon = 'descent') =>
    new Set(
      SEEDS.flatMap((seed) => routeOf(content, content.dungeons.get(dungeon), seed, [], 15)).map(
        (branch) => branch.dungeon,
      ),
    );

  it('is only core, without the other pack', async () => {
    const { content } = await loadContent(shippedSources.filter(({ name }) => !name.includes('mystery')));
    expect(borrowed(content)).toEqual(new Set(['old_crypt', 'hollow_star']));
  });

  it("takes in a new pack's dungeon", async () => {
    const dungeons = [
      { id: 'cellar', name: 'Cellar', floors: 2, difficulty: 0.5, enemies: ['goblin_scout'] },
    ];
    const content = await contentWith({ 'dungeons.json': { dungeons } });
    const game = SEEDS.map((seed) => begin(seed, { content })).find(
      ({ run }) => run.route[0].dungeon === 'cellar',
    );

    expect(new Set(game.cache.design.guards.map(({ id }) => id))).toEqual(new Set(['goblin_scout']));
  });

  it('is each dungeon in turn for the endless one, which never borrows the Descent', () => {
    expect([...borrowed(shipped, 'endless')]).toEqual(lenders(shipped).map(({ id }) => id));
    expect(borrowed(shipped, 'endless')).not.toContain('descent');
  });

  it('is the same for one seed', () => {
    expect(hashOf(begin('same').run)).toBe(hashOf(begin('same').run));
  });
});
