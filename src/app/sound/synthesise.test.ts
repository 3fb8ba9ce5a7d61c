import { expect, it, vi } from 'vitest';
import { CUES } from './cues.ts';
import { synthesise } from './synthesise.ts';
import { glide } from './tones.ts';

// zzfx makes one as it is imported, and building samples never touches it.
vi.hoisted(() => vi.stubGlobal('AudioContext', class {}));

const RATE = 22_050;
const rendered = Object.entries(CUES).map(([cue, recipe]) => ({ cue, samples: synthesise(recipe) }));
const peakOf = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

it.each(rendered)('makes $cue audible, short, unclipped and free of clicks at its ends', ({ samples }) => {
  expect(peakOf(samples)).toBeGreaterThan(0.04);
  expect(peakOf(samples)).toBeLessThan(0.61);
  expect(samples.length / RATE).toBeLessThan(2);
  expect(peakOf([samples[0], samples.at(-1)])).toBeLessThan(0.005);
});

it('makes no two cues alike', () => {
  expect(new Set(rendered.map(({ samples }) => samples.slice(0, 2000).join())).size).toBe(rendered.length);
});

it('gives a tone the length and the slide that it asks for', () => {
  const samples = synthesise({ loudness: 0.1, tones: [glide(200, 600, 1)] });
  const cycles = samples.filter((sample, index) => sample > 0 && samples[index - 1] <= 0).length;

  expect(samples.length / RATE).toBeCloseTo(1, 3);
  expect(Math.abs(cycles - 400)).toBeLessThanOrEqual(1);
});
