import { expect, it } from 'vitest';
import { historyStepOf } from './undo-keys.ts';

it.each([
  ['Ctrl+Z', { key: 'z', code: 'KeyZ' }, 'undo'],
  ['Ctrl+Shift+Z', { key: 'Z', code: 'KeyZ', shiftKey: true }, 'redo'],
  ['Cmd+Y', { key: 'y', code: 'KeyY', ctrlKey: false, metaKey: true }, 'redo'],
  ['Ctrl+Z on AZERTY', { key: 'z', code: 'KeyW' }, 'undo'],
  ['Ctrl+Z under Korean input', { key: 'ㅋ', code: 'KeyZ' }, 'undo'],
  ['Ctrl+; on Dvorak', { key: ';', code: 'KeyZ' }, undefined],
  ['AltGr+Z in Polish', { key: 'ż', code: 'KeyZ', altKey: true }, undefined],
  ['Z alone', { key: 'z', code: 'KeyZ', ctrlKey: false }, undefined],
])('takes %s as it is meant', (_name, press, step) => {
  expect(historyStepOf({ ctrlKey: true, ...press })).toBe(step);
});
