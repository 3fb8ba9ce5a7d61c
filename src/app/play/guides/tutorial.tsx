import { useLayoutEffect } from 'preact/hooks';
import { type RunContextValue, useRun } from '../../../ui/run/run-context.ts';
import { LessonCard } from '../../../ui/run/tutorial/lesson-card.tsx';
import type { Lesson } from '../../../ui/run/tutorial/lessons.ts';
import { type LessonProgress, Tutor } from '../../../ui/run/tutorial/tutor.ts';
import { useEnvironment } from '../../environment.tsx';
import type { SettingsStore } from '../../settings.ts';
import { everyFrame } from '../frames.ts';
import type { PlayObserver } from '../play.ts';
import type { GuideProps } from './guides.tsx';

/** Trying every lesson at every frame would take a thirtieth of its time. */
const LOOK_EVERY_MS = 50;

function progressIn(settings: SettingsStore): LessonProgress {
  return {
    learnt() {
      const { lessonsLearnt, narration } = settings.peek();
      // Real time is too fast to play by screen reader, so its lesson is skipped.
      return narration === 'off' ? lessonsLearnt : [...lessonsLearnt, 'clock'];
    },
    note: (name) => settings.change({ lessonsLearnt: [...settings.peek().lessonsLearnt, name] }),
  };
}

function teach(
  { play, lesson }: GuideProps,
  settings: SettingsStore,
  { content, guidance: { lessonCard } }: Pick<RunContextValue, 'content' | 'guidance'>,
  until: AbortSignal,
): void {
  const tutor = new Tutor(content, progressIn(settings));
  const inTurns = () => settings.peek().clock === 'turns';

  function show(next: Lesson | null) {
    if (next === lesson.peek()) return;

    lesson.value = next;
    lessonCard.value = next && <LessonCard key={next.name} lesson={next} />;
  }

  function look() {
    tutor.observe({ event: null, pressed: play.lastPressed, seen: play.seen });
    tutor.look(play.seen, inTurns());
    show(tutor.shown);
  }

  const observer: PlayObserver = {
    hear(events) {
      for (const event of events) tutor.observe({ event, pressed: play.lastPressed, seen: play.seen });
    },
    rest: look,
  };

  play.observers.add(observer);

  let lookedAt = Number.NEGATIVE_INFINITY;
  everyFrame((_seconds, nowMs) => {
    // In turns a lesson waits for the hero to stand still, or it could come and go during a journey.
    if (nowMs < lookedAt + LOOK_EVERY_MS || (inTurns() && !play.atRest) || play.isStopped()) return;

    lookedAt = nowMs;
    look();
  }, until);

  until.addEventListener('abort', () => {
    play.observers.delete(observer);
    show(null);
  });
}

/** Teaches for as long as it is rendered. Its card is in the HUD. */
export function Tutorial(props: GuideProps) {
  const { settings } = useEnvironment();
  const run = useRun();

  useLayoutEffect(() => {
    const life = new AbortController();
    teach(props, settings, run, life.signal);
    return () => life.abort();
  }, [props.play]);

  return null;
}
