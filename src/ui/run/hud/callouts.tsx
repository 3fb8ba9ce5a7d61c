import type { ReadonlySignal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { useText } from '../../kit/text.ts';
import type { Readouts } from '../readouts.ts';
import { useRun } from '../run-context.ts';
import { ActionButton } from './action-button.tsx';
import { Branches } from './branches.tsx';

export type Notice = { message: string } | null;

/** It is spoken, but on screen the words would only cover what they announce. */
const PLAIN_TO_SEE = 'stop-enemySeen';

const NOTICE_MS = 2600;
const TITLE_MS = 2400;

/** True for a while after `subject` changes. */
function useFresh(subject: unknown, milliseconds: number): boolean {
  const [stale, setStale] = useState<{ subject: unknown }>();

  useEffect(() => {
    const timer = setTimeout(() => setStale({ subject }), milliseconds);
    return () => clearTimeout(timer);
  }, [subject, milliseconds]);

  return !stale || stale.subject !== subject;
}

function StairsPrompt({ readouts }: { readouts: Readouts }) {
  const text = useText();
  const stairs = readouts.stairs.value;
  if (!stairs) return null;

  const words = text.say(`hud-stairs-${stairs}`);
  if (stairs === 'sealed') return <p class="callout">{words}</p>;
  return (
    <ActionButton action="confirm" label={words} class="callout-button panel panel-gold gold">
      {words}
    </ActionButton>
  );
}

function LowHealth({ readouts }: { readouts: Readouts }) {
  const text = useText();
  if (!readouts.vitals.value.low) return null;
  if (!readouts.slots.value.potion) return <p class="callout tone-bad">{text.say('hud-low-health')}</p>;

  return (
    <ActionButton action="potion" label={text.say('hud-drink')} class="callout-button panel tone-bad">
      {text.say('hud-drink')}
    </ActionButton>
  );
}

/** What the player should know or do right now. */
export function Callouts({ readouts, notice }: { readouts: Readouts; notice: ReadonlySignal<Notice> }) {
  const text = useText();
  const { content, guidance } = useRun();
  const { lessonCard, hudLiveness } = guidance;
  const fresh = useFresh(notice.value, NOTICE_MS);
  if (readouts.outcome.value !== 'playing') return null;

  return (
    <div class="hud-callouts" role="status" aria-live={hudLiveness.value} aria-atomic="false">
      {lessonCard.value}
      {notice.value && fresh && notice.value.message !== PLAIN_TO_SEE && (
        <p key={notice.value.message} class="callout" translate>
          {text.say(notice.value.message)}
        </p>
      )}
      <LowHealth readouts={readouts} />
      <Branches readouts={readouts} content={content} />
      <StairsPrompt readouts={readouts} />
    </div>
  );
}

/** The name of each new floor, and the end of the run. */
export function TitleCard({ readouts }: { readouts: Readouts }) {
  const text = useText();
  const { dungeon, branch, floor, floors, mazeNumber } = readouts.place.value;
  const outcome = readouts.outcome.value;
  const fresh = useFresh(mazeNumber, TITLE_MS);

  if (outcome === 'cleared' || outcome === 'died') {
    return <p class={`title-card title-${outcome} outlined`}>{text.say(`hud-${outcome}`)}</p>;
  }
  if (!fresh) return null;

  return (
    <p key={mazeNumber} class="title-card title-floor outlined">
      {text.name('dungeons', branch?.dungeon ?? dungeon)}
      <small>{floors ? text.say('hud-floor-of', { floor, floors }) : text.say('hud-floor', { floor })}</small>
      {branch?.twist && <small class="tone-warning">{text.name('twists', branch.twist)}</small>}
    </p>
  );
}
