import type { Translator } from '../../text/translator.ts';
import { ACTIONS, type Action } from '../../ui/run/actions.ts';
import type { Settings } from '../settings.ts';

/** By `KeyboardEvent.code`, so that a key keeps its place under any layout or input method. */
const DEFAULT_KEYS: Readonly<Record<Action, readonly string[]>> = {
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
  vault: ['KeyV'],
  shutter: ['KeyC'],
  potion: ['KeyQ'],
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

type Rebound = Settings['keyBindings'];

/** A key that the player has given to one action is taken from any that had it by default. */
function keysOf(action: Action, rebound: Rebound): readonly string[] {
  const taken = ACTIONS.flatMap((other) => rebound[other] ?? []);
  return rebound[action] ?? DEFAULT_KEYS[action].filter((code) => !taken.includes(code));
}

export function actionOfKey(code: string, rebound: Rebound): Action | undefined {
  return ACTIONS.find((action) => keysOf(action, rebound).includes(code));
}

function keyCap(code: string, text: Translator): string {
  return text.find(`key-${code}`) ?? code.replace(/^(Key|Digit|Numpad)/, '');
}

/** What is printed on each action's keys. Two keys that read the same are named once. */
export function keyCapsOf(rebound: Rebound, text: Translator): Record<Action, string[]> {
  const capsOf = (action: Action) => [...new Set(keysOf(action, rebound).map((code) => keyCap(code, text)))];
  return Object.fromEntries(ACTIONS.map((action) => [action, capsOf(action)])) as Record<Action, string[]>;
}
