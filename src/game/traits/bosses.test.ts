import { describe, expect, it } from 'vitest';
import { contentWith, shipped } from '../../../test/support/content.ts';
import { stage, stageContent } from '../../../test/support/stage.ts';
import { ticksIn } from '../../core/ticks.ts';
import { resumeRun } from '../start.ts';
import { step } from '../step.ts';

const HEROES = shipped.heroes.all.map(({ id }) => id);

const TILES = {
  old_tree: 'T',
  tree_stump: 't',
  tide_pool: '~',
  coil_bomb: 'o',
  lit_candle: 'i',
  candle: 'j',
  pit: 'O',
};

/** A boss `a` in the middle of its arena, which it lays itself, and a hero who has nothing but their hands. */
function arena(monster, [x, y], options = {}) {
  const rows = Array.from({ length: 11 }, (_, row) => [...(row % 10 ? '#.........#' : '###########')]);
  rows[5][5] = 'a';
  rows[5 + y][5 + x] = '@';

  const hero = { skills: [], bag: [], relics: [], health: 999, maxHealth: 999 };
  return stage(rows.map((row) => row.join('')).join('\n'), { a: { monster, boss: true }, hero, ...options });
}

/** The boss's own row of the arena, or one so far below it. */
function rowOf(scene, down = 0) {
  const y = 5 + down;
  const signAt = (x) => scene.game.cache.tiles.at({ x, y }).map(({ id }) => TILES[id])[0];
  return [...scene.row(y)].map((sign, x) => (sign === '.' ? (signAt(x) ?? sign) : sign)).join('');
}

const armourOf = (scene) => scene.seen.enemies.find(({ boss }) => boss).armour?.state;
const untilMarked = (scene) => scene.until(() => scene.enemies.a.windUp);
const untilLanded = (scene) => scene.until(() => !scene.enemies.a.windUp);

function stuckThornback(options = {}) {
  return untilLanded(untilMarked(arena('thornback', [2, 0], options)).walk('north'));
}

describe.each(HEROES)('the openings, as %s', (heroClass) => {
  it('Old Thornback sticks in the tree that the hero stepped away from', () => {
    const scene = untilMarked(arena('thornback', [2, 0], { heroClass }));
    expect(rowOf(scene)).toBe('#.T..a.@T.#');

    untilLanded(scene.walk('north'));
    expect(rowOf(scene)).toBe('#.T....at.#');
    expect(armourOf(scene)).toBe('open');
  });

  it('the Bell Crab rings when it is shoved in a pool, which drains', () => {
    const scene = arena('bell_crab', [4, 2], { heroClass });
    Object.assign(scene.enemies.a, { x: 7, y: 7, readyAt: { skill: ticksIn(60) } });
    scene.until(() => scene.enemies.a.x === 8);
    expect(rowOf(scene, 2)).toBe('#......~a@#');

    scene.do({ type: 'shove', direction: 'west' });
    expect(rowOf(scene, 2)).toBe('#.......a@#');
    expect(armourOf(scene)).toBe('open');
  });

  it('the Dynamo is opened by its own bomb', () => {
    const scene = arena('dynamo', [3, 3], { heroClass });
    scene.enemies.a.stateData.slots.teleporter.readyAt = ticksIn(60);
    const [{ to }] = scene.until(() => scene.all('tileSlid').length > 0).all('tileSlid');
    const [dx, dy] = [(to.x - 5) / 2, (to.y - 5) / 2];
    const direction = dx ? (dx > 0 ? 'west' : 'east') : dy > 0 ? 'north' : 'south';

    scene.do({ type: 'test', action: 'carry', to: { x: to.x + dx, y: to.y + dy } });
    expect(armourOf(scene)).toBe('shut');
    expect(armourOf(scene.do({ type: 'shove', direction }))).toBe('open');
  });

  it('the Candle King is open while his candles and the lantern are out', () => {
    const scene = arena('candle_king', [3, 0], { heroClass });
    scene.enemies.a.heldUntil = scene.enemies.a.busyUntil = ticksIn(60);
    expect(rowOf(scene)).toBe('#..i.a.i@.#');

    scene.strike('west').walk('north').walk('west', 5).walk('south').walk('west');
    expect(rowOf(scene)).toBe('#.@j.a.j..#');
    expect(armourOf(scene)).toBe('shut');
    expect(armourOf(scene.do({ type: 'shutter' }))).toBe('open');

    scene.do({ type: 'shutter' }).tick();
    expect(armourOf(scene)).toBe('shut');
    expect(rowOf(scene)).toBe('#.@i.a.i..#');
  });

  it('the Hollow Star is loosened by a mote, and opened by a flash once its storm has passed', () => {
    const scene = arena('hollow_star', [3, 0], { heroClass });
    const mote = scene.run.floor.enemies.find(({ escort }) => escort);
    Object.assign(mote, { x: 7, y: 5 });
    expect(rowOf(scene)).toBe('#....a.?@.#');

    scene.do({ type: 'shove', direction: 'west' });
    expect(rowOf(scene)).toBe('#....a..@.#');
    expect(armourOf(scene)).toBe('loose');

    const flashWhen = (isTime) => {
      scene.do({ type: 'shutter' }).wait(4).until(isTime);
      scene.tick({ type: 'test', action: 'carry', to: { x: 7, y: 5 } });
      scene.enemies.a.facing = 'east';
      return armourOf(scene.do({ type: 'shutter' }));
    };
    const isStormy = () => scene.flags('a').includes('STORM_ACTIVE');

    expect(flashWhen(isStormy)).toBe('loose');
    scene.wait(2);
    expect(flashWhen(() => !isStormy())).toBe('open');
  });
});

