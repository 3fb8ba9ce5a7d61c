import type { Signal } from '@preact/signals';
import { useEffect, useErrorBoundary, useState } from 'preact/hooks';
import type { Content } from '../../content/content.ts';
import type { Replay } from '../../records/replays/replay.ts';
import { ReplayError } from '../../records/replays/replay-error.ts';
import {
  LARGEST_REPLAY_BYTES,
  readReplay,
  replayFileName,
  writeReplay,
} from '../../records/replays/replay-file.ts';
import type { ReplayRequest } from '../../ui/replay/replay-buttons.tsx';
import { ReplayTrouble, type Trouble } from '../../ui/replay/replay-trouble.tsx';
import { download } from '../../ui/shell/download.ts';
import type { Session } from '../session.ts';
import { Playback } from './playback.ts';
import { Viewer } from './viewer.tsx';

interface ReplayScreenProps {
  session: Session;
  request: ReplayRequest;
  /** Holds the replay's content while it is on show. */
  watchedContent: Signal<Content | undefined>;
  onClose(): void;
}

type State = { replay: Replay; playback: Playback } | { trouble: Trouble } | null;

function save(replay: Replay): void {
  const { dungeon, seed } = replay.start;
  download(replayFileName(dungeon, seed), new Blob([Uint8Array.from(writeReplay(replay))]));
}

async function replayFor({ session, request }: ReplayScreenProps): Promise<Replay | undefined> {
  if (request.kind !== 'open') return session.replays.load(request.endedAt);
  if (request.file.size > LARGEST_REPLAY_BYTES) throw new ReplayError('oversized');

  return readReplay(new Uint8Array(await request.file.arrayBuffer()));
}

async function answer(props: ReplayScreenProps): Promise<State> {
  const replay = await replayFor(props);
  if (!replay || (props.request.kind !== 'open' && replay.film.frames.length === 0))
    return { trouble: 'gone' };
  if (props.request.kind !== 'save') return { replay, playback: new Playback(props.session.content, replay) };

  save(replay);
  props.onClose();
  return null;
}

function troubleOf(error: unknown): Trouble {
  return error instanceof ReplayError ? error.fault : 'damaged';
}

/** Answers a request. Nothing that goes wrong with a replay reaches the game under it. */
export function ReplayScreen(props: ReplayScreenProps) {
  const { watchedContent, onClose } = props;
  const [state, setState] = useState<State>(null);
  const [unrenderable] = useErrorBoundary();
  const fail = (error: unknown) => setState({ trouble: troubleOf(error) });

  useEffect(() => {
    let isWanted = true;
    const show = (answered: State) => {
      if (!isWanted) return;
      if (answered && 'playback' in answered) watchedContent.value = answered.playback.content;
      setState(answered);
    };

    answer(props).then(show, fail);
    return () => {
      isWanted = false;
      watchedContent.value = undefined;
    };
  }, [props.request]);

  if (unrenderable) return <ReplayTrouble trouble="damaged" onClose={onClose} />;
  if (!state) return null;
  if ('trouble' in state) return <ReplayTrouble trouble={state.trouble} onClose={onClose} />;

  return (
    <Viewer playback={state.playback} onSave={() => save(state.replay)} onClose={onClose} onFailure={fail} />
  );
}
