import { useMemo, useState } from 'preact/hooks';
import { median } from '../../balance/statistics.ts';
import type { Catalogues } from '../../content/content.ts';
import { DEFAULT_ID } from '../../content/kinds.ts';
import { type MazeConfig, mazeConfigSchema } from '../../content/schemas/mazes.ts';
import { shapeOf } from '../../content/shape.ts';
import { randomSeed } from '../../ui/hub/random-seed.ts';
import { Button } from '../../ui/kit/button.tsx';
import { useText } from '../../ui/kit/text.ts';
import { withFields } from '../draft/edits.ts';
import { ChoiceOfEntry, useChoice } from '../form/entry-choice.tsx';
import { labelOf } from '../form/form-model.ts';
import { Setting, Slider, Tick, toggled } from '../shell/controls.tsx';
import { useWorkshop } from '../workshop.ts';
import { MazePicture, OVERLAYS } from './maze-picture.tsx';
import { MEASURES, type Study, studyMaze } from './study.ts';

/** The useful part of each field's range. The form takes the rest. */
const SLIDERS = {
  width: { least: 11, most: 101, step: 2 },
  height: { least: 11, most: 101, step: 2 },
  deadEndRemovalRate: { least: 0, most: 1, step: 0.05 },
  chambers: { least: 0, most: 20 },
  minRooms: { least: 0, most: 12 },
  maxRooms: { least: 0, most: 12 },
  alcoveSpacing: { least: 0, most: 12 },
  minEnemySpawnPoints: { least: 0, most: 40 },
  maxEnemySpawnPoints: { least: 0, most: 40 },
  floorCellsPerSpawnPoint: { least: 5, most: 100 },
  spawnSpacing: { least: 1, most: 20 },
  patrolReach: { least: 1, most: 30 },
  minEventPoints: { least: 0, most: 30 },
  maxEventPoints: { least: 0, most: 30 },
};

type Dial = keyof typeof SLIDERS;
type Tuning = Partial<Record<Dial, number>>;

const PAIRS = [
  ['minRooms', 'maxRooms'],
  ['minEnemySpawnPoints', 'maxEnemySpawnPoints'],
  ['minEventPoints', 'maxEventPoints'],
] as const;

const SAMPLE_SEEDS = 15;
const FIRST_OVERLAYS = ['route', 'spawns', 'guards', 'traps', 'chests', 'events'];

/** Raising a minimum past its maximum raises that too, and the other way round. */
function turned(config: MazeConfig, dial: Dial, value: number): Tuning {
  const pair = PAIRS.find((dials) => dials.some((each) => each === dial));
  if (!pair) return { [dial]: value };

  const [least, most] = pair;
  return dial === least
    ? { [least]: value, [most]: Math.max(value, config[most]) }
    : { [most]: value, [least]: Math.min(value, config[least]) };
}

export function MazesTab() {
  const workshop = useWorkshop();
  const text = useText();
  const choice = useChoice('maze_configs');
  const [tuning, setTuning] = useState<Tuning>({});
  const [seed, setSeed] = useState(randomSeed);
  const [hasHall, setHall] = useState(false);
  const [shown, setShown] = useState(FIRST_OVERLAYS);

  const content = workshop.verdict.value.content ?? workshop.shipped.content;
  const mazes = content.maze_configs;
  const saved = mazes.find(choice.id) ?? mazes.get(DEFAULT_ID);
  const config = useMemo(() => ({ ...saved, ...tuning }), [saved, tuning]);
  const study = useMemo(() => studyMaze(content, config, seed, hasHall), [content, config, seed, hasHall]);
  const changes = Object.entries(tuning).filter(([dial, value]) => saved[dial as Dial] !== value);

  function keep() {
    if (choice.card)
      workshop.history.change(withFields(workshop.draft, choice.card, Object.fromEntries(changes)));
  }

  function choose(id: string) {
    choice.choose(id);
    setTuning({});
  }

  return (
    <div class="split">
      <section class="panel sheet side">
        <h2>{text.say('workshop-tab-mazes')}</h2>
        <Setting label={text.say('workshop-maze')}>
          <ChoiceOfEntry choice={{ ...choice, choose }} label={text.say('workshop-maze')} />
        </Setting>
        {(Object.keys(SLIDERS) as Dial[]).map((dial) => (
          <Slider
            key={dial}
            label={labelOf(dial)}
            hint={shapeOf(mazeConfigSchema.shape[dial]).description}
            {...SLIDERS[dial]}
            value={config[dial]}
            onChange={(value) => setTuning({ ...tuning, ...turned(config, dial, value) })}
          />
        ))}
        <div class="row">
          <Button tone="primary" disabled={changes.length === 0} onClick={keep}>
            {text.say('workshop-maze-keep')}
          </Button>
          <Button disabled={changes.length === 0} onClick={() => setTuning({})}>
            {text.say('workshop-revert')}
          </Button>
        </div>
        <p class="muted">{text.say('workshop-maze-about')}</p>
      </section>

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
    </div>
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
