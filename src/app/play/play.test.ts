import { describe, expect, it } from 'vitest';
import { shipped } from '../../../test/support/content.ts';
import { ahead, DIRECTIONS } from '../../core/direction.ts';
import { plainStart } from '../../game/start.ts';
import { canStep } from '../../pilot/ground.ts';
import { TrackedRun } from '../../records/tracked-run.ts';
import { MENUS } from '../../ui/run/actions.ts';
import { Play } from './play.ts';

function begin(clock) {
  const start = plainStart(shipped, { dungeon: 'classic_maze', seed: 'controls' });
  const tracked = TrackedRun.begin(shipped, start);
  const host = { covered: false, clock };
  const play = new Play(tracked, shipped, {
    settings: () => ({ clock: host.clock, gameSpeed: 1 }),
    switchClock: () => {
      host.clock = host.clock === 'turns' ? 'realtime' : 'turns';
    },
    isCovered: () => host.covered,
    isLoading: () => false,
    onEvents: () => {},
  });

  const wait = (seconds) => {
    for (let frame = 0; frame < seconds * 60; frame++) play.frame(1 / 60);
  };
  const tap = (...actions) => {
    for (const action of actions) {
      play.press(action);
      play.release(action);
    }
  };
  const done = () => tracked.commands.map(({ command }) => command.type);
  const open = DIRECTIONS.find((direction) => canStep(play.seen.map, play.seen.hero, direction));
  return { play, tracked, host, wait, tap, done, open };
}

it('goes back to the pause menu from help, and to play from a menu that a key opened', () => {
  const { play, tap } = begin('realtime');

  tap('pause');
  play.open('help');
  play.close();
  expect(play.menu.value).toBe('pause');

  tap('pause', 'help', 'help');
  expect(play.menu.value).toBeNull();
});

it('lets the bag be read while a boon is chosen', () => {
  const { play, tracked, tap } = begin('turns');
  tracked.game.run.prompt = { kind: 'boon', boons: [] };
  play.send();

  tap('bag');
  expect(play.menu.value).toBe('bag');
});

describe.each(['realtime', 'turns'])('in %s', (clock) => {
  it('keeps taps that come and go between two frames, in order', () => {
    const { tap, wait, done, open } = begin(clock);
    tap(open, 'strike', 'shutter');
    wait(2);
    expect(done()).toEqual(['move', 'strike', 'shutter']);
  });

  it('keeps a tap that comes while the hero is busy', () => {
    const { tap, wait, done } = begin(clock);
    tap('strike');
    wait(0.1);
    tap('skill1');
    wait(2);
    expect(done()).toEqual(['strike', 'skill']);
  });

  it('walks on while a direction is held, until the player goes elsewhere', () => {
    const { play, wait, done, open } = begin(clock);
    play.press(open);
    wait(0.4);
    expect(done()).toEqual(['move', 'move']);

    play.leaveUnattended();
    expect(play.menu.value).toBe('pause');
    play.open(null);
    wait(2);
    expect(done()).toEqual(['move', 'move']);
  });

  it('follows a bend that is one step away when a direction is held', () => {
    const { play, tap, wait, open } = begin(clock);
    const isOpenFrom = (steps) => canStep(play.seen.map, ahead(play.seen.hero, open, steps), open);
    while (isOpenFrom(1)) {
      tap(open);
      wait(0.3);
    }

    const bend = ahead(play.seen.hero, open);
    play.press(open);
    wait(0.7);
    expect(play.seen.hero.facing).not.toBe(open);
    expect(play.seen.hero).not.toMatchObject(bend);
  });

  it('only turns while the turn key is held', () => {
    const { play, tap, wait, done } = begin(clock);
    play.press('turn');
    tap('north');
    wait(1);
    expect(done()).toEqual(['face']);
    expect(play.seen.hero.facing).toBe('north');
  });

  it.each(MENUS)('stands still under the %s menu', (menu) => {
    const { play, tap, wait } = begin(clock);
    tap('strike');
    wait(0.1);

    const { tick } = play.seen;
    tap(menu, 'wait');
    wait(1);
    expect(play.seen.tick).toBe(tick);
  });

  it("stands still, and takes no key, under a dialog of the app's", () => {
    const { play, host, tap, wait } = begin(clock);
    host.covered = true;
    tap('strike', 'bag');
    wait(1);
    expect([play.seen.tick, play.menu.value]).toEqual([0, null]);
  });

  it('travels to a cell that is pointed at', () => {
    const { play, wait, open } = begin(clock);
    const goal = ahead(play.seen.hero, open, 2);
    play.pointAt(goal);
    wait(2);
    expect(play.seen.hero).toMatchObject(goal);
  });

  it('says why it cannot go to the stairs', () => {
    const { play, tap, wait } = begin(clock);
    tap('stairs');
    wait(0.1);
    expect(play.notice.value).toEqual({ message: 'stop-stairsUnknown' });
  });
});

