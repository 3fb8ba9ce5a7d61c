import { pitchOf } from './score.ts';

/** One layer of a cue. Times are in seconds, and pitches in hertz. */
export interface Tone {
  wave: 'sine' | 'triangle' | 'saw' | 'noise';
  pitch: number;
  seconds: number;
  /** The pitch that it slides to. */
  to?: number;
  /** How long it waits. */
  after?: number;
  /** How long it takes to swell. */
  attack?: number;
  /** Against the cue's other tones. */
  level?: number;
  /** What lies above this pitch is cut away. */
  below?: number;
  /** It throbs, and starts its slide afresh, this many times a second. */
  flutter?: number;
}

type Shaping = Partial<Tone>;

/** Any pitch high enough makes the noise even. */
const NOISE_PITCH = 900;

export function glide(pitch: number, to: number, seconds: number, shaping?: Shaping): Tone {
  return { wave: 'triangle', pitch, to, seconds, ...shaping };
}

export function thud(pitch: number, seconds: number, shaping?: Shaping): Tone {
  return glide(pitch, pitch / 3, seconds, shaping);
}

export function growl(pitch: number, to: number, seconds: number, shaping?: Shaping): Tone {
  return glide(pitch, to, seconds, { wave: 'saw', below: 1200, ...shaping });
}

export function hiss(below: number, seconds: number, shaping?: Shaping): Tone {
  return { wave: 'noise', pitch: NOISE_PITCH, below, seconds, ...shaping };
}

/** Named notes, `gap` apart, each ringing for `seconds`. */
export function chime(notes: string, gap: number, seconds: number, shaping?: Shaping): Tone[] {
  return notes.split(' ').map((name, index) => ({
    wave: 'sine',
    pitch: pitchOf(name),
    seconds,
    ...shaping,
    after: (shaping?.after ?? 0) + index * gap,
  }));
}
