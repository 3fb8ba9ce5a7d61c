import * as z from 'zod/mini';
import { described, number, oneOf, orElse, share, whole } from './fields.ts';

const NOTE = '[A-G][#b]?[1-7]';
const SLOT = `(${NOTE}(\\+${NOTE}){0,3}|[-.])`;
const BAR = new RegExp(`^${SLOT}( +${SLOT}){0,15}$`);
const MOST_VOICES = 8;

const bar = described(
  z.string().check(z.regex(BAR, 'a bar of 1 to 16 notes, holds and rests, such as "C4 - F#4+A4 ."')),
  'Up to 16 slots that share the bar equally: a note (C4, F#3, Bb5), a chord (C4+E4), "-" to hold or "." to rest.',
);

const voice = z.object({
  instrument: oneOf(['pad', 'flute', 'reed', 'harp', 'bell', 'bass', 'drum'], 'What plays it.'),
  when: orElse(
    'always',
    oneOf(['always', 'calm', 'boss'], 'Whether it plays with a boss, without, or both.'),
  ),
  volume: orElse(1, share('How loud it is.')),
  bars: described(z.array(bar).check(z.minLength(1)), 'What it plays, over and over.'),
});

export const musicSchema = z.object({
  tempo: number(30, 200, 'Beats a minute.'),
  bossTempo: z.optional(number(30, 200, 'Beats a minute from meeting a boss until it dies.')),
  beats: orElse(4, whole(2, 12, 'Beats in a bar.')),
  voices: described(z.array(voice).check(z.maxLength(MOST_VOICES)), 'The parts that play together.'),
});

export type Music = z.output<typeof musicSchema>;
export type Voice = Music['voices'][number];
