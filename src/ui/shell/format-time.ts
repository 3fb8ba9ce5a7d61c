import { secondsIn } from '../../core/ticks.ts';
import type { Translator } from '../../text/translator.ts';

/** Game time as minutes and seconds: `4:07`. */
export function duration(ticks: number): string {
  const seconds = Math.floor(secondsIn(ticks));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function dateAndTime({ language }: Translator, milliseconds: number): string {
  return new Date(milliseconds).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
}
