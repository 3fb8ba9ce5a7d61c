import { describe, expect, it } from 'vitest';
import { shipped } from '../../../test/support/content.ts';
import { stage } from '../../../test/support/stage.ts';
import { rowsOf } from '../../core/grid.ts';
import { hashOf } from '../../core/hash.ts';
import { Fog } from '../../world/fog.ts';
import { generateMaze } from '../../world/maze.ts';
import { findNodes } from '../../world/nodes.ts';
import { plainStart, startRun } from '../start.ts';
import { step } from '../step.ts';

const start = (dungeon, seed = 'abc') => startRun(shipped, plainStart(shipped, { dungeon, seed }));
const jump = (game, floor) => step(game, { type: 'test', action: 'floor', floor });

describe('a floor', () => {
  it('is the maze that the library gives for the seed', () => {
    expect(rowsOf(start('classic_maze').cache.grid)).toEqual(rowsOf(generateMaze({ seed: 'abc' }).grid));
  });

  it('is the same whatever happened above it', () => {
    const [direct, roundabout] = [start('beach_cave'), start('beach_cave')];

    jump(roundabout, 2);
    for (let tick = 0; tick < 120; tick++) step(roundabout, { type: 'strike' });
    for (const game of [direct, roundabout]) jump(game, 3);

    const layout = ({ run: { floor } }) =>
      hashOf([floor.number, floor.layers, floor.things, floor.hiddenTraps, floor.exit]);
    expect(layout(roundabout)).toBe(layout(direct));
  });

  it('has a prize in every dead end', () => {
    const maze = generateMaze({ seed: 'abc' });
    const { things } = start('classic_maze').run.floor;
    const isAt = (cell) => (other) => other.x === cell.x && other.y === cell.y;
    const deadEnds = findNodes(maze).deadEnds.filter((cell) => ![maze.start, maze.exit].some(isAt(cell)));

    expect(deadEnds.length).toBeGreaterThan(10);
    for (const cell of deadEnds) expect(['coins', 'item']).toContain(things.find(isAt(cell)).kind);
  });

  it('grows from 21 to 29 in Beach Cave', () => {
    const game = start('beach_cave');
    const sides = [1, 2, 3, 4, 5].map((floor) => jump(game, floor) && game.run.floor.width);

    expect(sides).toEqual([21, 23, 25, 27, 29]);
  });

  it("scales enemies' health and attack by difficulty and depth, but not their defense", () => {
    const game = start('thunderwave_cave');

    jump(game, 3);
    step(game, { type: 'test', action: 'spawn', monster: 'geodude' });

    const { maxHealth, attackDamage, defense } = shipped.monsters.get('geodude').stats;
    const geodude = game.run.floor.enemies.find((enemy) => enemy.monster === 'geodude');
    expect(geodude).toMatchObject({ maxHealth: Math.round(maxHealth * 1.3 * 1.2), defense });
    expect(geodude.attack).toBeCloseTo(attackDamage * 1.3 * 1.2);
  });

  it('borrows each biome in turn in the endless dungeon, with its boss', () => {
    const game = start('endless');
    const floors = [3, 6, 9, 12, 15, 16].map((floor) => {
      jump(game, floor);
      return [game.cache.design.biome.id, game.run.floor.enemies.some((enemy) => enemy.boss)];
    });

    expect(floors).toEqual([
      ['forest', true],
      ['sea', true],
      ['electric', true],
      ['crypt', true],
      ['void', true],
      ['forest', false],
    ]);
  });
});

describe('fog', () => {
  const BEND = `
    #######
    #@.$.a#
    #.#####
    #.#####
    #..b###
    #######`;
  const fogAt = ({ seen: { map } }, x, y) => map.fog[y * map.width + x];

  it('has three states, and remembers things but not enemies', () => {
    const scene = stage(BEND, { a: { alert: false, facing: 'east' }, b: { alert: false, facing: 'east' } });

    expect([fogAt(scene, 5, 1), fogAt(scene, 3, 4)]).toEqual([Fog.VISIBLE, Fog.UNEXPLORED]);
    expect(scene.seen.enemies).toMatchObject([{ x: 5 }]);

    scene.walk('south', 3);
    expect([fogAt(scene, 5, 1), fogAt(scene, 3, 4)]).toEqual([Fog.EXPLORED, Fog.VISIBLE]);
    expect(scene.seen.enemies).toMatchObject([{ x: 3, y: 4 }]);
    expect(scene.seen.things).toMatchObject([{ kind: 'coins' }]);
  });

  it('lets an unseen enemy within 9 steps be heard', () => {
    const picture = `
      ############
      #@##########
      #........ab#
      ############`;

    expect(stage(picture).seen.ripples).toMatchObject([{ x: 9, steps: 9 }]);
  });

  it('leans the flame toward the stairs at a junction, once 40% is explored', () => {
    const scene = stage(`
      #############
      #.@.#.......#
      ##.##.#####.#
      ##....#>....#
      #############`);

    expect(scene.seen.flame).toBeNull();
    expect(scene.useItem('floor_map').seen.flame).toBe('south');
    expect(scene.all('flameLeans')).toHaveLength(1);
    expect(scene.walk('west').seen.flame).toBeNull();
  });
});

