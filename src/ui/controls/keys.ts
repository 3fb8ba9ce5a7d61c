import type { Signal } from '@preact/signals';
import type { Translator } from '../../text/translator.ts';
import { meantCode } from '../kit/focus.ts';
import type { Action } from '../run/actions.ts';
import {
  actionOf,
  type Bindings,
  bindingsOf,
  forEveryAction,
  type Rebound,
  type Scheme,
} from './bindings.ts';

/** By `KeyboardEvent.code`, so that a key keeps its place under any layout or input method. */
const DEFAULT_KEYS: Bindings = {
  north: ['KeyW', 'ArrowUp'],
  west: ['KeyA', 'ArrowLeft'],
  south: ['KeyS', 'ArrowDown'],
  east: ['KeyD', 'ArrowRight'],
  turn: ['ShiftLeft', 'ShiftRight'],
  strike: ['Space'],
  skill1: ['Digit1', 'Numpad1'],
  skill2: ['Digit2', 'Numpad2'],
  skill3: ['Digit3', 'Numpad3'],
  skill4: ['Digit4', 'Numpad4'],
  shove: ['KeyF'],
  vault: ['KeyV'],
  shutter: ['KeyC'],
  potion: ['KeyQ'],
  throw: ['KeyE'],
  wait: ['Period', 'NumpadDecimal'],
  confirm: ['Enter', 'NumpadEnter'],
  explore: ['KeyX'],
  stairs: ['KeyG'],
  clock: ['KeyT'],
  describe: ['KeyR'],
  bag: ['KeyB'],
  map: ['KeyM'],
  inspect: ['KeyL'],
  log: ['KeyJ'],
  help: ['Slash'],
  pause: ['Escape'],
};

/** What each key that is neither a letter nor a digit types under QWERTY. */
const SIGNS: Readonly<Record<string, string>> = {
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  IntlBackslash: '<',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
  Backquote: '`',
  NumpadAdd: '+',
  NumpadSubtract: '-',
  NumpadMultiply: '*',
  NumpadDivide: '/',
  NumpadDecimal: '.',
};

const NAMED_KEY =
  /^(Key[A-Z]|(Digit|Numpad)\d|Arrow(Up|Down|Left|Right)|Shift(Left|Right)|Space|(Numpad)?Enter|Backspace|Insert|Delete|Home|End|Page(Up|Down))$/;

export const TEST_MODE_KEY = 'Backquote';

/** Tab, Ctrl, Alt, the function keys and those of an input method stay the browser's. */
export const KEYS: Scheme = {
  defaults: DEFAULT_KEYS,
  pause: 'Escape',
  alwaysReached: [],
  // Those nearest the hand that moves come first.
  spares: [...'FERQZXCVTGBYHNUJMIKOLP'].map((letter) => `Key${letter}`),
  canBind: (code) => code !== TEST_MODE_KEY && (NAMED_KEY.test(code) || Object.hasOwn(SIGNS, code)),
};

/** A key of the keypad that the player has bound does the same whatever Num Lock says. */
export function actionOfKey(rebound: Rebound, key: KeyboardEvent): Action | undefined {
  const bindings = bindingsOf(KEYS, rebound);
  const byPlace = actionOf(bindings, key.code);
  const isOwn = byPlace && !DEFAULT_KEYS[byPlace].includes(key.code);

  return isOwn ? byPlace : actionOf(bindings, meantCode(key));
}

/** What each key types on the player's keyboard. It is empty where the browser does not tell. */
export type KeyLayout = ReadonlyMap<string, string>;

interface KeyboardMap {
  keyboard?: { getLayoutMap?(): Promise<Iterable<[string, string]>> };
}

/** No event says that the layout has changed, so it is asked for whenever the player comes back. */
export function followKeyLayout(keyLayout: Signal<KeyLayout>): void {
  async function ask() {
    try {
      keyLayout.value = new Map(await (navigator as KeyboardMap).keyboard?.getLayoutMap?.());
    } catch {
      // An iframe is refused, and keeps to QWERTY.
    }
  }

  addEventListener('focus', ask);
  void ask();
}

/** What is printed on a key. Digits are on the top row under every layout, even where they need Shift. */
export function keyCap(code: string, text: Translator, layout: KeyLayout): string {
  const typed = (code.startsWith('Digit') ? undefined : layout.get(code)) ?? SIGNS[code];
  if (code === 'Slash' && typed === '/') return '?';
  if (!typed) return text.find(`key-${code}`) ?? code.replace(/^(Key|Digit|Numpad)/, '');

  const capital = typed.toUpperCase();
  return capital.length === typed.length ? capital : typed;
}

/** Two keys that read the same are named once. */
export function keyCapsOf(rebound: Rebound, text: Translator, layout: KeyLayout): Bindings {
  const keys = bindingsOf(KEYS, rebound);
  return forEveryAction((action) => [...new Set(keys[action].map((code) => keyCap(code, text, layout)))]);
}
