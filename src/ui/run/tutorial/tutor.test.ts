import { describe, expect, it } from 'vitest';
import { shipped } from '../../../../test/support/content.ts';
import { speaking } from '../../../../test/support/languages.ts';
import { stageFarFromStairs as stage } from '../../../../test/support/stage.ts';
import { ticksIn } from '../../../core/ticks.ts';
import { keyCapsOf } from '../../controls/keys.ts';
import { padCapsOf } from '../../controls/pad.ts';
import { CAP_EDGE, lessonWords } from './lesson-words.ts';
import { LESSONS, lessonFor, lessonsForLater } from './lessons.ts';
import { Tutor } from './tutor.ts';

const row = (cells) => `${'#'.repeat(cells.length + 2)}\n#${cells}#\n${'#'.repeat(cells.length + 2)}`;
const ROUND_A_CORNER = '#####\n#@..#\n###.#\n#a..#\n#####';

/** What would be taught here, one lesson after another. */
function syllabus(scene, learnt = ['move', 'charge']) {
  const lesson = lessonFor(scene.game.content, scene.tick().seen, learnt);
  return lesson ? [lesson.name, ...syllabus(scene, [...learnt, lesson.name])] : [];
}

describe('the lessons that matter', () => {
  it('begin with moving', () => {
    expect(syllabus(stage(row('@...')), ['charge'])).toEqual(['move']);
  });

  it.each([
    ['ripples', ROUND_A_CORNER, { a: { alert: false, patrol: [{ x: 1, y: 3 }] } }],
    ['shutter', row('@...'), { hero: { shuttered: true } }],
    ['ambush', row('@..a'), { hero: { shuttered: true }, a: { alert: false, facing: 'east' } }],
    ['strike skills', row('@..a'), {}],
    ['shove strike skills vault', row('@a.'), {}],
    ['pit shove strike skills vault', row('@aO.'), {}],
    ['trap', row('@.^.'), {}],
    ['loot', row('@.$'), {}],
    ['', row('@.....$'), {}],
    ['stairs', row('@...>'), {}],
    ['potion', row('@.'), { hero: { health: 10 } }],
    ['', row('@.'), { hero: { health: 10, bag: [] } }],
  ])('are "%s" in scene %#', (names, picture, options) => {
    expect(syllabus(stage(picture, options)).join(' ')).toBe(names);
  });

  it('put a marked cell before all else, and then low health', () => {
    const scene = stage(row('@...a'), { a: 'skeleton_archer', hero: { health: 30 } });
    scene.until(() => scene.seen.marks.length > 0);
    expect(syllabus(scene, [])).toEqual(['dodge', 'potion', 'strike', 'skills', 'move']);
  });

  it('keep exploring and the clock for a quiet moment', () => {
    expect(syllabus(stage(row('@...')).wait(20))).toEqual(['explore', 'clock']);
    expect(syllabus(stage(row('@..a')).wait(20))).toEqual(['strike', 'skills']);
  });

  it('are none in a test run', () => {
    expect(syllabus(stage(row('@a.')).tick({ type: 'test', action: 'begin' }), [])).toEqual([]);
  });
});

function classIn(scene, { learnt = ['move'], inTurns = true } = {}) {
  const tutor = new Tutor(scene.game.content, { learnt: () => learnt, note: (name) => learnt.push(name) });

  function after(act, pressed = null) {
    act();
    for (const event of [...scene.events.splice(0), null])
      tutor.observe({ event, pressed, seen: scene.seen });
    tutor.look(scene.seen, inTurns);
    return tutor.shown?.name ?? null;
  }

  return { learnt, after, first: after(() => scene.tick()) };
}

const BEFORE_VAULT = ['move', 'dodge', 'shove', 'ripples', 'charge'];

