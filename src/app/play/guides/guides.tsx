import { type Signal, useSignal } from '@preact/signals';
import type { ComponentType, RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Lesson } from '../../../ui/run/tutorial/lessons.ts';
import { settings } from '../../settings.ts';
import type { Play } from '../play.ts';

export interface GuideProps {
  play: Play;
  stage: RefObject<HTMLElement | null>;
  /** The one on show. The tutorial sets it, and the narrator reads it out. */
  lesson: Signal<Lesson | null>;
}

type Guide = ComponentType<GuideProps>;

/** Null unless it is wanted and its code has come. */
function useGuide(isWanted: boolean, load: () => Promise<Guide>, onFailure?: () => void): Guide | null {
  const [loaded, setLoaded] = useState<{ guide: Guide }>();

  useEffect(() => {
    if (isWanted && !loaded) load().then((guide) => setLoaded({ guide }), onFailure ?? (() => {}));
  }, [isWanted]);

  return isWanted && loaded ? loaded.guide : null;
}

/** All that a run's first frame loads of the tutorial and the narrator. */
export function Guides({ play, stage }: Omit<GuideProps, 'lesson'>) {
  const { tutorial, narration } = settings.value;
  const props = { play, stage, lesson: useSignal<Lesson | null>(null) };

  const Tutorial = useGuide(
    tutorial && !play.readouts.place.value.tested,
    async () => (await import('./tutorial.tsx')).Tutorial,
  );
  const Narration = useGuide(
    narration !== 'off' || play.descriptions.value > 0,
    async () => (await import('./narration.tsx')).Narration,
    () => {
      play.notice.value = { message: 'notice-no-narrator' };
    },
  );

  return (
    <>
      {Tutorial && <Tutorial {...props} />}
      {Narration && <Narration {...props} />}
    </>
  );
}
