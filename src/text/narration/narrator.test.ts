/** @module-tag slow */
import { describe, expect, it } from 'vitest';
import { shipped } from '../../../test/support/content.ts';
import { speaking } from '../../../test/support/languages.ts';
import { playUntil } from '../../../test/support/player-runs.ts';
import { stageFarFromStairs as stage, stageContent } from '../../../test/support/stage.ts';
import { beginPlayerRun } from '../../records/player-run.ts';
import { newProfile } from '../../records/progress/profile.ts';
import { describeInFull, Narrator } from './narrator.ts';

const LANGUAGES = { en: speaking('en', shipped), ko: speaking('ko', shipped) };

const MOST_TURNS = 400;

const contextIn = (language, { game, seen }) => ({ content: game.content, seen, text: LANGUAGES[language] });

/** Gives a function that plays a turn, and returns what is said of it in each language. */
function listenTo(context) {
  const narrators = { en: new Narrator(), ko: new Narrator() };

  function turn(act = () => {}, notice?) {
    act();
    const events = context.events.splice(0);
    const said = Object.entries(narrators).map(([language, narrator]) => {
      narrator.hear(events);
      return [language, narrator.tell(contextIn(language, context), notice).join(' ')];
    });
    return Object.fromEntries(said);
  }

  turn.opening = turn(() => context.tick());
  return turn;
}

const inFull = (context, language = 'en') => describeInFull(contextIn(language, context)).join(' ');

const FORK = `
  #########
  #@....#.#
  #.###.#.#
  #$###...#
  #########`;

describe('the ways', () => {
  it('are told with how far each runs, and what it leads to', () => {
    const { en, ko } = listenTo(stage(FORK)).opening;

    expect(en).toMatch(
      / floor 1. Health 100 of 100. Right 4 to a bend down, unexplored. Down 2 to coins, all explored.$/,
    );
    expect(ko).toMatch(/ 오른쪽 4칸에 아래쪽 모퉁이, 미탐색. 아래쪽 2칸에 동전, 탐색 완료.$/);
  });

  it('leave out the way that the hero came by', () => {
    const context = stage(FORK);
    expect(listenTo(context)(() => context.walk('east')).en).toBe('Right 3 to a bend down.');
  });

  it('include the way back when it is the one to take', () => {
    const context = stage(FORK);
    expect(listenTo(context)(() => context.walk('south', 2)).en).toBe(
      '2 steps. You gain 5 gold. Up 2 to a bend right.',
    );
  });

  it('are told again after a bump, every time', () => {
    const context = stage(FORK);
    const turn = listenTo(context);
    const first = turn(() => context.walk('north'));

    expect(first.en).toMatch(/^Wall\. Right 4 /);
    expect(first.ko).toMatch(/^벽이다\. 오른쪽 4칸/);
    expect(turn(() => context.walk('north'))).toEqual(first);
  });

  it('stop at a junction, a room, new ground and a trap', () => {
    const context = stage(`
      ###########
      ####...####
      ####...####
      #####.#####
      #.###.#####
      #....@.^..#
      #.###~#####
      #####~#####
      ###########`);
    expect(listenTo(context).opening.en).toContain(
      'Up 3 to a room, unexplored. Left 4 to a junction. ' +
        'Right 2 to a trap, Spike Trap, all explored. Down 1 to a pool, all explored.',
    );
    expect(inFull(context)).toContain('Left 4 to a junction, unexplored farther on.');
  });

  it('point to the stairs, and say when the hero is on them', () => {
    const context = stage(`
      ######
      #.@.>#
      ######`);
    const turn = listenTo(context);

    expect(turn.opening.en).toMatch(/100. Right 2 to the stairs. Left 1 to a dead end.$/);
    expect(turn(() => context.walk('east', 2)).en).toMatch(/^2 steps\. You are on the stairs\./);
  });

  it('give away nothing that the hero has not seen', () => {
    const context = stage(
      `
      ##########
      #@....a.>#
      ##########`,
      { hero: { shuttered: true }, a: { monster: 'skeleton_warrior', alert: false } },
    );
    expect(inFull(context.tick())).toContain('Right 4 to darkness');
    expect(inFull(context)).not.toMatch(/Skeleton|stairs/i);
  });
});

