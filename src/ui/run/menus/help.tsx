import { keyCap, TEST_MODE_KEY } from '../../controls/keys.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { useText } from '../../kit/text.ts';
import { useUi } from '../../kit/ui-state.ts';
import { ACTIONS, type Action, isAmong, SKILL_ACTIONS } from '../actions.ts';
import { useRun } from '../run-context.ts';
import { TouchHelp } from '../touch/touch-help.tsx';

const MOVES = ['north', 'west', 'south', 'east'] as const;
const TIPS = ['marks', 'shove', 'sight', 'ambush', 'shutter', 'braced', 'lamps', 'hunt', 'ripples', 'rest'];
const DEVICE_TIPS = { keyboard: ['mouse', 'rebind'], gamepad: ['stick', 'menus', 'rebind'], touch: [] };

const ROWS: [message: string, actions: readonly Action[]][] = [
  ['help-move', MOVES],
  ['help-skills', SKILL_ACTIONS],
  ...ACTIONS.filter((action) => !isAmong([...MOVES, ...SKILL_ACTIONS], action)).map(
    (action): [string, Action[]] => [`action-${action}`, [action]],
  ),
];

function KeysHelp() {
  const text = useText();
  const { keyCaps } = useRun();
  const { device, keyLayout } = useUi();
  const isPad = device.value === 'gamepad';

  /** Every main key, then every second key: W A S D before the arrows. */
  const capsOf = (actions: readonly Action[]) =>
    [0, 1].flatMap((rank) => actions.flatMap((action) => keyCaps[action][rank] ?? []));

  return (
    <section>
      <h3>{text.say(isPad ? 'help-buttons' : 'help-keys')}</h3>
      <dl class="help-keys">
        {ROWS.map(([message, actions]) => (
          <div key={message}>
            <dt>{text.say(message)}</dt>
            <dd>
              {capsOf(actions).map((cap) => (
                <kbd key={cap}>{cap}</kbd>
              ))}
            </dd>
          </div>
        ))}
        {!isPad && (
          <div>
            <dt>{text.say('help-test-mode')}</dt>
            <dd>
              <kbd>{keyCap(TEST_MODE_KEY, text, keyLayout.value)}</kbd>
            </dd>
          </div>
        )}
      </dl>
    </section>
  );
}

export function Help({ onClose }: { onClose(): void }) {
  const text = useText();
  const { device } = useUi();

  return (
    <Dialog title={text.say('action-help')} width="wide" onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must be able to reach it. */}
      <div class="help scrolls" tabIndex={0}>
        {device.value === 'touch' ? <TouchHelp /> : <KeysHelp />}
        <section class="stack">
          <h3>{text.say('help-tips')}</h3>
          {TIPS.map((tip) => (
            <p key={tip}>{text.say(`help-tip-${tip}`)}</p>
          ))}
          {DEVICE_TIPS[device.value].map((tip) => (
            <p key={tip} class="fine muted">
              {text.say(`help-tip-${tip}`)}
            </p>
          ))}
        </section>
      </div>
    </Dialog>
  );
}
