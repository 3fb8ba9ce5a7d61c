import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Recap, recapOf } from '../../balance/recap.ts';
import type { Content } from '../../content/content.ts';
import type { Clip, LastMoments } from '../../records/replays/last-moments.ts';
import { describeAnswer } from '../../text/answer.ts';
import { Button } from '../../ui/kit/button.tsx';
import { useText } from '../../ui/kit/text.ts';
import { createDungeonView, type DungeonView } from '../../view/dungeon-view.ts';
import { CELL } from '../../view/space.ts';
import { useEnvironment } from '../environment.tsx';
import { everyFrame } from '../play/frames.ts';
import { ClipPlayer } from './clip-player.ts';

export interface RecapProps {
  content: Content;
  moments: LastMoments;
}

/** A press makes a new one, so that pressing the same button plays its clip again. */
interface Showing {
  name: 'fall' | 'wayOut';
  /** It holds on one picture, for a player who has asked for less motion. */
  isStill: boolean;
}

/** About so many cells fit across the shorter side of the picture. */
const CELLS_ACROSS = 8;

function useView(content: Content) {
  const stage = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<DungeonView>();

  useLayoutEffect(() => {
    // The words under the picture say the same, so one that cannot be drawn is left out.
    const opening = stage.current && createDungeonView(stage.current, content).catch(() => undefined);

    void opening?.then(setView);
    return () => void opening?.then((opened) => opened?.destroy());
  }, [content]);
  return { stage, view };
}

function play(view: DungeonView, player: ClipPlayer, isStill: boolean, onOver: () => void): () => void {
  const life = new AbortController();
  const frame = (seconds: number, nowMs: number) => {
    if (!isStill) view.show(player.frame(seconds));
    view.draw(player.seen, player.time, nowMs);
    if (player.isOver) onOver();
  };

  view.prepare(player.seen).then(
    () => everyFrame(frame, life.signal),
    () => {},
  );
  return () => life.abort();
}

function Verdict({ recap: { wayOut, fall } }: { recap: Recap }) {
  const text = useText();
  const commands = wayOut?.answer.map(({ command }) => command);

  return (
    <p class={commands ? 'tone-good' : 'muted'}>
      {commands ? describeAnswer(commands, fall.from.hero.skills, text) : text.say('recap-wayOut.none')}
    </p>
  );
}

/** The last seconds before a death, and then a way out, in turn. */
export function RecapPanel({ content, moments }: RecapProps) {
  const text = useText();
  const { reducedMotion } = useEnvironment().settings.value;
  const recap = useMemo(() => recapOf(content, moments), [content, moments]);
  const [showing, show] = useState<Showing>({ name: 'fall', isStill: reducedMotion });
  const { stage, view } = useView(content);

  useLayoutEffect(() => {
    if (!view || !stage.current) return;

    const { clientWidth, clientHeight } = stage.current;
    const clip: Clip = recap[showing.name] ?? recap.fall;
    const player = new ClipPlayer(content, clip);
    const next = showing.name === 'fall' && recap.wayOut && !reducedMotion ? 'wayOut' : 'fall';

    view.configure({ reducedMotion, zoom: Math.min(clientWidth, clientHeight) / (CELLS_ACROSS * CELL) });
    if (showing.isStill) player.goTo(recap.crux);
    return play(view, player, showing.isStill, () => show({ name: next, isStill: reducedMotion }));
  }, [view, showing, recap]);

  return (
    <div class="recap">
      <div class="recap-screen">
        <div ref={stage} class="run-stage" role="img" aria-label={text.say(`recap-${showing.name}`)} />
      </div>
      <div class="floor-tabs">
        {(recap.wayOut ? (['fall', 'wayOut'] as const) : (['fall'] as const)).map((name) => (
          <Button
            key={name}
            aria-pressed={name === showing.name}
            onClick={() => show({ name, isStill: false })}
          >
            {text.say(`recap-${name}`)}
          </Button>
        ))}
      </div>
      <Verdict recap={recap} />
    </div>
  );
}
