import { expect, it } from 'vitest';
import { BUTTONS } from '../../../ui/controls/pad.ts';
import { inStandardMapping } from './standard-mapping.ts';

const AT_REST = [0, 0, -1, 0, 0, -1, 0, 0];
const PADS = {
  xbox: { buttons: 11, axes: AT_REST },
  sony: { buttons: 13, axes: AT_REST },
  hat: { buttons: 12, axes: [...Array(9).fill(0), 9 / 7] },
  plain: { buttons: 10, axes: [0, 0, 0, -1, -1, -1] },
};

function read(kind, { button = -1, ...axes }) {
  const buttons = Array.from({ length: PADS[kind].buttons }, (_, index) => ({ pressed: index === button }));
  return inStandardMapping({ mapping: '', buttons, axes: Object.assign([...PADS[kind].axes], axes) });
}

it.each([
  ['xbox', {}, []],
  ['xbox', { 2: 0, 5: 0 }, []],
  ['xbox', { button: 6 }, ['Select']],
  ['xbox', { button: 7 }, ['Start']],
  ['xbox', { button: 8 }, []],
  ['xbox', { button: 0, 5: 1 }, ['A', 'RT']],
  ['xbox', { 2: 1 }, ['LT']],
  ['xbox', { 6: -1, 7: 1 }, ['Down', 'Left']],
  ['sony', { button: 2, 7: -1 }, ['Y', 'Up']],
  ['sony', { button: 11 }, ['LS']],
  ['hat', {}, []],
  ['hat', { 9: 0 }, []],
  ['hat', { 9: -1 }, ['Up']],
  ['hat', { 9: -3 / 7 }, ['Right']],
  ['hat', { 9: 0.14286, button: 9 }, ['Start', 'Down']],
  ['plain', { button: 1 }, ['B']],
])('reads a %s pad at %j as %j', (kind, state, expected) => {
  const { buttons } = read(kind, state);
  expect(BUTTONS.filter((_, index) => buttons[index].pressed)).toEqual(expected);
});

it('finds the right stick where it is known, and never takes a trigger for it', () => {
  expect(read('xbox', { 0: 0.5, 4: 1 }).axes).toEqual([0.5, 0, 0, 1]);
  expect(read('plain', {}).axes).toEqual([0, 0]);
});
