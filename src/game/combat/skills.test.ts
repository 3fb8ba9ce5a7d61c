import { describe, expect, it } from 'vitest';
import { stage, stageContent } from '../../../test/support/stage.ts';

const ROOM = `
  ###############
  #efg..........#
  #h@ab.c.....d.#
  #i.j..........#
  ###############`;

const unaware = { alert: false };
const SEEDS = Array.from({ length: 300 }, (_, index) => `seed ${index}`);

/** The first seed's scene in which the skill does not graze. */
function hitWith(skill, picture = ROOM, options = {}) {
  for (const seed of SEEDS) {
    const scene = stage(picture, { ...options, seed }).use(skill, 'east');
    if (
      scene.all('unharmed').every(({ why }) => why !== 'missed') &&
      !scene.all('damaged').some(({ graze }) => graze)
    )
      return scene;
  }
  throw new Error(`${skill} always grazes`);
}

/** A knockback may crash one enemy into another, which is no part of the skill's own damage. */
function lostToSkill(scene, letter) {
  const isIt = ({ who, cause }) => who.id === scene.enemies[letter].id && cause.kind === 'skill';
  return scene.all('damaged').find(isIt)?.amount ?? 0;
}

function reached(scene) {
  return Object.keys(scene.enemies)
    .filter((letter) => lostToSkill(scene, letter) > 0 || scene.statuses(letter).length > 0)
    .sort()
    .join('');
}

describe('the sixteen skills', () => {
  // The hero's attack is 15 and a dummy has no defense, so damage is one and a half times the power.
  it.each([
    ['thunder_shock', 'abc', 15, 10],
    ['spark', 'a', 21, 15],
    ['thunder_wave', 'ab', 0, 15],
    ['sonic_boom', 'abc', 15, 18],
    ['selfdestruct', 'aefghij', 45, 3],
    ['string_shot', 'ab', 0, 20],
    ['bug_bite', 'a', 15, 18],
    ['gust', 'ab', 15, 20],
    ['quick_attack', 'a', 12, 10],
    ['tackle', 'a', 12, 25],
    ['water_gun', 'abc', 18, 18],
    ['rock_throw', 'ab', 18, 15],
    ['wing_attack', 'a', 18, 20],
    ['leech_life', 'a', 15, 12],
    ['poison_sting', 'ab', 12, 20],
    ['supersonic', 'abc', 0, 15],
  ])('%s reaches %s for %i, and has %i PP', (skill, letters, damage, pp) => {
    const scene = hitWith(skill);

    expect(reached(scene)).toBe(letters);
    expect(lostToSkill(scene, 'a')).toBe(damage);
    expect(scene.hero.skills[0].pp).toBe(pp - 1);
  });

  const DUEL = `
    #######
    #@a...#
    #######`;

  it.each(['thunder_wave', 'string_shot', 'supersonic'])('%s paralyses', (skill) => {
    expect(hitWith(skill, DUEL).statuses('a')).toEqual(['paralysis']);
  });

  it.each(['thunder_shock', 'spark'])(
    '%s grazes one time in ten, for half and with no effect, and three whole hits in ten paralyse',
    (skill) => {
      const scenes = SEEDS.map((seed) => stage(DUEL, { seed }).use(skill));
      const grazes = scenes.filter((scene) => scene.all('damaged')[0].graze);
      const hits = scenes.filter((scene) => !grazes.includes(scene));
      const paralysing = hits.filter((scene) => scene.statuses('a').includes('paralysis'));

      expect(grazes[0].lost('a')).toBe(Math.floor(hits[0].lost('a') / 2));
      expect(grazes.flatMap((scene) => scene.statuses('a'))).toEqual([]);
      expect(hits.length / SEEDS.length).toBeCloseTo(0.9, 1);
      expect(paralysing.length / hits.length).toBeGreaterThan(0.22);
      expect(paralysing.length / hits.length).toBeLessThan(0.38);
    },
  );

  it.each(['gust', 'tackle'])('%s knocks back', (skill) => {
    expect(hitWith(skill, DUEL).row()).toBe('#@.a..#');
  });

  it('sonic_boom is louder than a fight', () => {
    expect(hitWith('sonic_boom', DUEL).all('noise')[0].steps).toBe(12);
    expect(hitWith('water_gun', DUEL).all('noise')[0].steps).toBe(7);
  });

  it('selfdestruct takes 1.2 s, and a third of its user', () => {
    const scene = stage(DUEL, { hero: { skills: [{ id: 'selfdestruct', pp: 3 }] } });

    scene.tick({ type: 'skill', slot: 0 }).until(() => scene.lost('a') > 0);

    expect(scene.run.tick).toBe(72);
    expect(scene.lost('@')).toBe(33);
  });

  it('quick_attack frees the hero sooner than a strike does', () => {
    expect(stage(DUEL).use('quick_attack').run.tick).toBe(21);
    expect(stage(DUEL).strike().run.tick).toBe(27);
  });

  it('leech_life gives back half of what it takes', () => {
    expect(hitWith('leech_life', DUEL, { hero: { health: 50 } }).hero.health).toBe(58);
  });

  it('poison_sting goes on hurting once a second, six times', () => {
    const scene = hitWith('poison_sting', DUEL).wait(10);

    expect(scene.lost('a')).toBe(12 + 6);
    expect(scene.statuses('a')).toEqual([]);
  });
});