describe('triggers', () => {
  const TRAPPED = `
    #######
    #@..^.#
    #######`;

  it('show a trap within 6 cells of an open lantern only', () => {
    const far = '###########\n#@......^.#\n###########';

    expect(stage(far).seen.things).toEqual([]);
    expect(stage(far).walk('east').seen.things).toMatchObject([{ kind: 'trap' }]);
    expect(stage(far, { hero: { shuttered: true } }).walk('east', 6).seen.things).toEqual([]);
  });

  it('fire once', () => {
    expect(stage(TRAPPED).walk('east', 4).walk('west', 2).lost('@')).toBe(16);
  });

  it('hurt an enemy that is knocked onto them', () => {
    const scene = stage(`
      #######
      #@a^..#
      #######`).use('breaker');

    expect(scene.row()).toBe('#@.a..#');
    expect(scene.lost('a')).toBe(16 + 16);
  });

  it('give gold and an item from a chest', () => {
    const scene = stage(
      `
      #####
      #@$&#
      #####`,
      { hero: { bag: [] } },
    ).walk('east', 2);

    expect(scene.hero.gold).toBe(5 + 12);
    expect(scene.hero.bag).toHaveLength(1);
    expect(scene.seen.things).toEqual([]);
  });

  it('stop the clock for an event, until an option that the hero can afford is chosen', () => {
    const scene = stage(TRAPPED);
    scene.run.floor.things.push({ x: 2, y: 1, kind: 'event', event: 'pedlar' });

    scene.walk('east').wait(1).tick({ type: 'choose', option: 0 }).tick({ type: 'choose', option: 7 });
    expect(scene.run.tick).toBe(0);
    expect(scene.seen.prompt.options.map((option) => option.affordable)).toEqual([false, false, true]);

    scene.tick({ type: 'choose', option: 2 });
    expect(scene.run).toMatchObject({ tick: 1, prompt: null });
  });
});

describe('stairs', () => {
  const LANDING = `
    #####
    #a@>#
    #####`;
  const descend = { type: 'descend' };
  const choose = (option) => ({ type: 'choose', option });

  it('must be stood on, and stay sealed while a boss lives', () => {
    const scene = stage(LANDING, { a: { boss: true } });

    scene.do(descend).walk('east').do(descend);
    expect(scene.all('refused').map(({ why }) => why)).toEqual(['notOnStairs', 'stairsSealed']);

    scene.enemies.a.health = 1;
    scene.walk('west').strike('west');
    expect(scene.all('stairsOpened')).toHaveLength(1);
    expect(scene.seen.stairs.sealed).toBe(false);
  });

  it('restore some health and PP, and offer three boons that the hero lacks', () => {
    const scene = stage(LANDING, { hero: { health: 10, skills: [{ id: 'flare', pp: 0 }] } })
      .walk('east')
      .do(descend);
    const { boons } = scene.seen.prompt;

    expect(scene.hero.health).toBeGreaterThan(10);
    expect(scene.hero.skills[0].pp).toBeGreaterThan(0);
    expect(boons.map((boon) => boon.kind)).toEqual(['skill', 'relic', 'relic']);

    scene.do(choose(1));
    expect(scene.hero.relics).toEqual([boons[1].id]);
    expect(scene.seen.floor).toBe(2);
  });

  it('ask which skill to forget when the slots are full, and can go back', () => {
    const skills = ['flare', 'spark', 'gust', 'tackle'].map((id) => ({ id, pp: 1 }));
    const scene = stage(LANDING, { hero: { skills } }).walk('east').do(descend);
    const [offered] = scene.seen.prompt.boons;

    expect(scene.do(choose(0)).seen.prompt.kind).toBe('forget');
    expect(scene.do(choose(4)).seen.prompt.kind).toBe('boon');
    expect(scene.do(choose(0)).do(choose(2)).hero.skills[2].id).toBe(offered.id);
  });

  it('clear the dungeon on its last floor', () => {
    const scene = stage(LANDING);
    scene.run.floor.number = 3;

    expect(scene.walk('east').do(descend).all('runComplete')).toMatchObject([{ outcome: 'cleared' }]);
  });
});
