import type { ComponentChild } from 'preact';
import { useGuard } from '../kit/guard.ts';
import './result.css';
import { useState } from 'preact/hooks';
import type { Content } from '../../content/content.ts';
import { spriteOf } from '../../content/schemas/monsters.ts';
import type { RunResult } from '../../records/progress/payout.ts';
import { describeEnding } from '../../text/ending.ts';
import { Button } from '../kit/button.tsx';
import { CopyField } from '../kit/copy-field.tsx';
import { Sprite } from '../kit/sprite.tsx';
import { useText } from '../kit/text.ts';
import { ReplayButtons, type Replays } from '../replay/replay-buttons.tsx';
import { Screen } from '../shell/screen.tsx';
import { Earnings } from './earnings.tsx';
import { MetricsTable } from './metrics-table.tsx';
import { MapKey, RouteMap } from './route-map.tsx';

interface ResultProps {
  content: Content;
  result: RunResult;
  /** Starts the same run for somebody else. */
  link: string;
  replays: Replays;
  /** After a death: its last seconds. */
  recap: ComponentChild;
  /** The player has come from Try from here, which has no result of its own. */
  wasTriedAgain?: boolean;
  onTryFromHere(): void;
  onRetry(): void;
  onNewMaze(): void;
  onLeave(): void;
}

/** Longer than the gap between two taps of somebody who is still fighting. */
const QUIET_MS = 900;

/** The sprite of the monster that killed the hero, or else the hero's. */
function portraitOf(content: Content, { record, metrics }: RunResult): string | undefined {
  const killer = content.monsters.find(metrics.death?.monster ?? '');
  return killer ? spriteOf(killer) : content.heroes.find(record.hero)?.sprite;
}

function Floors({ result: { metrics, record }, recap }: Pick<ResultProps, 'result' | 'recap'>) {
  const text = useText();
  const last = metrics.floors.at(-1);
  const [picked, show] = useState(recap ? undefined : last);
  const shown = picked ?? last;
  if (!shown) return null;

  return (
    <>
      <section class="panel result-map">
        <div class="floor-tabs">
          {recap && (
            <Button aria-pressed={!picked} onClick={() => show(undefined)}>
              {text.say('recap')}
            </Button>
          )}
          {metrics.floors.map((floor) => (
            <Button key={floor} aria-pressed={floor === picked} onClick={() => show(floor)}>
              {text.say('floor-name', { floor: floor.floor })}
            </Button>
          ))}
        </div>
        {picked ? (
          <>
            <RouteMap floor={picked} fell={picked === last && record.outcome !== 'cleared'} />
            <MapKey />
          </>
        ) : (
          recap
        )}
      </section>
      <section class="panel result-metrics">
        <MetricsTable key={shown.floor} metrics={metrics} floor={shown} />
      </section>
    </>
  );
}

/** A press that was meant for the fight must not start another run. */
function Actions({ result: { record }, recap, ...on }: ResultProps) {
  const text = useText();
  const { armed, postpone } = useGuard(record.outcome === 'abandoned' ? 0 : QUIET_MS);

  const action = (message: string, onPress: () => void, isFirst = false) => (
    <Button
      tone={isFirst ? 'primary' : 'plain'}
      data-first={isFirst || undefined}
      aria-disabled={!armed}
      once={false}
      onClick={armed ? onPress : postpone}
    >
      {text.say(message)}
    </Button>
  );
  const won = record.outcome === 'cleared';

  return (
    <footer class="result-actions">
      {record.daily
        ? action('history-again', on.onRetry, !won)
        : action('result-new-maze', on.onNewMaze, !won)}
      {recap && action('result-try-from-here', on.onTryFromHere)}
      {!record.daily && action('result-retry', on.onRetry)}
      {action('to-village', on.onLeave, won)}
    </footer>
  );
}

export function ResultScreen(props: ResultProps) {
  const { content, result, link, replays, recap, onLeave } = props;
  const text = useText();
  const { outcome, seed } = result.record;
  const portrait = portraitOf(content, result);

  return (
    <Screen class={`result result-${outcome}`} onBack={onLeave}>
      <header class="outlined">
        {portrait && <Sprite name={portrait} size={48} />}
        <div>
          <h1>{text.say(`result-${outcome}`)}</h1>
          <p>
            {props.wasTriedAgain && <span class="gold">{text.say('result-after-practice')} </span>}
            {describeEnding(text, result)}
          </p>
        </div>
      </header>

      <div class="result-body">
        <section class="panel panel-gold result-earned">
          <h2>{text.say('earned')}</h2>
          <Earnings content={content} result={result} />
        </section>
        <Floors result={result} recap={recap} />
        <section class="panel result-share stack">
          <h2>{text.say('share')}</h2>
          <CopyField label={text.say('seed')} value={seed} />
          <CopyField label={text.say('share.link')} value={link} />
          <ReplayButtons replays={replays} endedAt={result.record.endedAt} />
        </section>
      </div>

      <Actions {...props} />
    </Screen>
  );
}
