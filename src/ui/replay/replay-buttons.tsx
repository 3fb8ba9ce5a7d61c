import { useRef } from 'preact/hooks';
import { Button } from '../kit/button.tsx';
import { useText } from '../kit/text.ts';
import { askForReplay, keptReplays } from './requests.ts';

/** Nothing, once the run's replay has made way for later ones. */
export function ReplayButtons({ endedAt }: { endedAt: number }) {
  const text = useText();
  if (!keptReplays.value.includes(endedAt)) return null;

  return (
    <div class="row">
      <Button icon="icon_replay" onClick={() => askForReplay({ kind: 'watch', endedAt })}>
        {text.say('replay-watch')}
      </Button>
      <Button onClick={() => askForReplay({ kind: 'save', endedAt })}>{text.say('replay-save')}</Button>
    </div>
  );
}

export function OpenReplayButton() {
  const text = useText();
  const picker = useRef<HTMLInputElement>(null);

  function open(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (file) askForReplay({ kind: 'open', file });
    // Otherwise choosing the same file again would be no change.
    input.value = '';
  }

  return (
    <>
      <Button onClick={() => picker.current?.click()}>{text.say('replay-open')}</Button>
      <input ref={picker} type="file" name="replay" hidden onChange={(event) => open(event.currentTarget)} />
    </>
  );
}
