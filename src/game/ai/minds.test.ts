import { describe, expect, it } from 'vitest';
import { stage, stageContent } from '../../../test/support/stage.ts';
import { spawnEnemy } from '../director/spawn.ts';

const content = await stageContent({
  'monsters.json': [
    { id: 'sentry', extends: 'dummy', stats: { detectionRange: 6 } },
    {
      id: 'walker',
      extends: 'dummy',
      stats: {
        maxHealth: 30,
        moveSpeed: 2.5,
        attackDamage: 0,
        attackRange: 1,
        detectionRange: 6,
        attackCooldown: 1.5,
      },
      ai: { aggroRadius: 7, chaseSpeed: 3.5, giveUpTime: 5 },
    },
    { id: 'bowman', extends: 'walker', archetype: 'Ranged', skills: ['bone_arrow'] },
    { id: 'rover', extends: 'walker', ai: { behavior: 'Aggressive' } },
    { id: 'keeper', extends: 'walker', ai: { behavior: 'Defensive', aggroRadius: 3 } },
    {
      id: 'coward',
      extends: 'walker',
      stats: { maxHealth: 40 },
      traits: { shield: { health: 5 }, regenerate: { health: 4, delay: 1 } },
      ai: { tree: 'run_when_hurt' },
    },
  ],
  'behaviors.json': [
    {
      id: 'run_when_hurt',
      root: {
        first: [
          { name: 'flee', when: { healthBelow: 0.9 }, first: [{ do: 'backOff' }, { do: 'standGround' }] },
          { use: 'patrol_melee' },
        ],
      },
    },
  ],
});

const sentry = (facing) => ({ monster: 'sentry', alert: false, facing });
const awareness = (scene, letter = 'a') => scene.enemies[letter].mind.awareness;

describe('noticing', () => {
  const HALL = `
    ##########
    #@.....a.#
    ##########`;

  it('is suspicious for 0.4 s, and then alert', () => {
    const scene = stage(HALL, { content, a: sentry('west') }).tick();

    expect(awareness(scene)).toBe('suspicious');
    expect(awareness(scene.wait(23 / 60))).toBe('suspicious');
    expect(awareness(scene.tick())).toBe('alert');
    expect(scene.all('enemyDetectedHero')).toHaveLength(1);
  });

  it('sees nothing behind it, or past its range', () => {
    expect(awareness(stage(HALL, { content, a: sentry('east') }).wait(1))).toBe('unaware');
    expect(awareness(stage(HALL.replace('a.', '.a'), { content, a: sentry('west') }).wait(1))).toBe(
      'unaware',
    );
  });

  it('notices a shut lantern only within 2 cells', () => {
    const scene = stage(HALL, { content, a: sentry('west'), hero: { shuttered: true } });

    expect(awareness(scene.walk('east', 3))).toBe('unaware');
    expect(scene.seen.enemies[0].watching.map(({ x }) => x)).toEqual([6, 5]);
    expect(awareness(scene.walk('east').wait(0.1))).toBe('alert');
  });

  it('only searches if the hero ducks away in time', () => {
    const picture = `
      ########
      #@....a#
      #.######
      ########`;

    expect(
      awareness(
        stage(picture, { content, a: sentry('west') })
          .tick()
          .walk('south')
          .wait(0.3),
      ),
    ).toBe('searching');
  });

  it('turns at once to a footfall within 3 steps, but not to one through a wall', () => {
    const picture = `
      #######
      #@...a#
      #######
      #.b...#
      #######`;
    const scene = stage(picture, { content, a: sentry('east'), b: sentry('east') });

    scene.tick({ type: 'move', direction: 'east' });

    expect([scene.enemies.a.facing, scene.enemies.b.facing]).toEqual(['west', 'east']);
  });

  it('rouses allies within its aggroRadius in steps', () => {
    const picture = `
      ################
      #@.....a.......#
      ########.#####.#
      ########b#####c#
      ################`;
    const scene = stage(picture, { content, a: sentry('west'), b: sentry('south'), c: sentry('south') }).wait(
      1,
    );

    expect([awareness(scene, 'b'), awareness(scene, 'c')]).toEqual(['alert', 'unaware']);
  });
});

describe('patrols', () => {
  const cells = (...xs) => xs.map((x) => ({ x, y: 3 }));
  const BEAT = `
    #########
    #@......#
    #######.#
    #a.....b#
    #########`;

  it('walk their loop at half of moveSpeed, with a pause of 1 to 3 s at each node', () => {
    const scene = stage(BEAT.replace('b', '.'), {
      content,
      a: { monster: 'walker', alert: false, patrol: cells(1, 6) },
    });
    const { a } = scene.enemies;
    const tickAt = (x) => scene.until(() => a.x === x).run.tick;

    const [second, third, end, back] = [tickAt(2), tickAt(3), tickAt(6), tickAt(5)];
    expect(third - second).toBe(60 / 1.25);
    expect(back - end - 48).toBeGreaterThanOrEqual(60);
    expect(back - end - 48).toBeLessThanOrEqual(180);
    expect(tickAt(1)).toBeGreaterThan(back);
  });

  it('squeeze past each other in a corridor', () => {
    const role = (patrol) => ({ monster: 'walker', alert: false, patrol });
    const scene = stage(BEAT, { content, a: role(cells(1, 7)), b: role(cells(7, 1)) });

    scene.until(() => scene.enemies.a.x === 7, 15);

    expect(scene.enemies.b.x).toBeLessThan(4);
  });

  it('chase, give up, search the last known cell, and go back to their loop', () => {
    const picture = `
      ################
      #a....@#########
      ######.#########
      ######.........#
      ##############.#
      ##############.#
      ################`;
    const patrol = [
      { x: 1, y: 1 },
      { x: 3, y: 1 },
    ];
    const scene = stage(picture, { content, a: { monster: 'walker', patrol } });
    const { a } = scene.enemies;

    scene.do({ type: 'move', direction: 'south' }).do({ type: 'shutter' });
    const lostAt = { x: scene.hero.x, y: scene.hero.y };
    Object.assign(scene.hero, { x: 14, y: 4 });
    scene.walk('south').until(() => awareness(scene) !== 'alert');

    expect(scene.run.tick - a.mind.lastSawAt).toBe(5 * 60);
    expect(a).toMatchObject(lostAt);
    expect(scene.all('encounterResolved')).toMatchObject([{ how: 'escaped' }]);

    scene.until(() => a.mind.branch.includes('goHome')).until(() => a.mind.branch.at(-1) === 'patrol');
    expect(a).toMatchObject({ x: 3, y: 1, mind: { awareness: 'unaware' } });
  });
});

