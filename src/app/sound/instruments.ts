import type { Voice } from '../../content/schemas/music.ts';
import type { Note } from './score.ts';

interface Instrument {
  /** The strength of each harmonic, from the note itself upward. */
  harmonics: number[];
  level: number;
  /** Seconds to swell, and to die away once the note is over. */
  attack: number;
  release: number;
  /** A struck note fades to about a third in this many seconds, however long it is held. */
  fade?: number;
  /** The share of its pitch that it sinks to. */
  sink?: number;
}

const INSTRUMENTS: Record<Voice['instrument'], Instrument> = {
  pad: { harmonics: [1, 0.3, 0.12, 0.04], level: 0.045, attack: 0.7, release: 1.2 },
  flute: { harmonics: [1, 0.12, 0.05], level: 0.06, attack: 0.07, release: 0.3 },
  reed: { harmonics: [1, 0.05, 0.35, 0.03, 0.12], level: 0.06, attack: 0.12, release: 0.4 },
  harp: { harmonics: [1, 0.45, 0.18, 0.08, 0.03], level: 0.12, attack: 0.006, release: 0.9, fade: 0.4 },
  bell: { harmonics: [1, 0, 0.15, 0.25, 0, 0.04], level: 0.11, attack: 0.004, release: 3, fade: 0.9 },
  bass: { harmonics: [1, 0.6, 0.35, 0.15, 0.06], level: 0.12, attack: 0.01, release: 0.1, fade: 0.25 },
  drum: { harmonics: [1, 0.3, 0.1], level: 0.18, attack: 0.003, release: 0.2, fade: 0.07, sink: 0.5 },
};

/** After this many time constants a fade is too faint for its end to click. */
const FADED = 6;

/** A wave takes milliseconds to make, so a bar's worth of new ones would drop a frame. */
const waves = new WeakMap<BaseAudioContext, Map<Instrument, PeriodicWave>>();

function waveOf(instrument: Instrument, context: BaseAudioContext): PeriodicWave {
  const made = waves.get(context) ?? new Map<Instrument, PeriodicWave>();
  const wave = made.get(instrument) ?? new PeriodicWave(context, { imag: [0, ...instrument.harmonics] });

  waves.set(context, made.set(instrument, wave));
  return wave;
}

/**
 * Music is played on the browser's own oscillators, which cost the game's thread next to nothing.
 * `from` and `seconds` are on the clock of the output's context.
 */
export function playNote(output: AudioNode, note: Note, from: number, seconds: number): void {
  const { context } = output;
  const instrument = INSTRUMENTS[note.voice.instrument];
  const { level, attack, release, fade, sink } = instrument;
  const swollenAt = from + Math.min(attack, seconds / 2);

  const periodicWave = waveOf(instrument, context);
  const oscillator = new OscillatorNode(context, { frequency: note.pitch, periodicWave });
  if (sink) oscillator.frequency.setTargetAtTime(note.pitch * sink, from, release / FADED);

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, from).linearRampToValueAtTime(level * note.volume, swollenAt);
  if (fade) envelope.gain.setTargetAtTime(0, swollenAt, fade);
  envelope.gain.setTargetAtTime(0, from + seconds, release / FADED);

  oscillator.connect(envelope).connect(output);
  oscillator.start(from);
  oscillator.stop(from + seconds + release);
}
