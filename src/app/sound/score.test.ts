import { expect, it } from 'vitest';
import { shipped } from '../../../test/support/content.ts';
import { musicSchema } from '../../content/schemas/music.ts';
import { notesInBar, pitchOf, secondsInBar } from './score.ts';

const theme = (...voices) =>
  musicSchema.parse({
    tempo: 60,
    bossTempo: 120,
    voices: voices.map((voice) => ({ instrument: 'harp', ...voice })),
  });
const timing = (music, bar) => notesInBar(music, bar, false).map(({ start, length }) => [start, length]);

it.each([
  ['A4', 440],
  ['C4', 261.63],
  ['F#3', 185],
  ['Bb5', 932.33],
  ['B2', 123.47],
])('tunes %s to %d Hz', (name, pitch) => {
  expect(pitchOf(name)).toBeCloseTo(pitch, 1);
});

it('shares a bar among its notes, holds and rests', () => {
  expect(timing(theme({ bars: ['C4 - . E4+G4'] }), 0)).toEqual([
    [0, 0.5],
    [0.75, 0.25],
    [0.75, 0.25],
  ]);
});

it('holds a note across bar lines, and round the end of the loop', () => {
  const music = theme({ bars: ['- . . .', '. C4', '-'] });

  expect([0, 1, 2, 4].map((bar) => timing(music, bar))).toEqual([[], [[0.5, 1.75]], [], [[0.5, 1.75]]]);
});

it('changes voices and tempo for a boss', () => {
  const music = theme({ bars: ['A2'] }, { when: 'calm', bars: ['A3'] }, { when: 'boss', bars: ['A4'] });
  const pitches = (withBoss) => notesInBar(music, 0, withBoss).map(({ pitch }) => pitch);

  expect([pitches(false), secondsInBar(music, false)]).toEqual([[110, 220], 4]);
  expect([pitches(true), secondsInBar(music, true)]).toEqual([[110, 440], 2]);
});

it.each(['H4', 'C', 'c4', 'C4+', '', 'C4,D4'])('refuses the bar "%s", and shows a good one', (bar) => {
  expect(() => theme({ bars: [bar] })).toThrow('such as');
});

it('has a theme for the village, and one with a boss part for every other biome', () => {
  const lacking = shipped.biomes.all.filter(
    ({ music }) => !music?.voices.some(({ when }) => when === 'boss'),
  );

  expect(lacking.map(({ id, music }) => [id, music !== undefined])).toEqual([['village', true]]);
});
