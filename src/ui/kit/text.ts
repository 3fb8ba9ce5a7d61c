import { signal } from '@preact/signals';
import { Translator } from '../../text/translator.ts';

/** The translator of the language on screen. The app replaces it. */
export const translator = signal(new Translator([]));

/** A component that calls this is drawn again when the language changes. */
export function useText(): Translator {
  return translator.value;
}
