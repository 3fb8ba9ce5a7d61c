import { useMemo } from 'preact/hooks';
import { median } from '../../balance/statistics.ts';
import type { Catalogues } from '../../content/content.ts';
import type { Card } from '../../content/editing/library.ts';
import { type MazeConfig, mazeConfigSchema } from '../../content/schemas/mazes.ts';
import { randomSeed } from '../../ui/hub/random-seed.ts';
import { Button } from '../../ui/kit/button.tsx';
import { useText } from '../../ui/kit/text.ts';
import { tuningOf, withTuning } from '../draft/unfinished.ts';
import { ChoiceOfEntry, useChoice } from '../form/entry-choice.tsx';
import { useWords } from '../form/words.ts';
import { Setting, Slider, Tick, toggled } from '../shell/controls.tsx';
import { useKept, useWorkshop } from '../workshop.ts';
import { MazePicture, OVERLAYS } from './maze-picture.tsx';
import { planAmong } from './plan.ts';
import { MEASURES, type Study, studyMaze } from './study.ts';
import { type Dial, SLIDERS, withDialTurned, withTuningKept } from './tuning.ts';

const SAMPLE_SEEDS = 15;
const FIRST_SEED = randomSeed();
const FIRST_OVERLAYS = ['route', 'spawns', 'guards', 'traps', 'chests', 'events'];

export function MazesTab() {
  const workshop = useWorkshop();
  const text = useText();
  const choice = useChoice('maze_configs', 'mazes');
  const { card } = choice;

  const loaded = workshop.verdict.value.content;
  const content = loaded ?? workshop.shipped.content;
  const plan = useMemo(
    () => card && (loaded?.maze_configs.find(card.id) ?? planAmong(content, card)),
    [loaded, card],
  );
  const tuning = tuningOf(workshop.draft, choice.id);
  const config = useMemo(() => plan && { ...plan, ...tuning }, [plan, tuning]);

  return (
    <div class="split">
      <section class="panel sheet side">
        <h2>{text.say('workshop-tab-mazes')}</h2>
        <Setting label={text.say('workshop-maze')}>
          <ChoiceOfEntry choice={choice} label={text.say('workshop-maze')} />
        </Setting>
        {!loaded && (
          <p class="severity-warning">{text.say(config ? 'workshop-maze-alone' : 'workshop-maze-broken')}</p>
        )}
        {card && config && <Dials card={card} config={config} />}
      </section>
      {config && <Layout content={content} config={config} />}
    </div>
  );
}

function Dials({ card, config }: { card: Card; config: MazeConfig }) {
  const workshop = useWorkshop();
  const text = useText();
  const words = useWords();
  const { history } = workshop;
  const isTuned = tuningOf(workshop.draft, card.id) !== undefined;

  return (
    <>
      {(Object.keys(SLIDERS) as Dial[]).map((dial) => (
        <Slider
          key={dial}
          label={words.name([dial])}
          hint={words.help(mazeConfigSchema.shape[dial])}
          {...SLIDERS[dial]}
          value={config[dial]}
          onChange={(value) =>
            history.change(withDialTurned(workshop.draft, config, dial, value), `dial ${dial}`)
          }
        />
      ))}
      <div class="row">
        <Button
          tone="primary"
          disabled={!isTuned}
          onClick={() => history.change(withTuningKept(workshop.draft, card))}
        >
          {text.say('workshop-maze-keep')}
        </Button>
        <Button
          disabled={!isTuned}
          onClick={() => history.change(withTuning(workshop.draft, card.id, undefined))}
        >
          {text.say('workshop-revert')}
        </Button>
      </div>
      <p class="muted">{text.say('workshop-maze-about')}</p>
    </>
  );
}

function Layout({ content, config }: { content: Catalogues; config: MazeConfig }) {
  const text = useText();
  const [seed, setSeed] = useKept('seed', FIRST_SEED);
  const [hasHall, setHall] = useKept('hall', false);
  const [shown, setShown] = useKept('overlays', FIRST_OVERLAYS);
  const study = useMemo(() => studyMaze(content, config, seed, hasHall), [content, config, seed, hasHall]);

  return (
    <>
      <section class="panel sheet grows">
        <div class="row">
          <input
            class="field"
            aria-label={text.say('workshop-seed')}
            value={seed}
            onInput={(event) => setSeed(event.currentTarget.value)}
          />
          <Button onClick={() => setSeed(randomSeed())}>{text.say('workshop-maze-another')}</Button>
          <Tick label={text.say('workshop-maze-hall')} checked={hasHall} onChange={setHall} />
        </div>
        <MazePicture study={study} shown={shown} label={text.say('workshop-maze')} />
        <p class="severity-warning">{study.maze.notices.join(' ')}</p>
      </section>

      <section class="panel sheet side">
        <h3>{text.say('workshop-overlays')}</h3>
        <p class="row">
          <span class="key maze-start">{text.say('workshop-maze-start')}</span>
          <span class="key maze-exit">{text.say('workshop-maze-exit')}</span>
        </p>
        {Object.keys(OVERLAYS).map((name) => (
          <Tick
            key={name}
            label={<span class={`key overlay-${name}`}>{text.say(`workshop-overlay-${name}`)}</span>}
            checked={shown.includes(name)}
            onChange={() => setShown(toggled(shown, name))}
          />
        ))}
        <Statistics content={content} study={study} config={config} hasHall={hasHall} />
      </section>
    </>
  );
}

interface StatisticsProps {
  content: Catalogues;
  study: Study;
  config: MazeConfig;
  hasHall: boolean;
}

function Statistics({ content, study, config, hasHall }: StatisticsProps) {
  const text = useText();
  const sample = useMemo(
    () =>
      Array.from({ length: SAMPLE_SEEDS }, (_, seed) => studyMaze(content, config, String(seed), hasHall)),
    [content, config, hasHall],
  );

  return (
    <table class="figures">
      <caption>{text.say('workshop-statistics', { seeds: SAMPLE_SEEDS })}</caption>
      <thead>
        <tr>
          <td />
          <th>{text.say('workshop-statistics.this')}</th>
          <th>{text.say('workshop-statistics.median')}</th>
          <th>{text.say('workshop-statistics.range')}</th>
        </tr>
      </thead>
      <tbody>
        {Object.entries(MEASURES).map(([name, measure]) => {
          const values = sample.map(measure);

          return (
            <tr key={name}>
              <th>{text.say(`workshop-measure-${name}`)}</th>
              <td class="gold">{measure(study)}</td>
              <td>{median(values)}</td>
              <td>{`${Math.min(...values)}-${Math.max(...values)}`}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
