import { fileLabel, type Problem } from '../../content/problem.ts';
import { Button } from '../kit/button.tsx';
import { useText } from '../kit/text.ts';
import { Screen } from './screen.tsx';

export interface ProblemsProps {
  problems: readonly Problem[];
  /** The packs that playing with what works goes without. */
  leftOut: readonly string[];
  playWhatWorks?: () => void;
  playBundle?: () => void;
}

/** A broken spreadsheet can have thousands, and nobody reads past these. */
const MOST_SHOWN = 200;

function placeOf({ pack, file, line, column, id }: Problem): string {
  return [file ? `${fileLabel(pack, file)}:${line}:${column}` : pack, id].filter(Boolean).join(' · ');
}

export function ProblemsScreen({ problems, leftOut, playWhatWorks, playBundle }: ProblemsProps) {
  const text = useText();
  const unshown = problems.length - MOST_SHOWN;

  return (
    <Screen class="centred">
      <section class="panel message">
        <h1>{text.say('problems.title')}</h1>
        <p>{text.say('problems', { count: problems.length })}</p>

        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
        <ul class="problems scrolls fine" tabIndex={0} aria-label={text.say('problems.list')}>
          {problems.slice(0, MOST_SHOWN).map((problem) => (
            <li key={problem}>
              <p class="bad">{placeOf(problem)}</p>
              <p>{problem.message}</p>
            </li>
          ))}
          {unshown > 0 && <li class="muted">{text.say('problems.more', { count: unshown })}</li>}
        </ul>

        <div class="row row-end">
          <Button tone="primary" data-first onClick={() => location.reload()}>
            {text.say('reload')}
          </Button>
          {playWhatWorks && (
            <Button onClick={playWhatWorks}>
              {text.say('problems.what-works', { packs: text.list(leftOut) })}
            </Button>
          )}
          {playBundle && <Button onClick={playBundle}>{text.say('problems.bundle')}</Button>}
        </div>
      </section>
    </Screen>
  );
}