describe('armour', () => {
  it('turns every blow away while it is shut', () => {
    const scene = arena('thornback', [1, 0]).strike('west').use('flare');

    expect(scene.lost('a')).toBe(0);
    expect(scene.all('unharmed')).toMatchObject([{ why: 'armoured' }, { why: 'armoured' }]);
  });

  it('is not opened by a charge that runs the hero down, nor by one into a wall', () => {
    const rundown = untilLanded(untilMarked(arena('thornback', [2, 0])));
    expect(armourOf(rundown)).toBe('shut');

    const wall = arena('thornback', [2, 1]);
    wall.enemies.a.y++;
    untilLanded(untilMarked(wall).walk('north'));
    expect([rowOf(wall, 1), armourOf(wall)]).toEqual(['#........a#', 'shut']);
  });

  it('shuts after three hits, or after four seconds', () => {
    const scene = stuckThornback().strike('south').strike('south');
    expect(armourOf(scene)).toBe('open');
    expect(armourOf(scene.strike('south'))).toBe('shut');

    const idle = stuckThornback();
    expect(armourOf(idle.wait(3.9))).toBe('open');
    expect(armourOf(idle.wait(0.2))).toBe('shut');
  });

  it('gives no hit more than a tenth of the health', () => {
    const scene = stuckThornback();
    scene.hero.attack = 1000;

    expect(scene.strike('south').lost('a')).toBe(scene.enemies.a.maxHealth / 10);
  });

  it('plays an opening out in full before the phase changes', () => {
    const scene = stuckThornback();
    const boss = scene.enemies.a;
    boss.health = Math.round(boss.maxHealth * 0.7) + 1;

    const hits = [1, 2, 3].map(() => {
      const before = boss.health;
      scene.strike('south');
      return [before - boss.health > 1, boss.stateData.phase];
    });
    expect(hits).toEqual([
      [true, 0],
      [true, 0],
      [true, 1],
    ]);
  });

  it('is opened by a spark through the pool, but by no shove on dry ground', () => {
    const dry = arena('bell_crab', [1, 0]).do({ type: 'shove', direction: 'west' });
    expect(dry.all('unharmed')).toMatchObject([{ why: 'armoured' }]);

    const wet = arena('bell_crab', [4, 3]);
    Object.assign(wet.enemies.a, { x: 7, y: 7 });
    expect(armourOf(wet.use('spark', 'west'))).toBe('open');
  });

  it('falls open by itself when a fight has gone on for long', () => {
    const scene = arena('dynamo', [4, 4]);
    scene.hero.health = scene.hero.maxHealth = 99_999;

    expect(armourOf(scene.wait(44))).toBe('shut');
    expect(armourOf(scene.wait(1.5))).toBe('open');
  });

  it('can be worn by any monster, with any opening', async () => {
    const traits = { armour: { openedBy: [{ by: 'hit', type: 'fire' }] } };
    const content = await stageContent({
      'iced.json': { version: '1.1', monsters: [{ id: 'iced', extends: 'dummy', traits }] },
    });
    const scene = stage('#@a#', { content, a: 'iced' });

    expect(scene.strike().lost('a')).toBe(0);
    expect(scene.use('flare').lost('a')).toBe(10);
  });

  it('is not worn by a boss that is met as a common enemy', () => {
    expect(stage('#@a#', { a: 'thornback' }).strike().hurt()).toEqual(['a']);
  });

  it('is not put on a boss in a save from before it had any', () => {
    const { run, game, enemies } = arena('thornback', [1, 0]);
    enemies.a.stateData.slots = { phases: enemies.a.stateData.slots.phases };

    step(resumeRun(game.content, run), { type: 'strike', direction: 'west' });
    expect(enemies.a.health).toBeLessThan(enemies.a.maxHealth);
  });

  it('goes from a boss to which a pack of format 1.0 gives other skills or health', async () => {
    const { monsters } = await contentWith({
      'monsters.json': [
        { id: 'thornback', skills: ['tackle'] },
        { id: 'big_crab', extends: 'bell_crab', stats: { maxHealth: 2000 } },
        { id: 'dynamo', displayName: 'Sparky' },
      ],
    });
    const isArmoured = (id) => 'armour' in monsters.get(id).traits;

    expect(['thornback', 'big_crab', 'bell_crab', 'dynamo'].filter(isArmoured)).toEqual([
      'bell_crab',
      'dynamo',
    ]);
  });
});

