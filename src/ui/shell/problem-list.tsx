import { fileLabel, isError, type Problem } from '../../content/problem.ts';
import { BASE_LANGUAGE } from '../../text/languages.ts';
import { onDemand } from '../kit/on-demand.tsx';
import { useText } from '../kit/text.ts';

/** A broken spreadsheet can have thousands, and nobody reads past these. */
const MOST_SHOWN = 200;

const TranslatedProblem = onDemand(
  async () => (await import('./translated-problem.tsx')).TranslatedProblem,
  ({ message }) => message,
);

function placeOf({ pack, file, line, column, id }: Problem): string {
  return [file ? `${fileLabel(pack, file)}:${line}:${column}` : pack, id].filter(Boolean).join(' · ');
}

export function ProblemList({ problems }: { problems: readonly Problem[] }) {
  const text = useText();
  const unshown = problems.length - MOST_SHOWN;

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <ul class="problems scrolls fine" tabIndex={0} aria-label={text.say('problems.list')}>
      {problems.slice(0, MOST_SHOWN).map((problem) => (
        <li key={problem}>
          <p class={isError(problem) ? 'bad' : 'gold'}>{placeOf(problem)}</p>
          <p>
            {text.language === BASE_LANGUAGE ? (
              problem.message
            ) : (
              <TranslatedProblem message={problem.message} />
            )}
          </p>
        </li>
      ))}
      {unshown > 0 && <li class="muted">{text.say('problems.more', { count: unshown })}</li>}
    </ul>
  );
}