describe('in turns', () => {
  it('takes even a slow tap for one step', () => {
    const { play, wait, done, open } = begin('turns');
    play.press(open);
    wait(0.27);
    play.release(open);
    wait(1);
    expect(done()).toEqual(['move']);
  });

  it('gives each of several quick taps its own action', () => {
    const { tap, wait, done } = begin('turns');
    tap('wait', 'wait', 'wait');
    wait(3);
    expect(done()).toEqual(['wait', 'wait', 'wait']);
  });
});

describe('in real time', () => {
  it('does not let mashed strikes hold up a dodge', () => {
    const { tap, wait, done, open } = begin('realtime');
    tap('strike');
    wait(0.1);
    tap('strike', 'strike', 'strike', open);
    wait(2);
    expect(done()).toEqual(['strike', 'move']);
  });

  it('goes on striking while the key is held', () => {
    const { play, wait, done } = begin('realtime');
    play.press('strike');
    wait(1);
    play.release('strike');
    wait(1);
    expect(done()).toEqual(['strike', 'strike', 'strike']);
  });

  it('tells the HUD nothing while nothing changes', () => {
    const { play, tap, wait } = begin('realtime');
    const { vitals, slots, place } = play.readouts;
    const before = [vitals.value, slots.value, place.value];

    wait(0.5);
    expect([vitals.value, slots.value, place.value].map((now, index) => now === before[index])).toEqual([
      true,
      true,
      true,
    ]);

    tap('skill1');
    wait(0.1);
    expect(slots.value.skills[0].pp).toBe(before[1].skills[0].pp - 1);
    expect(place.value).toBe(before[2]);
  });
});

it("keeps the HUD's timers running while nothing happens, and exact once time stops", () => {
  const { play, tracked, host, wait } = begin('realtime');
  const { run } = tracked.game;
  run.hero.readyAt.vault = run.tick + 150;

  wait(1);
  expect(play.readouts.slots.value.vault.seconds).toBe(2);

  while (run.tick < run.hero.readyAt.vault - 60) play.frame(1 / 60);
  run.hero.gold = 7;
  play.frame(1 / 60);
  host.covered = true;
  play.frame(1 / 60);
  expect([play.readouts.slots.value.vault.seconds, play.readouts.vitals.value.gold]).toEqual([1, 7]);
});

it.each([
  ['is not shown in a dialog after walking on', -1, false],
  ['is shown in a dialog after any other choice', 0, true],
])('what came of an event %s', (_name, place, isShown) => {
  const { play } = begin('turns');
  const { choices } = shipped.events.get('wild_hive');

  play.send({ type: 'test', action: 'event', event: 'wild_hive' });
  play.send({ type: 'choose', option: choices.indexOf(choices.at(place)) });
  expect([play.seen.prompt, play.aftermath.value !== null]).toEqual([null, isShown]);
});
