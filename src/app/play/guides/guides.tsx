import { type Signal, useSignal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useEffect } from 'preact/hooks';
import { onDemand } from '../../../ui/kit/on-demand.tsx';
import type { Lesson } from '../../../ui/run/tutorial/lessons.ts';
import { useEnvironment } from '../../environment.tsx';
import type { Play } from '../play.ts';

export interface GuideProps {
  play: Play;
  stage: RefObject<HTMLElement | null>;
  /** The one on show. The tutorial sets it, and the narrator reads it out. */
  lesson: Signal<Lesson | null>;
}

function NoNarrator({ play }: GuideProps) {
  useEffect(() => {
    play.notice.value = { message: 'notice-no-narrator' };
  }, [play, play.descriptions.value]);

  return null;
}

const Narration = onDemand(async () => (await import('./narration.tsx')).Narration, NoNarrator);

const Tutorial = onDemand(
  async () => (await import('./tutorial.tsx')).Tutorial,
  () => null,
);

/** All that a run's first frame loads of the tutorial and the narrator. */
export function Guides({ play, stage }: Omit<GuideProps, 'lesson'>) {
  const { settings } = useEnvironment();
  const { tutorial, narration } = settings.value;
  const props = { play, stage, lesson: useSignal<Lesson | null>(null) };

  return (
    <>
      {tutorial && !play.readouts.place.value.tested && <Tutorial {...props} />}
      {(narration !== 'off' || play.descriptions.value > 0) && <Narration {...props} />}
    </>
  );
}
