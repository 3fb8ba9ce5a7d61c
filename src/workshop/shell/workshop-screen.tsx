import type { FunctionComponent } from 'preact';
import { Button } from '../../ui/kit/button.tsx';
import { useText } from '../../ui/kit/text.ts';
import { BalanceTab } from '../balance/balance-tab.tsx';
import type { DraftStore } from '../draft/draft-store.ts';
import { EntriesTab } from '../entries/entries-tab.tsx';
import { MazesTab } from '../mazes/mazes-tab.tsx';
import { PicturesTab } from '../pictures/pictures-tab.tsx';
import { PublishTab } from '../publish/publish-tab.tsx';
import { PlayTab } from '../trial/play-tab.tsx';
import { TrialScreen } from '../trial/trial-screen.tsx';
import { type Tab, type Workshop, WorkshopContext } from '../workshop.ts';
import { FileButton } from './file-button.tsx';
import { AlertDialog, ProblemsBar } from './problems.tsx';
import { StorageNotices } from './storage-notices.tsx';
import { takeFiles } from './take-files.ts';

const TABS: Record<Tab, { icon: string; Page: FunctionComponent }> = {
  entries: { icon: 'icon_book', Page: EntriesTab },
  pictures: { icon: 'icon_eye', Page: PicturesTab },
  mazes: { icon: 'icon_map', Page: MazesTab },
  play: { icon: 'icon_strike', Page: PlayTab },
  balance: { icon: 'icon_explore', Page: BalanceTab },
  publish: { icon: 'icon_pack', Page: PublishTab },
};

export function WorkshopScreen({ workshop, store }: { workshop: Workshop; store: DraftStore }) {
  const text = useText();
  const { history, tab, trial, selected } = workshop;
  const { Page } = TABS[tab.value];

  const showWelcome = () => {
    selected.value = null;
    workshop.show('entries');
  };
  const leaveTrial = () => {
    trial.value = null;
  };

  // The tabs stay as they are behind a test run, to be found again after it.
  return (
    <WorkshopContext.Provider value={workshop}>
      <div class="workshop" hidden={trial.value !== null}>
        <header class="workshop-top">
          <h1>
            <button type="button" onClick={showWelcome}>
              {text.say('workshop-title')}
            </button>
          </h1>
          <nav class="row grows" aria-label={text.say('workshop-title')}>
            {(Object.keys(TABS) as Tab[]).map((name) => (
              <Button
                key={name}
                icon={TABS[name].icon}
                aria-pressed={name === tab.value}
                onClick={() => workshop.show(name)}
              >
                {text.say(`workshop-tab-${name}`)}
              </Button>
            ))}
          </nav>
          <Button disabled={!history.canUndo.value} onClick={() => history.undo()}>
            {text.say('workshop-undo')}
          </Button>
          <Button disabled={!history.canRedo.value} onClick={() => history.redo()}>
            {text.say('workshop-redo')}
          </Button>
          <FileButton
            label={text.say('workshop-open')}
            multiple
            onFiles={(files) => takeFiles(workshop, files)}
          />
          <a class="button" href="./index.html">
            {text.say('workshop-to-game')}
          </a>
        </header>
        <StorageNotices store={store} />
        <main>
          <Page />
        </main>
        <ProblemsBar saving={text.say(`workshop-storage-${store.state.value}`)} />
        {/* Opened while it is hidden, it would take the test run's keys and clicks. */}
        {!trial.value && <AlertDialog />}
      </div>
      {trial.value && <TrialScreen {...trial.value} onLeave={leaveTrial} />}
    </WorkshopContext.Provider>
  );
}
