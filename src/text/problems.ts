import { particleAfter } from './locales/ko/particles.ts';
import korean from './locales/ko/problems.json' with { type: 'json' };
import { Phrasebook } from './phrasebook.ts';

export const PHRASEBOOKS: Partial<Record<string, Phrasebook>> = { ko: new Phrasebook(korean, particleAfter) };

/** A pack's problem in `language`, or else in English. */
export function problemIn(language: string, message: string): string {
  return PHRASEBOOKS[language]?.translate(message) ?? message;
}
