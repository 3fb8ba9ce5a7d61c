import { Button } from '../kit/button.tsx';
import { useText } from '../kit/text.ts';
import { useUi } from '../kit/ui-state.ts';
import { ACTIONS, type Action } from '../run/actions.ts';
import type { Bindable } from './bindable.ts';
import { type Bindings, SLOTS } from './bindings.ts';
import type { Slot } from './rebind.ts';

interface ListProps {
  device: Bindable;
  bindings: Bindings;
  /** The actions that the last change touched. */
  changed: readonly Action[];
  onChoose(slot: Slot): void;
}

function SlotButton({ device, bindings, slot, onChoose }: Omit<ListProps, 'changed'> & { slot: Slot }) {
  const text = useText();
  const ui = useUi();
  const bound = bindings[slot.action][slot.rank];
  const action = text.say(`action-${slot.action}`);
  const input = bound && device.nameInput(bound, ui);

  return (
    <Button
      aria-label={
        input ? text.say('controls-slot', { action, input }) : text.say('controls-slot.empty', { action })
      }
      disabled={bound === device.scheme.pause}
      onClick={() => onChoose(slot)}
    >
      {input ? <kbd>{input}</kbd> : <span class="muted">+</span>}
    </Button>
  );
}

export function BindingList({ changed, ...shared }: ListProps) {
  const text = useText();

  return (
    <div class="scrolls">
      <ul class="binding-list">
        {ACTIONS.map((action) => (
          <li key={action} class={changed.includes(action) ? 'binding-changed' : ''}>
            <span>{text.say(`action-${action}`)}</span>
            {SLOTS.map((rank) => (
              <SlotButton key={rank} {...shared} slot={{ action, rank }} />
            ))}
          </li>
        ))}
      </ul>
    </div>
  );
}