describe('enemies', () => {
  it('are told with their place, health and awareness', () => {
    const context = stage(
      `
      #####
      #..a#
      #...#
      #@..#
      #####`,
      { hero: { shuttered: true }, a: { monster: 'goblin_scout', alert: false, facing: 'north' } },
    );
    const { en, ko } = listenTo(context).opening;

    expect(en).toContain('Goblin Scout 2 up 2 right: 30 health, unaware, facing up. In a room.');
    expect(ko).toContain('위쪽 2칸 오른쪽 2칸에 고블린 정찰병: 체력 30, 방심한 채 위쪽을 보는 중.');
  });

  it('take the place of the ways in a fight', () => {
    const context = stage('#####\n#@a.#\n#####', { a: { alert: false, facing: 'east' } });
    expect(listenTo(context)(() => context.strike()).en).toMatch(
      /^Ambush! You strike [^:]* beside you, right: \d+ health, hunting you.$/,
    );
  });

  it('are only sounds when they are out of sight', () => {
    const context = stage(
      `
      #####
      #@..#
      ###.#
      #a..#
      #####`,
      { a: { monster: 'goblin_scout', patrol: [{ x: 1, y: 3 }], alert: false } },
    );
    const { en, ko } = listenTo(context).opening;

    expect(en).toContain('A sound 2 down, 6 steps away.');
    expect(ko).toContain('아래쪽 2칸에서 소리, 6걸음 거리.');
    expect(en).not.toContain('Goblin');
  });
});

describe('marked cells', () => {
  function underFire(picture) {
    const context = stage(picture, { a: 'skeleton_archer' });
    const turn = listenTo(context);
    return { context, turn, said: turn(() => context.until(() => context.seen.marks.length > 0)) };
  }

  it('come first, with the steps left and the safe way, which is safe', () => {
    const { context, turn, said } = underFire(`
      ########
      #.@...a#
      ##.#####
      ########`);

    const { health } = context.enemies.a;
    expect(said).toEqual({
      en: `Danger! Bone Arrow hits your cell in 4 steps. Safe: down. Skeleton Archer 4 right: ${health} health, readying Bone Arrow.`,
      ko: `위험! 4걸음 뒤 이 칸에 뼈 화살이 닥친다. 피할 곳: 아래쪽. 오른쪽 4칸에 해골 궁수: 체력 ${health}, 뼈 화살 준비 중.`,
    });
    expect(turn(() => context.walk('south')).en).toMatch(
      /^Do not step up: Bone Arrow lands there in 3 steps\./,
    );
    expect(context.until(() => context.seen.marks.length === 0).lost('@')).toBe(0);
  });

  it('give a longer way out when no safe cell is beside the hero', () => {
    const { said } = underFire(`
      ########
      #.@...a#
      #.######
      ########`);
    expect(said.en).toContain('Safe: 1 left, 1 down.');
  });

  it('name a plain blow, put a step aside before a step back, and list the other answers', () => {
    const context = stage('######\n#.@a.#\n##.###\n######', { a: 'goblin_scout' });
    const turn = listenTo(context);
    const isBlow = ({ skill }) => skill === null;

    expect(turn(() => context.until(() => context.seen.marks.some(isBlow))).en).toMatch(
      /^Danger! Goblin Scout's blow hits your cell in \d steps\. Safe: down, left\. Ready: Shove, Vault\./,
    );
  });

  it.each(['webbed', 'mired'])('name no safe step to a hero who is %s until the blow lands', async (name) => {
    const content = await stageContent({
      'statuses.json': { statuses: [{ id: 'mired', extends: 'webbed' }] },
    });
    const context = stage('######\n#.@a.#\n##.###\n######', { content, a: 'goblin_scout' });
    const turn = listenTo(context);
    context.hero.statuses.push({ name, endsAt: 9999, strength: 1 });

    expect(turn(() => context.until(() => context.seen.marks.length > 0)).en).toContain(
      'No safe cell in reach.',
    );
  });

  it('admit it when there is no way out', () => {
    expect(underFire('########\n#.@...a#\n########').said.en).toContain('No safe cell in reach.');
  });
});

