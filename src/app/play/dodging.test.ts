import { describe, expect, it } from 'vitest';
import { stageFarFromStairs as stage } from '../../../test/support/stage.ts';
import { playOn } from '../../../test/support/staged-play.ts';

const ROOM = `
  #######
  #.....#
  #.@a..#
  #.....#
  #######`;

function begin(clock, options = {}, picture = ROOM) {
  const { play, tracked } = playOn(stage(picture, options), clock);

  function frames(count) {
    for (let frame = 0; frame < count; frame++) play.frame(1 / 60);
  }
  function tap(...actions) {
    for (const action of actions) {
      play.press(action);
      play.release(action);
    }
  }
  const done = () => tracked.commands.map(({ command }) => command.type);
  return { play, tracked, frames, tap, done };
}

describe('in real time', () => {
  it.each([
    ['north', 'move'],
    ['vault', 'vault'],
    ['shove', 'shove'],
  ])(
    '%s cuts a recovery short on the next tick, and of the presses before it only a potion is kept',
    (action, type) => {
      const { tracked, frames, tap, done } = begin('realtime');
      tap('strike');
      frames(3);
      tap('skill1', 'skill2', 'potion', 'skill1', 'skill2', action);
      frames(90);

      expect(done()).toEqual(['strike', type, 'item']);
      expect(tracked.commands[1].tick - tracked.commands[0].tick).toBe(3);
    },
  );

  it.each(['strike', 'east'])('holding %s does not hold a sidestep back', (held) => {
    const { play, frames, tap } = begin('realtime');
    play.press(held);
    frames(3);
    tap('south');
    frames(1);
    expect(play.seen.hero).toMatchObject({ x: 2, y: 3 });
  });

  it('a step into an enemy or a wall waits its turn, and the lantern changes no plan', () => {
    const { frames, tap, done } = begin('realtime', {}, '#####\n#@a.#\n#####');
    tap('strike');
    frames(3);
    tap('east', 'north', 'shutter');
    frames(3);
    expect(done()).toEqual(['strike', 'shutter']);

    frames(90);
    expect(done()).toEqual(['strike', 'shutter', 'move', 'move']);
  });
});

describe('in turns', () => {
  it('the outcome does not hang on how fast keys are tapped', () => {
    const [fast, slow] = [1, 60].map((pause) => {
      const { tracked, frames, tap } = begin('turns');
      tap('strike');
      frames(pause);
      tap('north');
      frames(60);
      return tracked.commands;
    });
    expect(fast).toEqual(slow);
  });

  /** Strikes ahead of time at a warrior, until the clock stops. */
  function warned() {
    const started = begin('turns', { a: 'skeleton_warrior' });
    const { play, tracked, frames, tap } = started;
    Object.assign(tracked.game.run.floor.enemies[0], { health: 999, maxHealth: 999 });
    tap('strike', 'strike', 'strike', 'strike');
    frames(240);
    return { ...started, mark: play.seen.marks[0] };
  }

  it('a new mark stops the clock in the middle of a recovery, and forgets the taps that were waiting', () => {
    const { play, mark, done } = warned();

    expect(play.seen.tick).toBe(mark.startsAt);
    expect(play.seen.hero.busyUntil).toBeGreaterThan(play.seen.tick);
    expect(play.atRest).toBe(true);
    expect(done().length).toBeLessThan(4);
  });

  it('a step is then taken at that very tick', () => {
    const { tracked, mark, frames, tap } = warned();
    tap('north');
    frames(60);
    expect(tracked.commands.at(-1)).toEqual({
      tick: mark.startsAt,
      command: { type: 'move', direction: 'north' },
    });
  });

  it('an attack that would outlast the mark stops at the last chance, which a step can take', () => {
    const { play, mark, frames, tap } = warned();
    while (play.seen.tick < mark.landsAt - 2 && play.notice.value?.message !== 'stop-last-chance') {
      tap('strike');
      frames(60);
    }
    expect([play.seen.tick, play.notice.value.message]).toEqual([mark.landsAt - 2, 'stop-last-chance']);

    const { health } = play.seen.hero;
    tap('north');
    frames(60);
    expect([play.seen.hero.health, play.seen.tick > mark.landsAt]).toEqual([health, true]);
  });

  it('no attack is lost in a crowd, and each blow still gives its last chance', () => {
    const crowd = { a: 'skeleton_warrior', b: 'goblin_scout', c: 'goblin_scout', hero: { health: 999 } };
    const { play, tracked, frames, tap } = begin(
      'turns',
      crowd,
      '#######\n#c....#\n#.b@a.#\n#.....#\n#######',
    );
    for (const enemy of tracked.game.run.floor.enemies) Object.assign(enemy, { health: 999, maxHealth: 999 });

    // A wind-up that begins just after the others' falls in the same recovery.
    Object.assign(tracked.game.run.floor.enemies[1], { busyUntil: 5, heldUntil: 5 });

    const notices = new Set();
    for (let taps = 0; taps < 40; taps++) {
      tap('strike');
      frames(60);
      notices.add(play.notice.value?.message);
    }
    expect(notices).toEqual(new Set([undefined, 'stop-last-chance']));
  });

  it.each([
    ['wait', []],
    ['strike', ['strike']],
  ])('%s lets the recovery finish', (action, added) => {
    const { play, frames, tap, done } = warned();
    const [before, { busyUntil }] = [done(), play.seen.hero];
    tap(action);
    frames(60);

    expect(done()).toEqual([...before, ...added]);
    expect(play.seen.tick).toBeGreaterThanOrEqual(busyUntil);
  });
});

it('turns a shove to an enemy at the side, unless there is a barrel in front', () => {
  const shoved = (front) => {
    const { tracked, frames, tap } = begin(
      'turns',
      { tiles: { B: 'barrel' } },
      `#####\n#@${front}.#\n#a###\n#.###\n#####`,
    );
    tap('shove');
    frames(30);
    return tracked.commands[0].command.direction;
  };
  expect([shoved('.'), shoved('B')]).toEqual(['south', undefined]);
});

it('turns a vault to a pit at the side', () => {
  const { play, frames, tap } = begin('turns', { tiles: { O: 'pit' } }, '#####\n#@..#\n#O###\n#.###\n#####');
  tap('vault');
  frames(30);
  expect(play.seen.hero).toMatchObject({ x: 1, y: 3 });
});

describe('a hero in a web', () => {
  const webbed = (clock) => begin(clock, { tiles: { W: 'web' } }, '######\n#@W..#\n######');

  it('gets free after a few taps in turns', () => {
    const { play, frames, tap } = webbed('turns');
    for (let taps = 0; taps < 7; taps++) {
      tap('east');
      frames(30);
    }
    expect(play.seen.hero.x).toBeGreaterThan(2);
  });

  it.each(['realtime', 'turns'])('walks on with a held direction in %s, and is never refused', (clock) => {
    const { play, frames, done } = webbed(clock);
    play.press('east');
    frames(180);
    expect([play.seen.hero.x, done().filter((type) => type === 'move').length]).toEqual([4, 3]);
  });
});

it('aims nothing for a player who has just turned in place', () => {
  const { play, tracked, frames, tap } = begin('turns');
  play.press('turn');
  tap('north');
  play.release('turn');
  frames(30);
  tap('vault');
  frames(30);

  expect([tracked.commands.at(-1).command, play.seen.hero.x]).toEqual([{ type: 'vault' }, 2]);
});
