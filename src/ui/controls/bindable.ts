import type { UiState } from '../kit/ui-state.ts';
import type { Scheme } from './bindings.ts';
import { KEYS, keyCap } from './keys.ts';
import { buttonCap, PAD } from './pad.ts';

/** A device whose inputs can be rebound. */
export interface Bindable {
  name: 'keyboard' | 'gamepad';
  setting: 'keyBindings' | 'padBindings';
  scheme: Scheme;
  nameInput(input: string, ui: UiState): string;
}

/** Unlike a key's cap, this tells it from its twin. */
function keyName(code: string, { translator, keyLayout }: UiState): string {
  const text = translator.value;
  const key = keyCap(code, text, keyLayout.value);

  if (code.startsWith('Numpad')) return text.say('controls-numpad', { key });
  return code === 'ShiftRight' ? text.say('controls-right', { key }) : key;
}

export const BINDABLES: Record<Bindable['name'], Bindable> = {
  keyboard: { name: 'keyboard', setting: 'keyBindings', scheme: KEYS, nameInput: keyName },
  gamepad: {
    name: 'gamepad',
    setting: 'padBindings',
    scheme: PAD,
    nameInput: (input, { padMaker }) => buttonCap(input, padMaker.value),
  },
};
