import { describe, expect, it } from 'vitest';
import { contentWith } from '../../../test/support/content.ts';
import { stage, stageContent } from '../../../test/support/stage.ts';
import { plainStart, startRun } from '../start.ts';
import { countAwake } from './budget.ts';
import { waitingFor } from './director.ts';

const content = await stageContent({
  'monsters.json': [
    { id: 'mouse', extends: 'dummy', stats: { maxHealth: 1 }, loot: { goldMin: 3, goldMax: 3 } },
  ],
  'encounters.json': { encounters: [{ id: 'default', enemies: ['mouse'] }] },
});

const reasons = (scene) => scene.run.floor.points.map((point) => waitingFor(scene.game, point));

/** Seven points, all round a corner and 11 to 15 steps off. */
const WARREN = `
  ###############
  #@#############
  #.#############
  #.........1234#
  ##########567##
  ###############`;

const ONE_POINT = `
  #########
  #@#######
  #......1#
  #########`;

/** Kills every enemy without moving the hero. */
function poisonAll(scene) {
  for (const enemy of scene.run.floor.enemies)
    enemy.statuses = [{ name: 'poison', endsAt: scene.run.tick + 1, strength: 1 }];
  scene.tick();
}

describe('the budget', () => {
  it('spawns at once, and then no oftener than every 5 s', () => {
    const scene = stage(WARREN, { content });
    const ticks = [1, 2, 3].map((count) => scene.until(() => scene.run.floor.spawned === count).run.tick);

    expect(ticks).toEqual([6, 306, 606]);
    expect(reasons(scene)).toContain('cooldown');
  });

  it('keeps no more than 5 awake', () => {
    const scene = stage(WARREN, { content }).wait(60);

    expect(scene.run.floor.enemies).toHaveLength(5);
    expect(reasons(scene).filter((reason) => reason === 'awake')).toHaveLength(2);
  });

  it('spawns nothing while 2 enemies are within 10 steps', () => {
    const picture = `
      ##########
      #@########
      #.....123#
      ##########`;
    const scene = stage(picture, { content }).wait(60);

    expect(reasons(scene)).toEqual(['occupied', 'occupied', 'nearby']);
  });

  it('spawns 30 in a maze, all told', () => {
    const scene = stage(WARREN, { content });

    for (let second = 0; second < 400; second++) poisonAll(scene.wait(1));

    expect(scene.all('enemySpawned')).toHaveLength(30);
    expect(new Set(reasons(scene))).toEqual(new Set(['total']));
  });
});

describe('a spawn point', () => {
  it('waits while it is near, in sight or far', () => {
    const picture = `
      ####################
      #@....1.2..........#
      #.##################
      #...............3..#
      ####################`;
    const scene = stage(picture, { content }).wait(1);

    expect(reasons(scene)).toEqual(['tooNear', 'inSight', 'tooFar']);
  });

  it('counts as in sight even with the lantern shut', () => {
    const picture = `
      ##########
      #@......1#
      ##########`;

    expect(reasons(stage(picture, { content, hero: { shuttered: true } }).wait(1))).toEqual(['inSight']);
  });

  it('stays quiet once the hero has walked on it', () => {
    const picture = `
      #########
      #@1######
      #.......#
      #########`;
    const scene = stage(picture, { content }).walk('east').walk('south').walk('east', 5).wait(60);

    expect(reasons(scene)).toEqual(['walkedOn']);
  });

  it('is armed again 45 s after its enemy dies, and the next one gives nothing', () => {
    const scene = stage(ONE_POINT, { content }).wait(1);

    poisonAll(scene);
    expect(scene.hero.gold).toBe(3);
    expect(reasons(scene.wait(44.8))).toEqual(['resting']);
    expect(reasons(scene.wait(0.4))).toEqual(['occupied']);

    const { experience } = scene.hero;
    poisonAll(scene);
    expect(scene.hero).toMatchObject({ gold: 3, experience });
  });
});

describe('dormancy', () => {
  const ROAD = `
    ##########################################
    #1########################################
    #......@.................................#
    ##########################################`;

  it('frees the place of an enemy left over 25 steps behind, which wakes as it was', () => {
    const scene = stage(ROAD, { content }).wait(1);
    const [enemy] = scene.run.floor.enemies;

    expect(countAwake(scene.walk('east', 18).wait(1).game)).toBe(1);
    expect(countAwake(scene.walk('east').wait(1).game)).toBe(0);

    const asleep = structuredClone(enemy);
    expect(scene.wait(20).run.floor.enemies).toEqual([asleep]);
    expect(countAwake(scene.walk('west').wait(0.2).game)).toBe(1);
  });

  it('never takes an alert enemy', () => {
    const scene = stage(ROAD.replace('1', 'a'), { content }).walk('east', 30);

    expect(scene.enemies.a.dormant).toBe(false);
  });

  it('lets a nearer sleeper take the place of a farther idler when the budget is full', async () => {
    const tight = await stageContent({
      'encounters.json': { encounters: [{ id: 'default', enemies: ['dummy'], budget: { awake: 1 } }] },
    });
    const picture = `
      ########################################
      #1###################################2##
      #......@...............................#
      ########################################`;
    const scene = stage(picture, { content: tight }).wait(1).walk('east', 21).wait(6);
    const dormant = () => scene.run.floor.enemies.map((enemy) => enemy.dormant);

    expect(dormant()).toEqual([true, false]);
    scene.walk('west', 7).wait(1);
    expect(dormant()).toEqual([true, false]);
    scene.walk('west', 4).wait(1);
    expect(dormant()).toEqual([false, true]);
  });
});

it('leaves a boss its place among the bodies, before any guard near the start wakes', async () => {
  const cramped = await contentWith({
    'encounters.json': { encounters: [{ id: 'default', budget: { bodies: 1 } }] },
    'dungeons.json': { dungeons: [{ id: 'old_crypt', floors: 1 }] },
  });

  for (let seed = 0; seed < 10; seed++) {
    const { floor } = startRun(cramped, plainStart(cramped, { dungeon: 'old_crypt', seed })).run;
    expect(floor.enemies.filter(({ dormant }) => !dormant)).toMatchObject([{ boss: true }]);
  }
});
