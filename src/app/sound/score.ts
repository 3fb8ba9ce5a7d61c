import type { Music, Voice } from '../../content/schemas/music.ts';

/** Its start and length are in bars, counted from the start of its own bar. */
export interface Note {
  voice: Voice;
  pitch: number;
  start: number;
  length: number;
  /** A chord's notes share their voice's volume. */
  volume: number;
}

const HOLD = '-';
const REST = '.';
const SEMITONES_FROM_C = 'C.D.EF.G.A.B';
const CONCERT_A = { pitch: 440, octave: 4, semitone: 9 };

/** In hertz, of a name such as `F#4`. */
export function pitchOf(name: string): number {
  const accidental = Number(name.includes('#')) - Number(name.includes('b'));
  const semitones = SEMITONES_FROM_C.indexOf(name.charAt(0)) + accidental - CONCERT_A.semitone;
  const octaves = Number(name.at(-1)) - CONCERT_A.octave;

  return CONCERT_A.pitch * 2 ** (octaves + semitones / SEMITONES_FROM_C.length);
}

export function secondsInBar({ tempo, bossTempo = tempo, beats }: Music, withBoss: boolean): number {
  return (beats * 60) / (withBoss ? bossTempo : tempo);
}

/** The notes that begin in a bar. Bars count on for ever, and each voice goes round at its own length. */
export function notesInBar(music: Music, bar: number, withBoss: boolean): Note[] {
  const resting = withBoss ? 'calm' : 'boss';
  return music.voices.filter(({ when }) => when !== resting).flatMap((voice) => notesOf(voice, bar));
}

function notesOf(voice: Voice, bar: number): Note[] {
  const slots = slotsOf(voice, bar);

  return slots.flatMap((slot, index) => {
    if (slot === HOLD || slot === REST) return [];

    const chord = slot.split('+');
    const start = index / slots.length;
    const length = 1 / slots.length + heldFrom(voice, bar, index + 1);
    const volume = voice.volume / Math.sqrt(chord.length);
    return chord.map((name) => ({ voice, pitch: pitchOf(name), start, length, volume }));
  });
}

/** How many bars of holds run on from a slot. The note before them comes round again, so they end. */
function heldFrom(voice: Voice, bar: number, first: number): number {
  const slots = slotsOf(voice, bar);
  const end = slots.findIndex((slot, index) => index >= first && slot !== HOLD);

  if (end >= 0) return (end - first) / slots.length;
  return (slots.length - first) / slots.length + heldFrom(voice, bar + 1, 0);
}

function slotsOf({ bars }: Voice, bar: number): string[] {
  return (bars[bar % bars.length] ?? REST).split(/ +/);
}
