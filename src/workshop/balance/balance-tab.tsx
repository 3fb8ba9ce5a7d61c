import { summarise } from '../../balance/statistics.ts';
import { BOT_NAMES, type BotName } from '../../pilot/bots/index.ts';
import { Bar } from '../../ui/kit/bar.tsx';
import { Button } from '../../ui/kit/button.tsx';
import { useText } from '../../ui/kit/text.ts';
import { ChoiceOfEntry, useChoice } from '../form/entry-choice.tsx';
import { useWords } from '../form/words.ts';
import { Setting, Slider } from '../shell/controls.tsx';
import { useKept, useWorkshop } from '../workshop.ts';
import { Charts } from './charts.tsx';
import type { Tally } from './comparison.ts';
import { MeasuresTable } from './measures-table.tsx';

const RUNS = { least: 10, usual: 40, most: 500, step: 10 };

/** Always the same, so that two comparisons differ only by what the designer changed. */
const SEED = 'workshop';

export function BalanceTab() {
  const workshop = useWorkshop();
  const text = useText();
  const tally = workshop.comparison.tally.value;
  const dungeon = useChoice('dungeons', 'balance');
  const hero = useChoice('heroes', 'balance');
  const [bot, setBot] = useKept<BotName>('bot', 'careful');
  const [runs, setRuns] = useKept('runs', RUNS.usual);

  async function start() {
    const draft = await workshop.playable();
    const batch = { dungeon: dungeon.id, hero: hero.id, bot, runs, seed: SEED };
    if (draft) workshop.comparison.start(batch, workshop.shipped.content, draft);
  }

  return (
    <div class="split">
      <section class="panel sheet side">
        <h2>{text.say('workshop-tab-balance')}</h2>
        <p class="muted">{text.say('workshop-balance-about')}</p>
        <Setting label={text.say('workshop-dungeon')}>
          <ChoiceOfEntry choice={dungeon} label={text.say('workshop-dungeon')} />
        </Setting>
        <Setting label={text.say('workshop-hero')}>
          <ChoiceOfEntry choice={hero} label={text.say('workshop-hero')} />
        </Setting>
        <Setting label={text.say('workshop-bot')}>
          <select
            class="field"
            aria-label={text.say('workshop-bot')}
            value={bot}
            onChange={(event) => setBot(event.currentTarget.value as BotName)}
          >
            {BOT_NAMES.map((name) => (
              <option key={name} value={name}>
                {text.say(`workshop-bot-${name}`)}
              </option>
            ))}
          </select>
        </Setting>
        <p class="muted">{text.say(`workshop-bot-${bot}.about`)}</p>
        <Slider label={text.say('workshop-runs')} {...RUNS} value={runs} onChange={setRuns} />
        {tally?.state === 'running' ? (
          <Button onClick={() => workshop.comparison.stop('cancelled')}>{text.say('kit-cancel')}</Button>
        ) : (
          <Button tone="primary" icon="icon_explore" onClick={start}>
            {text.say('workshop-balance-start')}
          </Button>
        )}
        {tally && <Progress tally={tally} />}
      </section>

      <section class="panel sheet grows">
        {tally?.results.draft.length ? (
          <Results tally={tally} />
        ) : (
          <p class="muted placeholder">{text.say('workshop-balance-none')}</p>
        )}
      </section>
    </div>
  );
}

function Progress({ tally: { batch, sides, results, state, failure = '' } }: { tally: Tally }) {
  const text = useText();
  const words = useWords();
  const done = results.before.length + results.draft.length;
  const total = batch.runs * sides.length;

  return (
    <>
      <Bar value={done} most={total} tone="gold" label={text.say('workshop-runs')} />
      <p class={state === 'failed' ? 'severity-error' : 'muted'}>
        {text.say(`workshop-balance-${state}`, { done, total, failure: words.problem(failure) })}
      </p>
    </>
  );
}

/** It claims a difference only when the two intervals do not meet. */
function conclusionOf({ sides, results }: Tally): string {
  if (sides.length === 1) return 'alone';

  const before = summarise(results.before).winRate;
  const after = summarise(results.draft).winRate;
  if (after.low > before.high) return 'easier';
  return after.high < before.low ? 'harder' : 'unclear';
}

function Results({ tally }: { tally: Tally }) {
  const workshop = useWorkshop();
  const text = useText();
  const { batch, games, sides, results } = tally;
  const stuck = sides.flatMap((side) => results[side]).filter(({ outcome }) => outcome === 'stuck').length;

  return (
    <>
      <header class="row">
        <h2 class="grows">{games.draft.dungeons.get(batch.dungeon).name}</h2>
        {sides.map((side) => (
          <span key={side} class={`key key-${side}`}>
            {text.say(`workshop-side-${side}`)}
          </span>
        ))}
      </header>
      <p>{text.say(`workshop-conclusion-${conclusionOf(tally)}`)}</p>
      {games.before !== workshop.shipped.content && (
        <p class="muted">{text.say('workshop-balance-earlier')}</p>
      )}
      {stuck > 0 && <p class="severity-warning">{text.say('workshop-balance-stuck', { stuck })}</p>}
      {workshop.verdict.value.content !== games.draft && (
        <p class="severity-warning">{text.say('workshop-balance-stale')}</p>
      )}
      <Charts tally={tally} />
      <MeasuresTable tally={tally} />
    </>
  );
}
