import { BUTTONS } from '../../../ui/controls/pad.ts';

export type PadInputs = { buttons: readonly { pressed: boolean }[]; axes: readonly number[] };
type AnyPad = PadInputs & Pick<Gamepad, 'mapping'>;

/** How far an axis must go to count as a button. A trigger rests at -1, or at 0 until it is first touched. */
const PRESSED_AT = 0.3;

/** A hat on one axis goes clockwise from up in even steps from -1 to 1, and rests beyond. */
const HAT = ['Up', 'Up Right', 'Right', 'Down Right', 'Down', 'Down Left', 'Left', 'Up Left'];

interface Layout {
  /** Our name for each of its buttons, in its order. */
  buttons: readonly string[];
  /** The axes of the right stick, and of the triggers if they are not buttons. */
  rightStick?: readonly [number, number];
  triggers?: Readonly<Record<string, number>>;
}

/** What Linux's drivers report beside eight axes, by the number of buttons: an Xbox pad, and a PlayStation pad. */
const EIGHT_AXES: Readonly<Record<number, Layout>> = {
  11: {
    buttons: 'A B X Y LB RB Select Start Home LS RS'.split(' '),
    rightStick: [3, 4],
    triggers: { LT: 2, RT: 5 },
  },
  13: { buttons: 'A B Y X LB RB LT RT Select Start Home LS RS'.split(' '), rightStick: [3, 4] },
};

function dPadOn(axes: readonly number[]): string[] {
  if (axes.length === 10) {
    const step = (((axes[9] ?? 0) + 1) / 2) * (HAT.length - 1);
    // Until its first report it reads 0, which is between two steps.
    return Math.abs(step - Math.round(step)) < 0.1 ? (HAT[Math.round(step)]?.split(' ') ?? []) : [];
  }

  const [x = 0, y = 0] = axes.length === 8 ? axes.slice(6) : [];
  return Object.entries({ Up: -y, Down: y, Left: -x, Right: x }).flatMap(([name, tilt]) =>
    tilt > PRESSED_AT ? [name] : [],
  );
}

/** The state of a pad as the standard mapping would give it. One of no known layout keeps the order of its buttons. */
export function inStandardMapping(pad: AnyPad): PadInputs {
  if (pad.mapping === 'standard') return pad;

  const { axes, buttons } = pad;
  const layout: Layout = (axes.length === 8 && EIGHT_AXES[buttons.length]) || { buttons: BUTTONS };
  const down = [
    ...layout.buttons.filter((_, index) => buttons[index]?.pressed),
    ...Object.entries(layout.triggers ?? {}).flatMap(([name, at]) =>
      (axes[at] ?? 0) > PRESSED_AT ? [name] : [],
    ),
    ...dPadOn(axes),
  ];

  return {
    buttons: BUTTONS.map((name) => ({ pressed: down.includes(name) })),
    axes: [0, 1, ...(layout.rightStick ?? [])].map((at) => axes[at] ?? 0),
  };
}
