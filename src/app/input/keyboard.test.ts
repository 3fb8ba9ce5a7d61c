import { afterEach, expect, it, vi } from 'vitest';
import { actionOf } from '../../ui/controls/bindings.ts';
import { KEYS } from '../../ui/controls/keys.ts';
import { listenToKeyboard } from './keyboard.ts';

afterEach(() => vi.unstubAllGlobals());

function keyboard() {
  const page = new EventTarget();
  const held = new Set();
  const sink = {
    accepts: () => true,
    press: (action) => held.add(action),
    release: (action) => held.delete(action),
  };

  vi.stubGlobal('window', page);
  for (const kind of ['', 'Button', 'Input', 'TextArea']) vi.stubGlobal(`HTML${kind}Element`, class {});
  listenToKeyboard(sink, ({ code }) => actionOf(KEYS.defaults, code), new AbortController().signal);

  const send =
    (type) =>
    (code, more = {}) =>
      page.dispatchEvent(Object.assign(new Event(type), { code, ...more }));
  return { held, down: send('keydown'), up: send('keyup') };
}

it('holds an action until both of its keys are up', () => {
  const { held, down, up } = keyboard();
  down('KeyW');
  down('ArrowUp');

  up('KeyW');
  expect([...held]).toEqual(['north']);
  up('ArrowUp');
  expect([...held]).toEqual([]);
});

it('lets go of everything under Command, which hides the keys that come up', () => {
  const { held, down } = keyboard();
  down('KeyW');
  down('Space');

  down('MetaLeft', { metaKey: true });
  expect([...held]).toEqual([]);
});
