import { expect, it } from 'vitest';
import { BUTTONS, PAD } from '../../../ui/controls/pad.ts';
import { ACTIONS } from '../../../ui/run/actions.ts';
import { PadReader } from './pad-reader.ts';
import { PadRouter } from './pad-router.ts';

/** `hold` gives all that is down from then on, and returns what that did. */
function rig(atFirst = '') {
  const done = [];
  const note = (verb) => (what) => done.push([verb, what].join(' ').trim());
  const run = { accepts: () => true, press: note('press'), release: note('release') };
  const around = { bindings: PAD.defaults, listener: null, menu: null, run };
  const reader = new PadReader();
  const router = new PadRouter(() => around);
  let nowMs = 0;

  function hold(names, afterMs = 10) {
    const down = names.split(/[ +]/);
    const buttons = BUTTONS.map((name) => ({ pressed: down.includes(name) }));
    nowMs += afterMs;
    router.follow(reader.read({ buttons, axes: [down.includes('stick') ? 1 : 0, 0] }, nowMs), nowMs);
    return done.splice(0);
  }

  function openMenu(name) {
    around.menu = { identity: name, move: note('move'), choose: note('choose'), back: note('back') };
    run.accepts = (action) => action === name;
  }

  function closeMenu() {
    around.menu = null;
    run.accepts = () => true;
  }

  hold(atFirst);
  return { hold, openMenu, closeMenu, around, router, done, note };
}

it.each(ACTIONS)('reaches %s, once for one tap', (action) => {
  const { hold } = rig();
  const [input] = PAD.defaults[action];

  expect([hold(input), hold(input, 1000), hold('')]).toEqual([
    [`press ${action}`],
    [],
    [`release ${action}`],
  ]);
});

it('lets go of what was pressed, whatever the trigger has done since', () => {
  const { hold } = rig();
  expect([hold('RT'), hold('RT A'), hold('A'), hold('')]).toEqual([
    [],
    ['press skill1'],
    [],
    ['release skill1'],
  ]);
});

it('moves under a trigger, and until both stick and d-pad are let go', () => {
  const { hold } = rig();
  expect([hold('RT Right'), hold('Right stick'), hold('stick'), hold('')]).toEqual([
    ['press east'],
    ['press east'],
    [],
    ['release east'],
  ]);
});

it('takes the button that woke the pad for no press', () => {
  const { hold } = rig('A');
  expect([hold('A'), hold(''), hold('A')]).toEqual([[], [], ['press strike']]);
});

it('does nothing in the run with the button that closed a menu', () => {
  const { hold, openMenu, closeMenu } = rig();
  openMenu('bag');
  expect(hold('B')).toEqual(['back']);

  closeMenu();
  expect([hold('B'), hold(''), hold('B')]).toEqual([[], [], ['press vault']]);
});

it('closes a menu with its own button, unless menus need that one', () => {
  const { hold, openMenu, around } = rig();
  openMenu('bag');
  expect(hold('LT+Y')).toEqual(['press bag']);

  hold('');
  around.bindings = { ...PAD.defaults, bag: ['A'], strike: ['LT+Y'] };
  expect(hold('A')).toEqual(['choose']);
});

it('repeats a held direction in the menu where it began, and in no other', () => {
  const { hold, openMenu } = rig();
  openMenu('bag');
  const moves = [10, 300, 100, 50, 100].map((afterMs) => hold('Down', afterMs).length);
  expect(moves).toEqual([1, 0, 1, 0, 1]);

  openMenu('map');
  expect(hold('Down', 1000)).toEqual([]);
});

it('moves no focus with a direction that was held when a menu opened', () => {
  const { hold, openMenu } = rig();
  hold('stick');
  openMenu('bag');
  expect(hold('stick', 1000)).toEqual([]);
});

it('gives a listener every button but the one that pauses, and leaves the stick to the menu', () => {
  const { hold, openMenu, around, note } = rig();
  openMenu('capture');
  around.listener = note('hear');
  around.menu.start = note('start');

  expect(['LT', 'LT+B', 'stick', 'Start'].flatMap((names) => hold(names))).toEqual([
    'hear LT+B',
    'move east',
    'start',
  ]);
});

it('lets go of everything for a pad that has gone', () => {
  const { hold, router, done } = rig();
  hold('A stick');
  router.letGo();
  expect(done).toEqual(['release strike', 'release east']);
});