describe('ranges', () => {
  it('pierces the first enemy and stops at the wall', () => {
    const picture = `
      #######
      #@ab#c#
      #######`;

    expect(hitWith('water_gun', picture).hurt()).toEqual(['a', 'b']);
  });

  it("ends the hero's line after five cells", () => {
    const picture = `
      ##############
      #@....ab.....#
      ##############`;

    expect(hitWith('water_gun', picture).hurt()).toEqual(['a']);
  });

  it('goes round a corner with Around, but not between two walls', () => {
    const scene = stage(`
      #####
      #b#a#
      ##@.#
      #####`);

    expect(scene.use('flare').hurt()).toEqual(['a']);
  });

  it('fires a cross four ways, and misses the diagonals', () => {
    const picture = `
      #####
      #.ae#
      #b@c#
      #.d.#
      #####`;

    expect(reached(hitWith('crossfire', picture))).toBe('abcd');
  });

  it('spares the neighbours with a ring', () => {
    const scene = stage(`
      #######
      #@abcd#
      #######`);

    expect(scene.use('toll').hurt()).toEqual(['b', 'c']);
  });

  it('drops a lob on the nearest enemy and those beside it, whichever way the hero faces', () => {
    const scene = stage(`
      ########
      #c.ba.@#
      ########`);

    expect(scene.use('star_fall', 'east').hurt()).toEqual(['b', 'a']);
  });
});

describe('PP and accuracy', () => {
  const DUEL = `
    ####
    #@a#
    ####`;

  it('refuses a skill with no PP left, and an empty slot, at no cost in time', () => {
    const scene = stage(DUEL, { hero: { skills: [{ id: 'spark', pp: 0 }] } });

    scene.do({ type: 'skill', slot: 0 }).do({ type: 'skill', slot: 3 });

    expect(scene.all('refused').map(({ why }) => why)).toEqual(['noPp', 'noSkill']);
    expect(scene.run.tick).toBe(2);
  });

  it('never misses an enemy that is not alert', () => {
    const missed = SEEDS.filter(
      (seed) => stage(DUEL, { seed, a: unaware }).use('supersonic').statuses('a').length === 0,
    );

    expect(missed).toEqual([]);
  });
});

const content = await stageContent({
  'monsters.json': [
    { id: 'gunner', extends: 'dummy', skills: ['starlight'], stats: { skillCooldown: 60 } },
    { id: 'biter', extends: 'dummy', skills: ['quick_attack'], stats: { attackRange: 1, skillCooldown: 60 } },
  ],
});

describe("an enemy's skill", () => {
  const GALLERY = `
    #######
    #@.b.a#
    #.#####
    #######`;

  it('marks a line for 0.9 s, and hits its own allies too', () => {
    const scene = stage(GALLERY, { content, a: 'gunner' }).tick();
    const [mark] = scene.seen.marks;

    expect(mark.landsAt - mark.startsAt).toBe(54);
    expect(mark.cells.map(({ x }) => x)).toEqual([4, 3, 2, 1]);
    expect(scene.wait(0.85).lost('@')).toBe(0);
    expect(scene.wait(0.05).lost('@')).toBe(16);
    expect(scene.hurt()).toEqual(['b']);
  });

  it.each([
    ['shows the part of its mark that lies behind smoke', 'smoke', [6, 5, 4, 3, 2, 1]],
    ['marks nothing behind a shut door', 'door', [6, 5, 4, 3]],
  ])('%s', (_, tile, marked) => {
    const options = { content, a: 'gunner', tiles: { D: tile } };
    const { marks } = stage('#########\n#..D.@.a#\n#########', options).tick().seen;

    expect(marks[0].cells.map(({ x }) => x)).toEqual(marked);
  });

  it('can be dodged', () => {
    const scene = stage(GALLERY, { content, a: 'gunner' }).tick().walk('south').wait(2);

    expect(scene.lost('@')).toBe(0);
    expect(scene.all('unharmed')).toMatchObject([{ why: 'dodged' }]);
  });

  it('comes first, marked for 0.75 s, with plain blows after it', () => {
    const picture = `
      ####
      #@a#
      ####`;
    const scene = stage(picture, { content, a: 'biter' }).wait(3.2);

    expect(scene.all('skillMarked')[0].landsAt).toBe(1 + 45);
    expect(scene.all('damaged').map(({ cause }) => cause.kind)).toEqual(['skill', 'blow', 'blow']);
  });

  it('is broken off by a knockback', () => {
    const picture = `
      #####
      #@a.#
      #####`;
    const scene = stage(picture, { content, a: 'biter' }).tick().use('bell_ring').wait(1);

    expect(scene.lost('@')).toBe(0);
  });
});
