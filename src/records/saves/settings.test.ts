import { expect, it } from 'vitest';
import { readChoices, withChoices } from './settings.ts';

it('keeps the stored choices that make sense, and only those', () => {
  const stored = { version: 1, clock: 'turns', zoom: 99, textSize: '1', reducedMotion: true, colour: 'red' };
  expect(readChoices(stored)).toEqual({ clock: 'turns', reducedMotion: true });
});

it('keeps the other bindings beside one that makes no sense', () => {
  const stored = { keyBindings: { vault: ['KeyF'], strike: 7 }, padBindings: 'A' };
  expect(readChoices(stored)).toEqual({ keyBindings: { vault: ['KeyF'], strike: [] } });
});

it.each([null, 7, 'text', []])('finds no choices in %j', (stored) => {
  expect(readChoices(stored)).toEqual({});
});

it('loses nothing of a newer version in storing a change', () => {
  const newer = { version: 2, zoom: 99, clock: 'turns', colour: 'red' };
  expect(withChoices(newer, { clock: 'realtime' })).toEqual({ ...newer, clock: 'realtime' });
});

it('stores a change over what makes no sense', () => {
  expect(withChoices('text', { zoom: 2 })).toEqual({ version: 1, zoom: 2 });
});
