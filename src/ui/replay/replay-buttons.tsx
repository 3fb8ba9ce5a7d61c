import { useRef } from 'preact/hooks';
import { Button } from '../kit/button.tsx';
import { useText } from '../kit/text.ts';

/** A kept replay is known by the time that its run ended. */
export type ReplayRequest = { kind: 'watch' | 'save'; endedAt: number } | { kind: 'open'; file: File };

export interface Replays {
  /** When each run that still has its replay ended. */
  kept: readonly number[];
  request(request: ReplayRequest): void;
}

/** Nothing, once the run's replay has made way for later ones. */
export function ReplayButtons({ replays, endedAt }: { replays: Replays; endedAt: number }) {
  const text = useText();
  if (!replays.kept.includes(endedAt)) return null;

  return (
    <div class="row">
      <Button icon="icon_replay" onClick={() => replays.request({ kind: 'watch', endedAt })}>
        {text.say('replay-watch')}
      </Button>
      <Button onClick={() => replays.request({ kind: 'save', endedAt })}>{text.say('replay-save')}</Button>
    </div>
  );
}

export function OpenReplayButton({ replays }: { replays: Replays }) {
  const text = useText();
  const picker = useRef<HTMLInputElement>(null);

  function open(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (file) replays.request({ kind: 'open', file });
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
