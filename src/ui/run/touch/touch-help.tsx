import { useText } from '../../kit/text.ts';

const TOPICS = ['pad', 'strike', 'skills', 'travel', 'inspect', 'turn', 'bar'];

/** The part of the help that is for fingers. */
export function TouchHelp() {
  const text = useText();

  return (
    <section class="stack">
      <h3>{text.say('touch-help')}</h3>
      {TOPICS.map((topic) => (
        <p key={topic}>{text.say(`touch-help-${topic}`)}</p>
      ))}
    </section>
  );
}