describe('the tutor', () => {
  it('teaches one new verb a fight', () => {
    const scene = stage(row('@a....'));
    const { first, after, learnt } = classIn(scene, { learnt: ['move', 'strike', 'skills'] });
    const { mind } = scene.run.floor.enemies[0];
    const nextFight = () => {
      after(() => {
        scene.events.push({ type: 'died' });
        mind.awareness = 'unaware';
      });
      return after(() => {
        mind.awareness = 'alert';
      });
    };

    expect([first, nextFight()]).toEqual([null, null]);
    learnt.push('dodge');
    expect([after(() => scene.tick()), nextFight()]).toEqual([null, 'shove']);
    after(() => scene.do({ type: 'shove' }), 'shove');
    expect(learnt).toContain('shove');

    const firstOfEach = ['ripples', 'charge', 'vault'];
    const waiting = [0, 1, 2].map((count) =>
      firstOfEach.filter((name) =>
        lessonsForLater([...learnt, ...firstOfEach.slice(0, count)]).includes(name),
      ),
    );
    expect(waiting).toEqual([['charge', 'vault'], ['vault'], []]);
  });

  it('teaches the flash when it is charged and an enemy is near', () => {
    const scene = stage(row('@..a'), { hero: { shuttered: true } });
    const { first, after, learnt } = classIn(scene, { learnt: [...BEFORE_VAULT, 'strike', 'skills'] });

    expect([first, after(() => scene.do({ type: 'shutter' }), 'shutter')]).toEqual(['flash', null]);
    expect(learnt).toContain('flash');
  });

  it('goes on to the next lesson as each is done', () => {
    const scene = stage(row('@a..'));
    const { first, after, learnt } = classIn(scene, { learnt: [...BEFORE_VAULT] });

    expect(first).toBe('strike');
    expect(after(() => scene.strike(), 'strike')).toBe('skills');
    expect(after(() => scene.use('quick_attack'), 'skill1')).toBe('vault');
    expect(after(() => scene.do({ type: 'vault' }), 'vault')).toBeNull();
    expect(learnt).toEqual([...BEFORE_VAULT, 'strike', 'skills', 'vault']);
  });

  it('gives up on a lesson after a fair while', () => {
    const scene = stage(row('@...>'));
    const { after, learnt } = classIn(scene, { learnt: ['move', 'explore'] });

    expect(after(() => scene.wait(9))).toBe('stairs');
    expect(after(() => scene.wait(1))).toBeNull();
    expect(learnt).toContain('stairs');
  });

  it('does not nag with a lesson whose moment keeps coming back', () => {
    const scene = stage(row('@...'));
    const { after } = classIn(scene);
    const turns = Array.from({ length: 4 }, () => {
      scene.hero.health = 10;
      const shown = after(() => scene.tick());
      scene.hero.health = 100;
      after(() => scene.tick());
      return shown;
    });

    expect(turns).toEqual(['potion', 'potion', 'potion', null]);
  });

  it('skips what the player shows that they know', () => {
    const { after, learnt } = classIn(stage(row('@...')));
    after(() => {}, 'explore');
    expect(learnt).toEqual(['move', 'explore']);
  });

  it('does not take a vault made by travel for one that was learnt', () => {
    const scene = stage(row('@^..'));
    const { first, after, learnt } = classIn(scene);

    expect([first, after(() => scene.do({ type: 'vault' }), 'stairs')]).toEqual(['trap', 'trap']);
    expect(learnt).toEqual(['move']);
  });

  it('leaves time to read in real time, however soon the thing is done', () => {
    const scene = stage(row('@...'));
    const { after } = classIn(scene, { learnt: [], inTurns: false });

    expect(after(() => scene.walk('east'))).toBe('move');
    expect(after(() => scene.wait(4))).toBeNull();
  });

  it('soon takes back advice that a fight has overtaken', () => {
    const scene = stage(row('@.......a'));
    const { after } = classIn(scene, { learnt: ['strike', 'skills'], inTurns: false });

    expect(after(() => scene.walk('east'))).toBe('move');
    expect(after(() => scene.wait(1.5))).not.toBe('move');
  });

  it('takes back advice for a fight soon after the fight is won', () => {
    const scene = stage(row('@..a'));
    const { after, first } = classIn(scene, { learnt: ['move', 'charge'], inTurns: false });
    after(() => scene.tick());
    scene.run.floor.enemies = [];

    expect([first, after(() => scene.wait(1.5))]).toEqual(['strike', null]);
  });

  it('breaks off for something more urgent, and comes back', () => {
    const scene = stage(row('@...>'));
    const { first, after } = classIn(scene, { inTurns: false });
    scene.hero.health = 10;

    expect([first, after(() => scene.tick())]).toEqual(['stairs', 'potion']);
    expect(after(() => scene.useItem('health_potion_small').wait(4), 'potion')).toBe('stairs');
  });

  it('leaves a pause before a lesson that can wait', () => {
    const scene = stage(row('@..$'));
    const { after } = classIn(scene, { learnt: [] });

    expect(after(() => scene.walk('east'))).toBeNull();
    expect(after(() => scene.until(() => scene.run.tick > ticksIn(3)))).toBe('loot');
  });
});

describe('the words of a lesson', () => {
  function words(name, language, device, { keys = {}, listens = false } = {}) {
    const text = speaking(language, shipped);
    const keyCaps = device === 'gamepad' ? padCapsOf({}, null) : keyCapsOf(keys, text, new Map());
    const lesson = LESSONS.find((each) => each.name === name);
    return lessonWords(lesson, { text, device, keyCaps, listens }).replaceAll(CAP_EDGE, '|');
  }

  it("name the player's own key, the pad's button, or the control on the screen", () => {
    expect(words('vault', 'en', 'keyboard')).toContain('Press |V| to');
    expect(words('vault', 'en', 'keyboard', { keys: { vault: ['KeyF'] } })).toContain('Press |F| to');
    expect(words('vault', 'en', 'gamepad')).toContain('Press |B| to');
    expect(words('vault', 'en', 'touch')).toContain('Press the Vault button to');
    expect(words('vault', 'ko', 'keyboard')).toContain('|V| 키를 누르면');
    expect(words('vault', 'ko', 'touch')).toContain('뛰어넘기 버튼을 누르면');
  });

  it('speak of no colour to somebody who listens', () => {
    expect(words('dodge', 'en', 'keyboard')).toContain('Red');
    expect(words('dodge', 'en', 'keyboard', { listens: true })).not.toContain('Red');
  });

  it.each(['en', 'ko'])('are whole in %s, on every device', (language) => {
    const all = LESSONS.flatMap(({ name }) => [
      speaking(language, shipped).say(`lesson-${name}.title`),
      ...['keyboard', 'gamepad', 'touch'].flatMap((device) =>
        [false, true].map((listens) => words(name, language, device, { listens })),
      ),
    ]);
    expect(all.filter((each) => /[{}]|lesson-|action-/.test(each))).toEqual([]);
  });
});

it('keeps the names under which lessons are stored', () => {
  const stored =
    'ambush clock dodge explore loot move potion ripples shutter skills stairs strike trap vault';
  expect(LESSONS.map(({ name }) => name)).toEqual(expect.arrayContaining(stored.split(' ')));
});
