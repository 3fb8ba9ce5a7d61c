import { type UiState, useUi } from '../kit/ui-state.ts';
import './controls.css';
import { useState } from 'preact/hooks';
import type { Settings } from '../../records/saves/settings.ts';
import { Button } from '../kit/button.tsx';
import { Confirm } from '../kit/confirm.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { useText } from '../kit/text.ts';
import type { Action } from '../run/actions.ts';
import { BINDABLES, type Bindable } from './bindable.ts';
import { BindingList } from './binding-list.tsx';
import { bindingsOf, type Rebound } from './bindings.ts';
import { CaptureDialog } from './capture-dialog.tsx';
import { type Rebinding, rebind, type Slot, unbind } from './rebind.ts';

export interface ControlsProps {
  device: Bindable['name'];
  values: Settings;
  change(changes: Partial<Settings>): void;
  onClose(): void;
}

/** What the last change did, and to which actions. */
interface News {
  words: string;
  changed: readonly Action[];
}

function newsOf(rebinding: Rebinding, action: Action, input: string, device: Bindable, ui: UiState): News {
  const text = ui.translator.value;
  const other = 'other' in rebinding ? rebinding.other : action;
  const words = text.say(`controls-${rebinding.result}`, {
    action: text.say(`action-${action}`),
    other: text.say(`action-${other}`),
    input: device.nameInput(input, ui),
    given: 'given' in rebinding ? device.nameInput(rebinding.given, ui) : '',
  });
  return { words, changed: [action, other] };
}

/** Every action with its two keys or buttons. Each change is kept at once. */
export function ControlsDialog({ values, change, onClose, ...props }: ControlsProps) {
  const text = useText();
  const ui = useUi();
  const [asking, ask] = useState<{ slot: Slot; refusal?: string } | 'reset' | null>(null);
  const [news, setNews] = useState<News>();
  const device = BINDABLES[props.device];
  const bindings = bindingsOf(device.scheme, values[device.setting]);

  function keep(rebound: Rebound, what: News) {
    change({ [device.setting]: rebound });
    setNews(what);
    ask(null);
  }

  function offer(slot: Slot, input: string) {
    const rebinding = rebind(device.scheme, bindings, slot, input);
    const what = newsOf(rebinding, slot.action, input, device, ui);

    if ('rebound' in rebinding) keep(rebinding.rebound, what);
    else ask({ slot, refusal: what.words });
  }

  function removalOf(slot: Slot) {
    const rebound = unbind(device.scheme, bindings, slot);
    return rebound && (() => keep(rebound, { words: text.say('controls-removed'), changed: [slot.action] }));
  }

  return (
    <>
      <Dialog
        title={text.say(`controls-title-${device.name}`)}
        width="wide"
        class="controls"
        onClose={onClose}
      >
        <BindingList
          device={device}
          bindings={bindings}
          changed={news?.changed ?? []}
          onChoose={(slot) => ask({ slot })}
        />
        <div class="controls-foot">
          <p class={`fine ${news ? 'gold' : 'muted'}`} role="status">
            {news?.words ?? text.say(`controls-title-${device.name}.hint`)}
          </p>
          <Button onClick={() => ask('reset')}>{text.say('controls-reset')}</Button>
        </div>
      </Dialog>
      {asking === 'reset' && (
        <Confirm
          title={text.say('controls-reset')}
          question={text.say(`controls-reset.${device.name}`)}
          action={text.say('controls-reset')}
          onConfirm={() => keep({}, { words: text.say('controls-reset.done'), changed: [] })}
          onCancel={() => ask(null)}
        />
      )}
      {asking && asking !== 'reset' && (
        <CaptureDialog
          device={device}
          title={text.say(`action-${asking.slot.action}`)}
          refusal={asking.refusal}
          onInput={(input) => offer(asking.slot, input)}
          onRemove={removalOf(asking.slot)}
          onCancel={() => ask(null)}
        />
      )}
    </>
  );
}
