import type { Direction } from '../../../core/direction.ts';
import { BUTTONS, LAYERS } from '../../../ui/controls/pad.ts';
import type { PadInputs } from './standard-mapping.ts';
import { Stick } from './stick.ts';

/** A button going down, or the left stick tilting. */
export interface Press {
  /** The button's name, or the stick's direction. */
  control: string;
  /** The button with the trigger that is held, if one is: `RT+A`. The stick has none, since it cannot be bound. */
  input?: string;
  /** Of the stick and the d-pad. */
  direction?: Direction;
}

export interface Changes {
  pressed: Press[];
  /** By `Press.control`. */
  released: string[];
}

const D_PAD: Readonly<Record<string, Direction>> = {
  Up: 'north',
  Right: 'east',
  Down: 'south',
  Left: 'west',
};

/** Turns the states of one pad into presses and releases. */
export class PadReader {
  private readonly stick = new Stick();
  private held: string[] | null = null;

  /** What is down at the first reading is no press: it only woke the pad, or it is stuck. */
  read({ buttons, axes: [x = 0, y = 0] }: PadInputs, nowMs: number): Changes {
    const down = BUTTONS.filter((_, index) => buttons[index]?.pressed);
    const layer = LAYERS.find((trigger) => down.includes(trigger));
    const tilt = this.stick.read(x, y, nowMs);

    const presses = down.map((control): Press => {
      const isLayered = layer && !LAYERS.includes(control);
      return { control, input: isLayered ? `${layer}+${control}` : control, direction: D_PAD[control] };
    });
    if (tilt) presses.push({ control: tilt, direction: tilt });

    const held = presses.map(({ control }) => control);
    const before = this.held ?? held;
    this.held = held;

    return {
      pressed: presses.filter(({ control }) => !before.includes(control)),
      released: before.filter((control) => !held.includes(control)),
    };
  }
}
