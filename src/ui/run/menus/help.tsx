import { Dialog } from '../../kit/dialog.tsx';
import { useText } from '../../kit/text.ts';
import { ACTIONS, type Action, isAmong, SKILL_ACTIONS } from '../actions.ts';
import { useRun } from '../run-context.ts';
import { TouchHelp } from '../touch/touch-help.tsx';

const MOVES = ['north', 'west', 'south', 'east'] as const;
const TIPS = ['sight', 'ambush', 'marks', 'shutter', 'ripples', 'rest', 'mouse'];

const ROWS: [message: string, actions: readonly Action[]][] = [
  ['help-move', MOVES],
  ['help-skills', SKILL_ACTIONS],
  ...ACTIONS.filter((action) => !isAmong([...MOVES, ...SKILL_ACTIONS], action)).map(
    (action): [string, Action[]] => [`action-${action}`, [action]],
  ),
];

export function Help({ onClose }: { onClose(): void }) {
  const text = useText();
  const { keyCaps } = useRun();

  /** Every main key, then every second key: W A S D before the arrows. */
  const capsOf = (actions: readonly Action[]) =>
    [0, 1].flatMap((rank) => actions.flatMap((action) => keyCaps[action][rank] ?? []));

  return (
    <Dialog title={text.say('action-help')} width="wide" onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must be able to reach it. */}
      <div class="help scrolls" tabIndex={0}>
        <TouchHelp />
        <section>
          <h3>{text.say('help-keys')}</h3>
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
          </dl>
        </section>
        <section class="stack">
          <h3>{text.say('help-tips')}</h3>
          {TIPS.map((tip) => (
            <p key={tip}>{text.say(`help-tip-${tip}`)}</p>
          ))}
        </section>
      </div>
    </Dialog>
  );
}
