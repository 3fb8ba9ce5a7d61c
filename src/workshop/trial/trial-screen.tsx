import { useEffect, useMemo, useState } from 'preact/hooks';
import { useEnvironment } from '../../app/environment.tsx';
import { RunScreen } from '../../app/play/run-screen.tsx';
import type { Content } from '../../content/content.ts';
import { perceive } from '../../game/perceive.ts';
import { randomSeed } from '../../ui/hub/random-seed.ts';
import { Button } from '../../ui/kit/button.tsx';
import { Dialog } from '../../ui/kit/dialog.tsx';
import { useText } from '../../ui/kit/text.ts';
import { SettingsDialog } from '../../ui/settings/settings-form.tsx';
import { duration } from '../../ui/shell/format-time.ts';
import { beginTrial, type TrialPlan } from './trial.ts';

/** Long enough to see the last enemy fall. */
const VICTORY_MS = 900;

interface TrialProps {
  plan: TrialPlan;
  content: Content;
  onLeave(): void;
}

/** The real game, with no session behind it: nothing is saved or earned. */
export function TrialScreen(props: TrialProps) {
  const [seed, setSeed] = useState(randomSeed);
  return <Attempt key={seed} {...props} seed={seed} onAgain={() => setSeed(randomSeed())} />;
}

function Attempt({ plan, seed, onLeave, onAgain, ...given }: TrialProps & { seed: string; onAgain(): void }) {
  const env = useEnvironment();
  const text = useText();
  const { content, tracked } = useMemo(
    () => beginTrial(given.content, plan, seed, text.say('workshop-arena')),
    [given.content, plan, seed],
  );
  const { run } = tracked.game;
  const [isWon, setWon] = useState(false);
  const [isOver, setOver] = useState(false);
  const [inSettings, setInSettings] = useState(false);
  const language = env.languageFor(content);

  useEffect(() => void env.setLanguage(language, content), [language, content]);

  useEffect(() => {
    // The workshop is silent until its first test run.
    env.sound.start();

    // Reporting the run as ended stops its music.
    return () => env.sound.hear([], { ...perceive(tracked.game), outcome: 'abandoned' }, content);
  }, [tracked, content]);

  useEffect(() => {
    const timer = isWon ? setTimeout(() => setOver(true), VICTORY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isWon]);

  const { health, maxHealth } = run.hero;
  const hasSurvived = run.outcome !== 'died';

  return (
    <>
      <RunScreen
        tracked={tracked}
        content={content}
        covered={isOver || inSettings}
        onEvents={() => setWon('monster' in plan && run.floor.enemies.length === 0)}
        onFinished={() => (run.outcome === 'abandoned' ? onLeave() : setOver(true))}
        onLeave={onLeave}
        onOpenSettings={() => setInSettings(true)}
      />
      <header class="trial-top fine">
        <Button onClick={onLeave}>{text.say('workshop-leave')}</Button>
        <Button onClick={onAgain}>{text.say('workshop-trial-again')}</Button>
      </header>
      {inSettings && (
        <SettingsDialog {...env.settingsControls(content)} onClose={() => setInSettings(false)} />
      )}
      {isOver && (
        <Dialog title={text.say(hasSurvived ? 'workshop-trial-won' : 'workshop-trial-lost')} width="narrow">
          <p>{text.say('workshop-trial-summary', { time: duration(run.tick), health, maxHealth })}</p>
          <div class="row row-end">
            <Button onClick={onAgain}>{text.say('workshop-trial-again')}</Button>
            <Button tone="primary" onClick={onLeave}>
              {text.say('workshop-leave')}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