describe('behaviours', () => {
  const FAR_ROUND_A_CORNER = `
    #############
    #@###########
    #..........a#
    #############`;

  it('Aggressive roams toward a noise that a Patrol does not hear', () => {
    const after = (monster) =>
      stage(FAR_ROUND_A_CORNER, { content, a: { monster, alert: false, patrol: [{ x: 11, y: 2 }] } })
        .wait(0.1)
        .strike()
        .wait(6).enemies.a.x;

    expect(after('walker')).toBe(11);
    expect(after('rover')).toBeLessThan(9);
  });

  it('Defensive never strays past its aggroRadius, and goes back to its post', () => {
    const picture = `
      ############
      #.......@.a#
      ############`;
    const scene = stage(picture, { content, a: 'keeper' }).walk('west', 3).wait(2);

    expect(scene.row()).toBe('#....@.a...#');
    scene.walk('west', 4).do({ type: 'shutter' }).wait(15);
    expect(scene.enemies.a.x).toBe(10);
  });
});

describe('archetypes', () => {
  it('a second chaser goes round the loop, and arrives from behind', () => {
    const picture = `
      #########
      #..@.ab.#
      #.#####.#
      #.......#
      #########`;
    const scene = stage(picture, { content, a: 'walker', b: 'walker' }).wait(6);

    expect(scene.row()).toBe('#.b@a...#');
  });

  it('a second chaser queues where there is no loop', () => {
    const picture = `
      #########
      #@...a.b#
      #########`;

    expect(stage(picture, { content, a: 'walker', b: 'walker' }).wait(3).row()).toBe('#@ab....#');
  });

  it('a ranged enemy lines up its shot', () => {
    const picture = `
      ########
      #@.....#
      #.....a#
      ########`;
    const scene = stage(picture, { content, a: 'skeleton_archer' });

    scene.until(() => scene.seen.marks.length > 0, 2);

    expect(scene.row()).toBe('#@....a#');
  });

  it('a ranged enemy backs off between shots', () => {
    const picture = `
      ########
      #@.a...#
      ########`;

    expect(stage(picture, { content, a: 'bowman' }).wait(2.5).row()).toBe('#@..a..#');
  });

  const CHAPEL = `
    #########
    #@...ba.#
    #.......#
    #########`;

  it('a caster summons up to its limit, and those give no reward', () => {
    const scene = stage(CHAPEL, { content, a: 'necromancer', hero: { health: 9999, maxHealth: 9999 } });
    // Its own bolts thin them out, so they are counted every second.
    const counts = Array.from({ length: 30 }, () =>
      scene.wait(1).run.floor.enemies.filter((enemy) => enemy.monster === 'wisp'),
    );

    expect(Math.max(...counts.map((wisps) => wisps.length))).toBe(2);
    expect(counts.flat().filter(({ rewards }) => rewards)).toEqual([]);
  });

  it('a caster heals, shields and quickens its allies, and not the hero', () => {
    const hero = { health: 5000, maxHealth: 9999 };
    const healer = stage(CHAPEL, { content, a: 'necromancer', hero });
    const warder = stage(CHAPEL, { content, a: 'void_caster', hero });

    healer.enemies.b.health = 50;
    expect(
      new Set(
        healer
          .wait(20)
          .all('healed')
          .map(({ who }) => who.id),
      ),
    ).not.toContain(0);
    expect(healer.all('healed').map(({ who }) => who.monster)).toContain('dummy');

    warder.wait(6);
    expect(warder.flags('b')).toEqual(['SHIELDED']);
    expect(warder.statuses('b')).toEqual(['haste']);
    expect(warder.hero.shield).toBe(0);
  });

  it('summons nobody beyond the cap of 24 bodies', () => {
    const picture = `
      ############################
      #@...a.....................#
      #..........................#
      ############################`;
    const scene = stage(picture, { content, a: 'necromancer' });
    for (let x = 2; x < 25; x++)
      spawnEnemy(scene.game, { monster: 'dummy', at: { x, y: 2 }, origin: 'test' });

    expect(scene.wait(10).run.floor.enemies).toHaveLength(24);
  });
});

describe('a monster from a pack of its own', () => {
  it('follows a new tree, with two traits together', () => {
    const picture = `
      #########
      #@a.....#
      #########`;
    const scene = stage(picture, { content, a: 'coward' });
    const { a } = scene.enemies;

    expect(scene.flags('a')).toEqual(['SHIELDED']);
    scene.strike().until(() => a.x === 4, 2);
    expect(scene.lost('a')).toBeGreaterThan(0);
    expect(a.mind.branch).toEqual(['run_when_hurt', 'flee', 'backOff']);

    scene.wait(4);
    expect(scene.lost('a')).toBe(0);
    expect(scene.row()).toBe('#@a.....#');
  });
});
