import { ZZFX } from 'zzfx';
import type { Recipe } from './cues.ts';
import type { Tone } from './tones.ts';

// Half the usual rate makes a cue in half the time, and none has much above 5 kHz to lose.
ZZFX.sampleRate = 22_050;

const SHAPES: Record<Tone['wave'], number> = { sine: 0, triangle: 1, saw: 2, noise: 4 };
/** zzfx counts a slide in this many hertz a second. */
const SLIDE_UNIT = 500;
const SOFTEST_CLICK_SECONDS = 0.003;
/** Two straight falls, a steep one and then a long one, stand in for a natural decay. */
const KNEE = { time: 0.3, level: 0.35 };
const FLUTTER_DEPTH = 0.4;

/** About how long the ear takes to judge loudness. */
const MOMENT_SECONDS = 0.05;
const HIGHEST_PEAK = 0.6;

export function synthesise({ tones, loudness }: Recipe): Float32Array<ArrayBuffer> {
  const layers = tones.map((tone) => ({
    start: Math.round((tone.after ?? 0) * ZZFX.sampleRate),
    samples: samplesOf(tone),
  }));
  const mixed = new Float32Array(Math.max(...layers.map(({ start, samples }) => start + samples.length)));

  for (const { start, samples } of layers) {
    samples.forEach((sample, index) => {
      mixed[start + index] = (mixed[start + index] ?? 0) + sample;
    });
  }

  const peak = mixed.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const gain = Math.min(loudness / loudnessOf(mixed), HIGHEST_PEAK / peak);
  return mixed.map((sample) => sample * gain);
}

/** The root mean square of the loudest moment. */
function loudnessOf(samples: Float32Array): number {
  const span = Math.round(MOMENT_SECONDS * ZZFX.sampleRate);
  let energy = 0;
  let most = 0;

  samples.forEach((sample, index) => {
    energy += sample ** 2 - (index < span ? 0 : (samples[index - span] ?? 0)) ** 2;
    most = Math.max(most, energy);
  });
  return Math.sqrt(most / span);
}

function samplesOf(tone: Tone): number[] {
  const { pitch, seconds, to = pitch, attack = SOFTEST_CLICK_SECONDS, level = 1, below = 0, flutter } = tone;
  const falling = seconds - attack;

  // zzfx takes these by position, in this order.
  const parameters = {
    volume: level,
    randomness: 0,
    frequency: pitch,
    attack,
    sustain: 0,
    release: falling * (1 - KNEE.time),
    shape: SHAPES[tone.wave],
    shapeCurve: 1,
    slide: (to - pitch) / seconds / SLIDE_UNIT,
    deltaSlide: 0,
    pitchJump: 0,
    pitchJumpTime: 0,
    repeatTime: flutter ? 1 / flutter : 0,
    noise: 0,
    modulation: 0,
    bitCrush: 0,
    delay: 0,
    sustainVolume: KNEE.level,
    decay: falling * KNEE.time,
    tremolo: FLUTTER_DEPTH,
    // A negative value makes a low-pass filter, at twice that pitch.
    filter: -below / 2,
  };
  return ZZFX.buildSamples(...Object.values(parameters));
}
