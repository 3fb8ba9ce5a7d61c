import { useText } from '../../kit/text.ts';
import { useUi } from '../../kit/ui-state.ts';
import { useRun } from '../run-context.ts';
import { CAP_EDGE, lessonWords } from './lesson-words.ts';
import type { Lesson } from './lessons.ts';
import './lesson-card.css';

/** It takes no click and no focus, so play goes on through it. */
export function LessonCard({ lesson }: { lesson: Lesson }) {
  const text = useText();
  const { keyCaps } = useRun();
  const { device } = useUi();
  const words = lessonWords(lesson, { text, keyCaps, device: device.value, listens: false });

  return (
    <p
      key={words}
      translate
      class="lesson panel panel-gold"
      data-lesson={lesson.name}
      data-points-at={lesson.actions[0]}
    >
      <b class="gold">{text.say(`lesson-${lesson.name}.title`)}</b>{' '}
      {words.split(CAP_EDGE).map((part, index) => (index % 2 === 1 ? <kbd key={index}>{part}</kbd> : part))}
    </p>
  );
}
