import type { Translator } from '../../text/translator.ts';
import { useUi } from './ui-state.ts';

/** A component that calls this is drawn again when the language changes. */
export function useText(): Translator {
  return useUi().translator.value;
}
