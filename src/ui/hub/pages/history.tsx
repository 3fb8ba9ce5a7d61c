import { dungeonsInOrder } from '../../../content/borrowing.ts';
import { bestRunIn, type RunRecord } from '../../../records/progress/profile.ts';
import { Button } from '../../kit/button.tsx';
import { Sprite } from '../../kit/sprite.tsx';
import { useText } from '../../kit/text.ts';
import { OpenReplayButton, ReplayButtons } from '../../replay/replay-buttons.tsx';
import { dateAndTime, duration } from '../../shell/format-time.ts';
import { markedWithRules } from '../dungeon-facts.ts';
import type { PageProps } from '../hub.ts';
import { ProgressPage } from '../progress/parts.tsx';

function HistoryRow({ hub, run }: PageProps & { run: RunRecord }) {
  const text = useText();
  const { outcome, floor, kills, gold, seed } = run;
  const dungeon = text.name('dungeons', run.dungeon);
  const hero = text.name('heroes', run.hero);

  return (
    <li class={`tile history-row history-${outcome}`}>
      <Sprite name={hub.content.heroes.find(run.hero)?.sprite ?? 'stand_in'} size={28} />
      <div class="history-where">
        <h3>{run.daily ? text.say('history-daily', { dungeon }) : dungeon}</h3>
        <p class="fine muted">{hero}</p>
      </div>
      <div class="history-how">
        <p class="history-outcome">{text.say(`history-${outcome}`, { floor })}</p>
        <p class="fine muted">{text.say('history-figures', { time: duration(run.ticks), kills, gold })}</p>
      </div>
      <div class="history-when fine muted">
        <p>{dateAndTime(text, run.endedAt)}</p>
        <p>
          {text.say('seed')} <span class="history-seed">{seed}</span>
        </p>
      </div>
      <div class="history-actions row">
        <ReplayButtons replays={hub.replays} endedAt={run.endedAt} />
        <Button onClick={() => hub.playAgain(run)}>{text.say('history-again')}</Button>
      </div>
    </li>
  );
}

export function HistoryPage({ hub }: PageProps) {
  const text = useText();
  const { history } = hub.profile;
  const depths = dungeonsInOrder(hub.content).flatMap(({ id, endless }) => {
    const best = endless && bestRunIn(hub.profile, id);
    if (!best) return [];

    const depth = text.say('history-depth', { dungeon: text.name('dungeons', id), floor: best.floor });
    return [markedWithRules(text, depth, best)];
  });
  const summary = [text.say('history-summary', { count: history.length }), ...depths].join(' · ');

  return (
    <ProgressPage page="history" summary={summary}>
      {history.length === 0 && <p class="ledger-empty muted">{text.say('history-none')}</p>}
      <ol class="tiles scrolls">
        {history.map((run, index) => (
          <HistoryRow key={index} hub={hub} run={run} />
        ))}
      </ol>
      <div class="row row-end">
        <OpenReplayButton replays={hub.replays} />
      </div>
    </ProgressPage>
  );
}
