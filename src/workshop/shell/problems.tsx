import { useState } from 'preact/hooks';
import { formatProblem, isError, type Problem, type Severity } from '../../content/problem.ts';
import { Button } from '../../ui/kit/button.tsx';
import { Dialog } from '../../ui/kit/dialog.tsx';
import { useText } from '../../ui/kit/text.ts';
import type { Finding } from '../draft/check.ts';
import { useWords } from '../form/words.ts';
import { useWorkshop } from '../workshop.ts';

function placeOf({ entry, field, file }: Finding): string {
  return [entry?.id ?? file, field.join('.')].filter(Boolean).join(' > ');
}

/** As `formatProblem` gives it, in the designer's language. */
export function ProblemLine({ problem }: { problem: Problem }) {
  const text = useText();
  const severity = text.say(`workshop-severity-${problem.severity}`) as Severity;

  return formatProblem({ ...problem, severity, message: useWords().problem(problem.message) });
}

/** Errors first. Each problem of the draft leads to its field. */
function ProblemList({ problems }: { problems: readonly (Problem | Finding)[] }) {
  const words = useWords();
  const workshop = useWorkshop();
  const sorted = problems.toSorted((a, b) => Number(isError(b)) - Number(isError(a)));

  function follow(finding: Finding) {
    workshop.alert.value = null;
    workshop.jumpTo(finding);
  }

  return (
    <ul class="problem-lines scrolls">
      {sorted.map((problem) => (
        <li key={formatProblem(problem)} class={`severity-${problem.severity}`}>
          {'field' in problem ? (
            <button type="button" class="line" onClick={() => follow(problem)}>
              <span class="muted">{placeOf(problem)}</span> <span>{words.problem(problem.message)}</span>
            </button>
          ) : (
            <ProblemLine problem={problem} />
          )}
        </li>
      ))}
    </ul>
  );
}

/** Counts the draft's problems, and opens to list them. */
export function ProblemsBar({ saving }: { saving: string }) {
  const text = useText();
  const [isOpen, setOpen] = useState(true);
  const { findings } = useWorkshop().verdict.value;
  const errors = findings.filter(isError).length;
  const tone = errors > 0 ? 'error' : findings.length > 0 ? 'warning' : 'none';

  return (
    <footer class="problems-bar">
      <div class="row">
        <button
          type="button"
          class={`severity-${tone}`}
          aria-expanded={isOpen}
          disabled={findings.length === 0}
          onClick={() => setOpen(!isOpen)}
        >
          {findings.length === 0
            ? text.say('workshop-problems-none')
            : text.say('workshop-problems', { errors, others: findings.length - errors })}
        </button>
        <span class="grows" />
        <span class="muted">{saving}</span>
      </div>
      {isOpen && findings.length > 0 && <ProblemList problems={findings} />}
    </footer>
  );
}

export function AlertDialog() {
  const { alert } = useWorkshop();
  const text = useText();
  if (!alert.value) return null;

  const { message, problems, offer } = alert.value;
  const close = () => {
    alert.value = null;
  };
  const accept = () => {
    close();
    offer?.accept();
  };

  return (
    <Dialog title={text.say(message)} width="wide" onClose={close}>
      <ProblemList problems={problems} />
      {offer && (
        <div class="row row-end">
          <Button onClick={close}>{text.say('kit-cancel')}</Button>
          <Button tone="danger" onClick={accept}>
            {text.say(offer.action)}
          </Button>
        </div>
      )}
    </Dialog>
  );
}
