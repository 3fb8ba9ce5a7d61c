import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useText } from '../../../ui/kit/text.ts';
import { useRun } from '../../../ui/run/run-context.ts';
import { CAP_EDGE, lessonWords } from '../../../ui/run/tutorial/lesson-words.ts';
import type { Lesson } from '../../../ui/run/tutorial/lessons.ts';
import { useEnvironment } from '../../environment.tsx';
import { everyFrame } from '../frames.ts';
import type { GuideProps } from './guides.tsx';
import { narrate } from './voice.ts';

/** A screen reader takes no notice of a live region that arrives with its words already in it. */
const SETTLING_MS = 400;

/** Under a screen reader, keys reach the game only while the focus is on the stage. A dialog leaves it nowhere. */
function useStageFocus({ stage }: GuideProps, isOn: boolean): void {
  const { hudLiveness } = useRun().guidance;

  useLayoutEffect(() => {
    if (!isOn) return;

    const life = new AbortController();
    hudLiveness.value = 'off';
    everyFrame(() => document.activeElement === document.body && stage.current?.focus(), life.signal);

    return () => {
      life.abort();
      hudLiveness.value = 'polite';
    };
  }, [stage, isOn, hudLiveness]);
}

/** The one live region of a run that is played by screen reader. */
export function Narration(props: GuideProps) {
  const { play, lesson } = props;
  const { settings, ui } = useEnvironment();
  const { keyCaps, guidance } = useRun();
  const [speech, setSpeech] = useState({ words: '', count: 0 });
  const wording = { text: useText(), keyCaps };
  const latest = useRef(wording);
  latest.current = wording;

  useStageFocus(props, settings.value.narration !== 'off');

  useLayoutEffect(() => {
    const life = new AbortController();

    function teach(shown: Lesson): string {
      const words = lessonWords(shown, { ...latest.current, device: ui.device.peek(), listens: true });
      return `${latest.current.text.say(`lesson-${shown.name}.title`)} ${words.replaceAll(CAP_EDGE, '')}`;
    }

    const voice = {
      narration: () => settings.peek().narration,
      text: () => latest.current.text,
      lesson: () => (lesson.value ? teach(lesson.value) : ''),
      say: (words: string) => setSpeech(({ count }) => ({ words, count: count + 1 })),
      show(words: string) {
        guidance.caption.value = words;
      },
    };

    const begin = narrate(play, voice, life.signal);
    const timer = setTimeout(begin, SETTLING_MS);
    return () => {
      life.abort();
      clearTimeout(timer);
      guidance.caption.value = '';
    };
  }, [play, lesson, guidance]);

  // The same words twice must be spoken twice. Some screen readers want a new element for that, and some new text.
  return (
    <div class="narration unseen" aria-live="polite" aria-atomic="true">
      <p key={speech.count}>{speech.words + (speech.count % 2 === 1 ? '\u00a0' : '')}</p>
    </div>
  );
}
