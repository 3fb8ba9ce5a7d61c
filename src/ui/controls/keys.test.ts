import { expect, it } from 'vitest';
import { english } from '../../../test/support/wording.ts';
import { ACTIONS } from '../run/actions.ts';
import { KEYS, keyCapsOf } from './keys.ts';

it('gives every action a key and a name', () => {
  const caps = keyCapsOf({}, english, new Map());
  expect(ACTIONS.filter((action) => caps[action].length === 0 || !english.find(`action-${action}`))).toEqual(
    [],
  );
  expect([caps.north, caps.skill1, caps.wait, caps.help]).toEqual([['W', '↑'], ['1'], ['.'], ['?']]);
});

it.each(['Backquote', 'Escape', 'Tab', 'ControlLeft', 'F5', 'Lang1', '', 'constructor'])(
  'will not bind %j',
  (code) => {
    expect(KEYS.canBind(code)).toBe(false);
  },
);

it('names keys as the layout does, but digits as digits', () => {
  const layout = new Map(Object.entries({ KeyW: 'z', KeyM: ',', Digit1: '&', Slash: '!', Minus: 'ß' }));
  const { north, map, skill1, help, vault } = keyCapsOf({ vault: ['Minus'] }, english, layout);

  expect([north, map, skill1, help, vault]).toEqual([['Z', '↑'], [','], ['1'], ['!'], ['ß']]);
});
