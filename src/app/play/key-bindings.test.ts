import { expect, it } from 'vitest';
import { english } from '../../../test/support/wording.ts';
import { ACTIONS } from '../../ui/run/actions.ts';
import { actionOfKey, keyCapsOf } from './key-bindings.ts';

it('gives every action a key and a name', () => {
  const caps = keyCapsOf({}, english);
  expect(ACTIONS.filter((action) => caps[action].length === 0 || !english.find(`action-${action}`))).toEqual(
    [],
  );
  expect([caps.north, caps.skill1, caps.help]).toEqual([['W', '↑'], ['1'], ['?']]);
});

it('leaves the backquote key to test mode', () => {
  expect(actionOfKey('Backquote', {})).toBeUndefined();
});

it('takes a rebound key from the action that had it', () => {
  const rebound = { vault: ['KeyW'] };
  expect([actionOfKey('KeyW', rebound), actionOfKey('KeyV', rebound)]).toEqual(['vault', undefined]);
  expect(keyCapsOf(rebound, english).north).toEqual(['↑']);
});
