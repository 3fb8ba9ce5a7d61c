import type { Problem } from '../../content/problem.ts';
import { Button } from '../kit/button.tsx';
import { useText } from '../kit/text.ts';
import { ProblemList } from './problem-list.tsx';
import { Screen } from './screen.tsx';

export interface ProblemsProps {
  problems: readonly Problem[];
  /** The packs that playing with what works goes without. */
  leftOut: readonly string[];
  playWhatWorks?: () => void;
  playBundle?: () => void;
}

export function ProblemsScreen({ problems, leftOut, playWhatWorks, playBundle }: ProblemsProps) {
  const text = useText();

  return (
    <Screen class="centred">
      <section class="panel message">
        <h1>{text.say('problems.title')}</h1>
        <p>{text.say('problems', { count: problems.length })}</p>

        <ProblemList problems={problems} />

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
