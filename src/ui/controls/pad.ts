import { DIRECTIONS } from '../../core/direction.ts';
import { isAmong } from '../run/actions.ts';
import { type Bindings, bindingsOf, forEveryAction, type Rebound, type Scheme } from './bindings.ts';

/** The standard mapping's buttons in its order, named as on an Xbox pad. Stored bindings use these names. */
export const BUTTONS = 'A B X Y LB RB LT RT Select Start LS RS Up Down Left Right'.split(' ');

/** While one of these is held, each other button is another input, such as `RT+A`. */
export const LAYERS = ['RT', 'LT'];

const PAUSE = 'Start';

const DEFAULT_BUTTONS: Bindings = {
  north: ['Up'],
  west: ['Left'],
  south: ['Down'],
  east: ['Right'],
  turn: ['LB'],
  strike: ['A'],
  skill1: ['RT+A'],
  skill2: ['RT+B'],
  skill3: ['RT+X'],
  skill4: ['RT+Y'],
  shove: ['X'],
  vault: ['B'],
  shutter: ['Y'],
  potion: ['LT+X'],
  throw: ['RT+RB'],
  wait: ['LS'],
  confirm: ['LT+A'],
  explore: ['RB'],
  stairs: ['LT+RB'],
  clock: ['LT+LB'],
  describe: ['RS'],
  bag: ['LT+Y'],
  map: ['Select'],
  inspect: ['LT+B'],
  log: ['LT+Select'],
  help: ['RT+Select'],
  pause: [PAUSE],
};

const BINDABLE = BUTTONS.filter((button) => button !== PAUSE && !LAYERS.includes(button)).flatMap(
  (button) => [button, ...LAYERS.map((layer) => `${layer}+${button}`)],
);

/** The left stick moves whatever is bound. */
export const PAD: Scheme = {
  defaults: DEFAULT_BUTTONS,
  pause: PAUSE,
  alwaysReached: DIRECTIONS,
  spares: BINDABLE,
  canBind: (input) => BINDABLE.includes(input),
};

type Caps = Readonly<Record<string, string>>;

const ARROWS: Caps = { Up: '↑', Down: '↓', Left: '←', Right: '→' };

/** Where a maker prints something other than the button's name. */
const MAKERS = {
  xbox: {},
  sony: {
    A: '×',
    B: '○',
    X: '□',
    Y: '△',
    LB: 'L1',
    RB: 'R1',
    LT: 'L2',
    RT: 'R2',
    LS: 'L3',
    RS: 'R3',
    Select: 'Share',
    Start: 'Options',
  },
  nintendo: { A: 'B', B: 'A', X: 'Y', Y: 'X', LB: 'L', RB: 'R', LT: 'ZL', RT: 'ZR', Select: '−', Start: '+' },
} satisfies Record<string, Caps>;

export type Maker = keyof typeof MAKERS;

/** Browsers word a pad's id as they like, but it holds the maker's USB number or the pad's name. */
export function makerOf(id: string): Maker {
  if (/054c|dualshock|dualsense/i.test(id)) return 'sony';
  return /057e|joy-con|^pro controller/i.test(id) ? 'nintendo' : 'xbox';
}

export function buttonCap(input: string, maker: Maker | null): string {
  const caps: Caps = { ...ARROWS, ...MAKERS[maker ?? 'xbox'] };
  return input.replace(/\w+/g, (button) => caps[button] ?? button);
}

/** A direction with no button is shown as the stick's. */
export function padCapsOf(rebound: Rebound, maker: Maker | null): Bindings {
  const buttons = bindingsOf(PAD, rebound);

  return forEveryAction((action) =>
    isAmong(DIRECTIONS, action) && buttons[action].length === 0
      ? DEFAULT_BUTTONS[action].map((arrow) => `LS${buttonCap(arrow, maker)}`)
      : buttons[action].map((input) => buttonCap(input, maker)),
  );
}