describe('light and hazards', () => {
  it('tell of the dark and of a charged flash once each', () => {
    const context = stage('#####\n#@..#\n#####');
    const turn = listenTo(context);

    expect(turn(() => context.do({ type: 'shutter' })).en).toContain('You are in the dark.');
    expect(turn(() => context.wait(4)).en).toMatch(/^Flash ready\./);
    expect(turn(() => context.wait(1)).en).not.toMatch(/Flash|dark\./);
  });

  it('end a way before a pit or spikes, and name what is beside the hero', () => {
    const context = stage('########\n#O@..S.#\n########', { tiles: { O: 'pit', S: 'spikes' } });
    const { en } = listenTo(context).opening;

    expect(en).toContain('Right 2 to the cell before Spikes');
    expect(en).toContain('Pit beside you, left. Spikes 3 right.');
  });
});

describe('a turn', () => {
  const CORRIDOR = '#####\n#@..#\n#####';

  it('tells health only when it changes, and first when it is low', () => {
    const context = stage(CORRIDOR, { hero: { health: 100, maxHealth: 100 } });
    const turn = listenTo(context);

    expect(turn(() => context.strike()).en).toBe('You strike thin air.');
    context.hero.health = 60;
    expect(turn(() => context.strike()).en).toBe('You strike thin air. Health 60 of 100.');
    context.hero.health = 9;
    expect(turn(() => context.strike())).toEqual({
      en: 'Low health: 9 of 100! You strike thin air.',
      ko: '체력 위험! 100 중 9. 허공을 쳤다.',
    });
  });

  it('tells a turn in place, and why something was refused', () => {
    const context = stage(CORRIDOR);
    const turn = listenTo(context);

    expect(turn(() => context.do({ type: 'face', direction: 'north' })).en).toBe('Facing up.');
    expect(turn(undefined, 'notice-no-potion').en).toBe('You have no potion.');
  });
});

it('describes everything in full', () => {
  const context = stage(FORK).tick();

  expect(inFull(context)).toMatch(
    /^Health 100 of 100. No enemy seen or heard. Right 4 .* Spotted coins, 2 down./,
  );
  expect(inFull(context)).toContain(
    'Nearest unexplored: 4 right, 1 down. Facing right. Lantern open. Skill 1: Quick Attack, 10 PP.',
  );
  expect(inFull(context, 'ko')).toContain('오른쪽을 보고 있다. 등불은 열려 있다. 기술 1: 전광석화, PP 10.');
});

it.each(shipped.dungeons.all.filter(({ endless }) => !endless).map(({ id }) => id))(
  'has whole sentences in both languages for a run of %s',
  (dungeon) => {
    const narrator = new Narrator();
    const sentences = new Set();
    let turns = 0;

    function listen(seen) {
      const context = { content: shipped, seen, text: turns % 2 === 0 ? LANGUAGES.en : LANGUAGES.ko };
      const said = narrator.tell(context);
      if (said.length === 0) sentences.add('{silence}');

      for (const sentence of turns % 5 === 0 ? [...said, ...describeInFull(context)] : said)
        sentences.add(sentence);
      return ++turns === MOST_TURNS;
    }
    playUntil(beginPlayerRun(shipped, newProfile(), { dungeon, seed: 'spoken' }), listen, (events) =>
      narrator.hear(events),
    );

    expect(sentences.size).toBeGreaterThan(50);
    expect([...sentences].filter((sentence) => /[{}]|spoken-|undefined/.test(sentence))).toEqual([]);
  },
);