describe('an arena', () => {
  it('is laid anew at each phase, but never on anyone', () => {
    const scene = arena('hollow_star', [-3, -3]);
    const nextPhase = () => scene.tick({ type: 'test', action: 'phase', enemy: scene.enemies.a.id }).tick();
    expect(rowOf(scene, -3)).toBe('#.@.......#');

    expect(rowOf(nextPhase(), -3)).toBe('#.@.....O.#');
    expect(rowOf(nextPhase(), -3)).toBe('#.@.O.O.O.#');
  });

  it('puts back what the opening needs, once none is left', () => {
    const scene = arena('candle_king', [3, 0]);
    scene.enemies.a.heldUntil = scene.enemies.a.busyUntil = ticksIn(60);
    scene.strike('west').walk('north').walk('west', 5).strike('south');

    expect(rowOf(scene.wait(3))).toBe('#..j.a.j..#');
    expect(rowOf(scene.wait(1))).toBe('#..i.a.i..#');
  });

  it('calls new servants for those that were lost, and is cleared with them when its boss dies', () => {
    const scene = arena('hollow_star', [4, 4]);
    const slay = ({ id }) => scene.tick({ type: 'test', action: 'slay', enemy: id });

    slay(scene.run.floor.enemies[1]).wait(3.1);
    expect(scene.run.floor.enemies.map(({ monster }) => monster)).toEqual([
      'hollow_star',
      'star_mote',
      'star_mote',
    ]);
    expect(slay(scene.enemies.a).run.floor.enemies).toEqual([]);
  });

  it.each([
    [{ first: Array(8).fill('.......') }, 'The arena is 7 by 8 cells, but each side must be 7 or 9.'],
    [{ second: Array(7).fill('.........') }, 'It has 7 rows, but the first picture has 9.'],
    [{ third: [...Array(8).fill('.........'), '...'] }, 'Row 9 has 3 cells, but the arena is 9 wide.'],
    [{ third: [...Array(8).fill('.........'), '....x....'] }, 'The letter "x" is not in the legend.'],
  ])('names the fault in a bad picture: %#', async (pictures, message) => {
    const monsters = [{ id: 'thornback', traits: { arena: pictures } }];
    await expect(contentWith({ 'bad.json': { version: '1.1', monsters } })).rejects.toThrow(message);
  });
});
