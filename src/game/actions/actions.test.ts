import { describe, expect, it } from 'vitest';
import { stage } from '../../../test/support/stage.ts';

const refusals = (scene) => scene.all('refused').map(({ why }) => why);

const HALL = `
  #############
  #@..........#
  #############`;

describe('walking', () => {
  it('covers four cells a second, and restores nothing', () => {
    const scene = stage(HALL, { hero: { health: 50 } }).walk('east', 4);

    expect(scene.run.tick).toBe(60);
    expect(scene.hero).toMatchObject({ x: 5, health: 50 });
  });

  it('only turns the hero at a wall', () => {
    const scene = stage(HALL).walk('north');

    expect(scene.hero).toMatchObject({ x: 1, y: 1, facing: 'north' });
    expect(refusals(scene)).toEqual(['wall']);
  });

  it('takes no command while the hero is busy', () => {
    const move = { type: 'move', direction: 'east' };

    expect(stage(HALL).tick(move).tick(move).hero.x).toBe(2);
  });

  it('is three quarters as fast, and silent, with the lantern shut, which cuts sight to 3', () => {
    const scene = stage(HALL).do({ type: 'shutter' }).walk('east', 2);

    expect(scene.run.tick).toBe(1 + 40);
    expect(scene.all('noise')).toEqual([]);
    expect(scene.seen.hero.sight).toBe(3);
    expect(stage(HALL).walk('east').all('noise')).toMatchObject([{ steps: 3 }]);
  });
});

describe('the vault', () => {
  const vault = { type: 'vault', direction: 'east' };

  it('clears one enemy, and then needs 4 s', () => {
    const scene = stage(`
      #######
      #@a.b.#
      #######`);

    expect(scene.do(vault).do(vault).row()).toBe('#.a@b.#');
    expect(refusals(scene)).toEqual(['vaultNotReady']);
    expect(scene.wait(3.7).do(vault).row()).toBe('#.a.b@#');
  });

  it('goes round a corner if it must', () => {
    const scene = stage(`
      ####
      #@a#
      ##.#
      ####`);

    expect(scene.do(vault).hero).toMatchObject({ x: 2, y: 2, facing: 'south' });
  });

  it('says why it cannot', () => {
    const crowded = stage(`
      #####
      #@ab#
      #####`);

    expect(refusals(crowded.do(vault))).toEqual(['noRoomToLand']);
    expect(refusals(stage(HALL).do(vault))).toEqual(['nothingToVault']);
  });

  it('clears a trap without springing it', () => {
    const scene = stage(`
      #####
      #@^.#
      #####`).do(vault);

    expect(scene.hero).toMatchObject({ x: 3, health: 100 });
  });
});

describe('items', () => {
  it('heal, but are not wasted at full health', () => {
    const whole = stage(HALL).useItem('health_potion_small');
    const wounded = stage(HALL, { hero: { health: 10 } }).useItem('health_potion_small');

    expect(refusals(whole)).toEqual(['noUse']);
    expect(whole.hero.bag).toHaveLength(1);
    expect(wounded.hero).toMatchObject({ health: 35, bag: [] });
  });

  it('cannot be used if the bag has none', () => {
    expect(refusals(stage(HALL).do({ type: 'item', item: 'powder_bomb' }))).toEqual(['noItem']);
  });

  it('refill PP up to the full amount', () => {
    const skills = [
      { id: 'spark', pp: 0 },
      { id: 'flare', pp: 9 },
    ];

    expect(stage(HALL, { hero: { skills } }).useItem('lamp_tonic').hero.skills).toMatchObject([
      { pp: 5 },
      { pp: 10 },
    ]);
  });

  it('make their noise where a decoy lands', () => {
    expect(stage(HALL).useItem('tin_decoy').all('noise')).toMatchObject([{ at: { x: 9, y: 1 }, steps: 12 }]);
  });

  it('reveal the whole floor, to 100%', () => {
    const scene = stage(HALL);

    expect(scene.seen.explored).toBeLessThan(1);
    expect(scene.useItem('floor_map').seen.explored).toBe(1);
  });

  it('open an inner wall with a pick, loudly, but never the border', () => {
    const scene = stage(`
      #####
      #@#.#
      #####`);

    expect(refusals(scene.useItem('miners_pick', 'north'))).toEqual(['noUse']);
    expect(scene.useItem('miners_pick', 'east').walk('east', 2).row()).toBe('#..@#');
    expect(scene.all('noise')[0].steps).toBe(14);
    expect(scene.seen.explored).toBe(1);
  });

  it('cure', () => {
    const statuses = [{ name: 'poison', endsAt: 600, strength: 1 }];

    expect(stage(HALL, { hero: { statuses } }).useItem('antidote').statuses('@')).toEqual([]);
  });

  it('let smoke turn a fight back into an ambush', () => {
    const scene = stage(`
      ####
      #@a#
      ####`);

    expect(scene.useItem('smoke_pellet').strike().lost('a')).toBe(30);
    expect(scene.statuses('@')).toEqual([]);
  });
});

describe('skills that move someone', () => {
  const LANE = `
    #########
    #..@a...#
    #########`;

  it.each([
    ['run_through', '#...a.@.#'],
    ['parting_shot', '#@..a...#'],
    ['turnabout', '#..a@...#'],
    ['breaker', '#..@...a#'],
  ])('%s ends as %s', (skill, row) => {
    expect(stage(LANE).use(skill).row()).toBe(row);
  });

  it('pulls an enemy in, up to the hero', () => {
    const picture = `
      ######
      #@..a#
      ######`;

    expect(
      stage(picture, { a: { alert: false } })
        .use('vine_hook')
        .row(),
    ).toBe('#@a..#');
  });

  it('cannot shift a boss', () => {
    expect(
      stage(LANE, { a: { boss: true } })
        .use('breaker')
        .row(),
    ).toBe('#..@a...#');
  });
});
