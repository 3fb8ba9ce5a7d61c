import { useState } from 'preact/hooks';
import { type Cell, distanceSquared } from '../../../core/cell.ts';
import { leastBy } from '../../../core/numbers.ts';
import type { Perception } from '../../../game/perception.ts';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Sprite } from '../../kit/sprite.tsx';
import { useText } from '../../kit/text.ts';
import { SkillEntry } from '../entries.tsx';
import { TypeTags } from '../labels.tsx';
import { useRun } from '../run-context.ts';
import { type Subject, subjectsInSight } from './subjects.ts';

interface InspectorProps {
  seen: Perception;
  /** It opens on whatever is nearest to this cell, since a finger is wider than what it points at. */
  at: Cell | null;
  onClose(): void;
}

function Details({ subject }: { subject: Subject }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must be able to reach it.
    <div class="details stack scrolls" tabIndex={0} aria-live="polite">
      <h3 class="row">
        {subject.name}
        <TypeTags types={subject.types ?? []} />
      </h3>
      {subject.rule && <p class="gold">{subject.rule}</p>}
      {subject.intent && <p class="tone-warning">{subject.intent}</p>}
      {subject.lines.filter(Boolean).map((line) => (
        <p key={line}>{line}</p>
      ))}
      {subject.skills?.map(({ id, pp }) => (
        <SkillEntry key={id} id={id} pp={pp} />
      ))}
    </div>
  );
}

export function Inspector({ seen, at, onClose }: InspectorProps) {
  const text = useText();
  const subjects = subjectsInSight({ seen, content: useRun().content, text });
  const nearest = at && leastBy(subjects, (subject) => distanceSquared(subject.at, at));
  const [chosen, choose] = useState(nearest ? subjects.indexOf(nearest) : 0);
  const subject = subjects[chosen];

  return (
    <Dialog title={text.say('action-inspect')} width="wide" class="inspector" onClose={onClose}>
      <div class="subjects">
        {subjects.map(({ sprite, name }, index) => (
          <Button
            key={index}
            aria-pressed={index === chosen}
            autofocus={index === chosen}
            onFocus={() => choose(index)}
            onClick={() => choose(index)}
          >
            <Sprite name={sprite} />
            <span class="subject-name">{name}</span>
          </Button>
        ))}
      </div>
      {subject && <Details key={chosen} subject={subject} />}
    </Dialog>
  );
}
