import { expect, it } from 'vitest';
import { readChoices } from './settings.ts';

it('keeps the stored choices that make sense, and only those', () => {
  const stored = { version: 1, clock: 'turns', zoom: 99, textSize: '1', reducedMotion: true, colour: 'red' };
  expect(readChoices(stored)).toEqual({ clock: 'turns', reducedMotion: true });
});

it.each([null, 7, 'text', []])('finds no choices in %j', (stored) => {
  expect(readChoices(stored)).toEqual({});
});
